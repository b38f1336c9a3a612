// The simplest way to head for a tile, and the one that walls defeat.
#pragma once

#include "tiptoe/nav/route.h"

// The first of right, left, down and up that is passable and brings `from` closer to `target` on
// its axis, or DIR_NONE.
Direction greedy_step(const Grid *grid, Mobility mobility, Tile from, Tile target);

// Replaces `route` with the whole walk, which may stop short. Returns whether it arrives.
bool greedy_walk(const Grid *grid, Mobility mobility, Tile from, Tile target, Route *route);
