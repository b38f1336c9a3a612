// The layers of a tile's picture, each painted over the one before.
#pragma once

#include "patch.h"

enum { FACE_TOP = 6 }; // the row at which a wall's top gives way to its face

// Whether a tile is a wall that touches open ground. Only those are drawn as walls.
static inline bool is_masonry(const Grid *grid, Tile tile)
{
    if (!grid_contains(grid, tile) || !is_among(grid, tile, WALLS))
        return false;
    for (Direction direction = 0; direction < DIR_NONE; direction++)
        if (!is_among(grid, tile_step(tile, direction), WALLS))
            return true;
    return false;
}

// Whether a tile is a wall that shows its front.
static inline bool has_face(const Grid *grid, Tile tile)
{
    return grid_contains(grid, tile) && is_among(grid, tile, WALLS) &&
           !is_among(grid, tile_step(tile, DIR_DOWN), WALLS);
}

// For masonry.
void paint_wall(Patch *patch);

// For any other wall, and for all that is off the map.
void paint_chasm(Patch *patch);

// For open ground, in this order.
void paint_floor(Patch *patch);
void paint_water(Patch *patch);
void paint_grass(Patch *patch);
void paint_wall_shadows(Patch *patch);
