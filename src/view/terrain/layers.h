// The layers of a tile's picture, each painted over the one before.
#pragma once

#include "patch.h"

// Everything off the map is solid rock, and is painted as wall.
void paint_wall(Patch *patch);

// Whether a wall shows its front.
static inline bool has_face(const Grid *grid, Tile tile)
{
    return grid_contains(grid, tile) && is_among(grid, tile, WALLS) &&
           !is_among(grid, tile_step(tile, DIR_DOWN), WALLS);
}

// For any tile but a wall.
void paint_floor(Patch *patch);
void paint_water(Patch *patch);
void paint_grass(Patch *patch);
void paint_wall_shadows(Patch *patch);
