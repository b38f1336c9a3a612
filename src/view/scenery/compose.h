// Composes the layers of a scenery on a canvas, placing each tile, object and image as Tiled does.
#pragma once

#include "canvas.h"
#include "tiptoe/nav/grid.h"
#include "tiptoe/view/atlas.h"

typedef struct Composer Composer;

typedef enum Stratum {
    STRATUM_BELOW, // what the actors walk over
    STRATUM_ABOVE, // what covers them
    STRATUM_BOTH,  // in the order of the file
    STRATUM_ALL,   // the map as its maker saw it, with the objects that became actors
} Stratum;

// The scenery and the atlas must outlast it. The grid is copied.
Composer *composer_new(const Scenery *scenery, const Atlas *atlas, const Grid *grid);
void composer_free(Composer *composer);

// Draws the picture at a time in milliseconds, and returns when it next changes, or INT64_MAX. A
// rough picture has only one colour for each cell, and is much quicker.
int64_t composer_paint(Composer *composer, Canvas *canvas, Stratum stratum, int64_t time,
                       bool is_rough);
