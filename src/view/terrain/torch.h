// Torches on the walls, and the pools of light that they throw. They are only for show: light has
// no part in who sees whom.
#pragma once

#include "tile_image.h"

enum {
    TORCH_REACH = 4,   // tiles
    MOST_TORCHES = 96, // for one chunk, which has room for fewer
};

typedef struct Torch {
    Tile wall;
    Direction facing;
    // Whether light reaches each tile around the one in front of the torch.
    bool reaches[2 * TORCH_REACH + 1][2 * TORCH_REACH + 1];
} Torch;

typedef struct Torches {
    Torch all[MOST_TORCHES];
    int count;
} Torches;

// What hangs on a wall's face.
typedef enum Fitting { FITTING_NONE, FITTING_TORCH, FITTING_BANNER } Fitting;
Fitting wall_fitting(const TerrainArt *art, const Grid *grid, Tile wall);

// The torches whose light may fall on `tiles`, which is at most a chunk's worth.
void torches_find(Torches *torches, const TerrainArt *art, const Grid *grid, SDL_Rect tiles);

// The last layer: light, and then the torches themselves.
void paint_torches(TileImage *image, const Torches *torches);
