// The tiles that a search has seen and not yet expanded, lowest priority first.
//
// It needs no heap. A tile's priority exceeds that of the tile just taken by one of a few amounts,
// and tiles that rise by the same amount arrive already in order. So each rise has a plain queue,
// its lane. Tiles that do not rise at all are taken first, newest first, which sends A* straight at
// its goal over open floor.
#pragma once

#include "tiptoe/nav/step.h"

enum { FRONTIER_MAX_LANES = 32 }; // the step rule's costs make 13 rises at most

typedef struct Waiting {
    Tile tile;
    Cost priority;
} Waiting;

typedef struct Lane {
    Cost rise;
    Waiting *items;
    int first, end, capacity;
} Lane;

// Start from {0}.
typedef struct Frontier {
    Cost priority; // of the tile last taken
    Lane level;    // a stack of the tiles that did not rise
    Lane lanes[FRONTIER_MAX_LANES];
    int lane_count;
} Frontier;

// Leaves only `start` in it.
void frontier_reset(Frontier *frontier, Tile start, Cost priority);
void frontier_free(Frontier *frontier);

// The priority is at least that of the tile last taken.
void frontier_push(Frontier *frontier, Tile tile, Cost priority);

// Returns false when it is empty.
bool frontier_pop(Frontier *frontier, Tile *tile);
