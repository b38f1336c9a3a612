// Composes the layers of a scenery on a bitmap, placing each tile, object and image as Tiled does.
#pragma once

#include "bitmap.h"
#include "tiptoe/nav/grid.h"
#include "tiptoe/view/atlas.h"

typedef struct Composer Composer;

typedef enum LayerSet {
    LAYERS_BELOW, // what the actors walk over
    LAYERS_ABOVE, // what covers them
    LAYERS_BOTH,  // in the order of the file
    LAYERS_ALL,   // the map as its maker saw it, with the objects that became actors
} LayerSet;

// The scenery and the atlas must outlast it. The grid is copied.
Composer *composer_new(const Scenery *scenery, const Atlas *atlas, const Grid *grid);
void composer_free(Composer *composer);

// Draws the picture at a time in milliseconds, and returns when it next changes, or INT64_MAX. A
// rough picture has only one colour for each cell, and is much quicker.
int64_t composer_paint(Composer *composer, Bitmap *bitmap, LayerSet layers, int64_t time,
                       bool is_rough);
