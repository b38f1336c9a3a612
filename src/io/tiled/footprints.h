// Which tiles of the level an object or a tile covers, where it is drawn.
#pragma once

#include "model.h"

typedef struct Footprints Footprints;

// What to paint on the tiles that are covered. A wall is never painted over.
typedef struct Brush {
    Grid *grid;
    Terrain terrain;
} Brush;

typedef enum FootprintPart { PART_WHOLE, PART_COLLISION_SHAPES } FootprintPart;

Footprints *footprints_new(Loading *loading, const TiledMap *map);
void footprints_free(Footprints *footprints);

// Each of these returns whether it painted any tile.
bool footprint_paint_object(Footprints *footprints, const TiledLayer *layer,
                            const TiledObject *object, FootprintPart part, Brush brush);

// For a tile that is larger than its cell. `at` is the cell's place in its layer.
bool footprint_paint_large_tile(Footprints *footprints, const TiledLayer *layer, Tile at,
                                FootprintPart part, Brush brush);

static inline bool brush_paint(Brush brush, Tile tile)
{
    if (!grid_contains(brush.grid, tile))
        return false;
    if (grid_at(brush.grid, tile) != TERRAIN_WALL)
        grid_set(brush.grid, tile, brush.terrain);
    return true;
}
