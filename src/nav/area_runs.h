// How areas are stored: each row is a list of runs of passable tiles, which on most maps is far
// smaller than a label for every tile.
#pragma once

#include "tiptoe/nav/areas.h"

typedef struct Run {
    int16_t left, right; // columns, both included
    int32_t area;
} Run;

struct Areas {
    Run *runs;       // in reading order
    int *row_starts; // where each row's runs begin, and where the last row's end
    int *sizes;      // by area
    int count;
};

// The first run of the tile's row that ends at it or to its right; failing that, the row's end.
int areas_find_run(const Areas *areas, Tile tile);
