// One tile's pixels while they are being painted, and the brushes that all terrain shares. A patch
// depends only on the grid nearby, so tiles can be painted in any order and still join.
#pragma once

#include "theme.h"
#include "tiptoe/nav/grid.h"

typedef struct Patch {
    const TerrainArt *art;
    const Grid *grid;
    Tile tile; // may be off the map
    int phase; // of the animation
    bool animated;
    Pixel pixels[ART_TILE][ART_TILE];
} Patch;

// A number for each pixel of a patch.
typedef struct Field {
    int16_t at[ART_TILE][ART_TILE];
} Field;

// Sets of terrain, for asking about neighbours.
enum {
    WALLS = 1 << TERRAIN_WALL,
    FLOORS = 1 << TERRAIN_FLOOR,
    DEEPS = 1 << TERRAIN_DEEP,
    WATERS = 1 << TERRAIN_SHALLOW | DEEPS,
    GRASSES = 1 << TERRAIN_GRASS,
    DOORS = 1 << TERRAIN_DOOR | 1 << TERRAIN_LOCK,
};

// Keeps the uses of scatter and drift apart.
typedef enum Salt {
    SALT_VARIANT,
    SALT_TONE,
    SALT_REPAIRS,
    SALT_LITTER,
    SALT_MOSS,
    SALT_RUG,
    SALT_TORCH,
    SALT_HANGING,
    SALT_MIST,
} Salt;

static inline bool is_among(const Grid *grid, Tile tile, int terrains)
{
    return terrains >> grid_at(grid, tile) & 1;
}

static inline Tile patch_neighbour(const Patch *patch, int right, int down)
{
    return (Tile){patch->tile.x + right, patch->tile.y + down};
}

// Where a neighbour lies, in a patch's pixels.
static inline SDL_Rect neighbour_area(int right, int down)
{
    return (SDL_Rect){right * ART_TILE, down * ART_TILE, ART_TILE, ART_TILE};
}

static inline bool patch_has(const Patch *patch, int right, int down, int terrains)
{
    return is_among(patch->grid, patch_neighbour(patch, right, down), terrains);
}

static inline int patch_scatter(const Patch *patch, Salt salt)
{
    return scatter(patch->art->seed + salt, patch->tile.x, patch->tile.y);
}

// A row of one frame of a sprite. Transparent pixels are 0.
const Pixel *sprite_row(const TerrainArt *art, Sprite sprite, int frame, int y);

// This patch's part of one row of a sprite that repeats over the map, and is whole tiles in size.
const Pixel *patch_pattern_row(const Patch *patch, Sprite sprite, int y);

// Draws a frame with its top left corner at `at`, which may be outside the patch.
void patch_stamp(Patch *patch, Sprite sprite, int frame, SDL_Point at, int opacity);

// Stone and cloth are drawn in greys and coloured by the theme: the palette's `stone` becomes
// `colour`, and other greys keep `contrast` of their difference from it.
typedef struct Dye {
    Pixel colour;
    int contrast;
} Dye;
void patch_stamp_dyed(Patch *patch, Sprite sprite, int frame, SDL_Point at, Dye dye);

// The area may reach outside the patch.
void patch_fill(Patch *patch, SDL_Rect area, Pixel colour, int opacity);

static inline void patch_shade(Patch *patch, SDL_Rect area, int depth)
{
    patch_fill(patch, area, SHADOW, depth);
}

// Smooth between the values at the tile's corners: top left, top right, bottom left, bottom right.
Field field_between(const int corners[4]);

// The drift of a salt across this tile.
Field field_of_drift(const Patch *patch, Salt salt, int span);

// Distances are in pixels, from 0 beside an edge up to ART_TILE.
Field field_far(void);
void field_approach(Field *distances, SDL_Rect area);

// How far each pixel lies inside a body of `terrains`. Negative where a corner is rounded off.
Field field_inside(const Patch *patch, int terrains);
