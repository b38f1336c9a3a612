// A set of the tiles on screen, drawn as one area: overlaps count once, and only the rim is
// outlined. It is scratch that the layers use in turn.
#pragma once

#include "canvas.h"
#include "shapes.h"

// Start from {0}.
typedef struct Stencil {
    TileRange range; // tiles outside it are never held
    TileRange used;  // bounds all that is held
    uint8_t *values;
    int capacity;
} Stencil;

typedef enum Rim { RIM_SOLID, RIM_DASHED } Rim;

// Both empty it. One of the whole view is worth clearing only at DETAIL_AREAS or nearer.
void stencil_begin(Stencil *stencil, const Canvas *canvas);
void stencil_begin_around(Stencil *stencil, Tile middle, int reach);
void stencil_free(Stencil *stencil);

// A tile keeps the largest value that it is given, and is held if that is not 0.
void stencil_raise(Stencil *stencil, Tile tile, uint8_t value);

static inline void stencil_add(Stencil *stencil, Tile tile)
{
    stencil_raise(stencil, tile, 1);
}

static inline int stencil_index(const Stencil *stencil, Tile tile)
{
    const TileRange *range = &stencil->range;
    return (tile.y - range->top) * (range->right - range->left) + tile.x - range->left;
}

static inline uint8_t stencil_at(const Stencil *stencil, Tile tile)
{
    return tile_range_holds(stencil->range, tile) ? stencil->values[stencil_index(stencil, tile)]
                                                  : 0;
}

void stencil_fill(const Stencil *stencil, Canvas *canvas, SDL_Color colour);

// Just inside the area's edge.
void stencil_outline(const Stencil *stencil, Canvas *canvas, Rim rim, SDL_Color colour);

// A shape on each tile, where there is room for it.
void stencil_pattern(const Stencil *stencil, Canvas *canvas, Shape shape, SDL_Color colour);
