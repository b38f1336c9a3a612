// A set of the tiles on screen, drawn as one area: overlaps count once, and only the rim is
// outlined. The layers take turns to use one.
#pragma once

#include "canvas.h"
#include "shapes.h"

// Start from {0}.
typedef struct TileMask {
    TileRange range; // tiles outside it are never held
    TileRange used;  // bounds all that is held
    int stride; // 1, unless tiles are smaller than pixels: then its x and y count in so many tiles
    uint8_t *values;
    int capacity;
} TileMask;

typedef enum Rim { RIM_SOLID, RIM_DASHED } Rim;

// Empties it, and fits it to the view.
void mask_begin(TileMask *mask, const Canvas *canvas);
void mask_free(TileMask *mask);

// A tile keeps the largest value that it is given, and is held if that is not 0.
void mask_raise(TileMask *mask, Tile tile, uint8_t value);

static inline void mask_add(TileMask *mask, Tile tile)
{
    mask_raise(mask, tile, 1);
}

void mask_add_disc(TileMask *mask, Tile centre, int radius);

static inline int mask_index(const TileMask *mask, Tile tile)
{
    const TileRange *range = &mask->range;
    return (tile.y - range->top) * (range->right - range->left) + tile.x - range->left;
}

static inline uint8_t mask_at(const TileMask *mask, Tile tile)
{
    return tile_range_holds(mask->range, tile) ? mask->values[mask_index(mask, tile)] : 0;
}

// The first column of row `y`, from `left` on, that has `value`; or else `right`.
int mask_find(const TileMask *mask, int y, int left, int right, uint8_t value);

// Only for values of 1.
void mask_fill(const TileMask *mask, Canvas *canvas, SDL_Color colour);

// Just inside the area's edge.
void mask_outline(const TileMask *mask, Canvas *canvas, Rim rim, SDL_Color colour);

// A shape on each tile, where there is room for it.
void mask_pattern(const TileMask *mask, Canvas *canvas, Shape shape, SDL_Color colour);
