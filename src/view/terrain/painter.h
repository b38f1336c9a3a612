// Paints any part of a grid's picture into a surface, in full or as flat colours.
#pragma once

#include "theme.h"
#include "tiptoe/nav/grid.h"
#include "tiptoe/view/chunk_cache.h"

enum {
    // A change to one tile can alter the picture this many tiles away, by way of a torch or a rug.
    PAINTER_REACH = 8,
    TILE_SHRINK = 4, // at which a tile is one pixel
};

typedef struct Painter {
    TerrainArt art;
    const Grid *grid;
    int phase; // of the animation
} Painter;

// These fill the job's surface, whatever its size. Its corner must be a tile's. Painting in full
// needs a shrink of at most TILE_SHRINK, and returns whether anything there moves.
bool paint_in_full(const Painter *painter, const ChunkJob *job);
void paint_flat(const Painter *painter, const ChunkJob *job);
