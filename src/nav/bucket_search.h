// A* for large maps in four directions, with nothing to watch and nothing set up. It expands the
// tiles that astar.c does, in the same order, in about half the time: every cost is a whole number
// of tiles, so the frontier can be a stack for each f and a tile's record can be four bytes.
#pragma once

#include "tiptoe/nav/route.h"

typedef struct BucketSearch BucketSearch;

// The grid is borrowed. Its terrain may change between searches, but not its size.
BucketSearch *bucket_search_new(const Grid *grid);
void bucket_search_free(BucketSearch *search);

// Heads for `to`, and replaces `route` with the way to the first tile expanded whose squared
// distance from it is at most `slack`. There must be one. Returns the number of tiles expanded.
int bucket_search_route(BucketSearch *search, Mobility mobility, Tile from, Tile to, int slack,
                        Route *route);
