// Paints any part of a grid's picture, a tile at a time, in layers that each cover the one before.
#pragma once

#include "tile_image.h"
#include "tiptoe/view/chunk_cache.h"

enum { FACE_TOP = 6 }; // the row at which a wall's top gives way to its face

// Whether a tile is a wall that touches open ground. Only those are drawn as walls.
static inline bool is_exposed_wall(const Grid *grid, Tile tile)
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

// For an exposed wall.
void paint_wall(TileImage *image);

// For any other wall, and for all that is off the map.
void paint_chasm(TileImage *image);

// For open ground, in this order.
void paint_floor(TileImage *image);
void paint_water(TileImage *image);
void paint_grass(TileImage *image);
void paint_wall_shadows(TileImage *image);

// A change to one tile can alter the picture this many tiles away, by moving a torch.
enum { PAINTER_REACH = 16 };

typedef struct Painter {
    TerrainArt art;
    const Grid *grid;
    int phase; // of the animation
} Painter;

// These fill the job's surface, whatever its size. Its corner must be a tile's. Painting in full
// needs a shrink of at most 4, a pixel a tile, and returns whether anything there moves.
bool paint_in_full(const Painter *painter, const ChunkJob *job);
void paint_flat(const Painter *painter, const ChunkJob *job);
