// Shortest routes on a large map, taking every passable tile for floor, found by A* over its
// corners instead of its tiles. docs/performance.md tells how it works.
#pragma once

#include "tiptoe/nav/route.h"

enum { INDEX_MAX_CORNERS = 400 * 1000 };

typedef struct Index Index;

// NULL if the terrain has more than `most_corners`, or is too intricate. It describes the terrain
// as it is now.
Index *index_new(const Grid *grid, Gait gait, int most_corners);
void index_free(Index *index);

// Replaces `route` with a shortest one to any of `ends`, which are all connected to `from`. Returns
// the number of corners expanded.
int index_route(Index *index, Tile from, const Route *ends, Route *route);
