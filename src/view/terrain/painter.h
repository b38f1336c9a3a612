// Paints any part of a grid's picture into a surface, in full or as flat colours.
#pragma once

#include "theme.h"
#include "tiptoe/nav/grid.h"
#include "tiptoe/view/chunk_cache.h"

enum {
    // A change to one tile can alter the picture this many tiles away, by moving a torch.
    PAINTER_REACH = 16,
};

typedef struct Painter {
    TerrainArt art;
    const Grid *grid;
    int phase; // of the animation
} Painter;

// These fill the job's surface, whatever its size. Its corner must be a tile's. Painting in full
// needs a shrink of at most 4, a pixel a tile, and returns whether anything there moves.
bool paint_in_full(const Painter *painter, const ChunkJob *job);
void paint_flat(const Painter *painter, const ChunkJob *job);
