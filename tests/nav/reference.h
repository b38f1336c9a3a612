// The rules of movement written out again, slowly and plainly, with none of the game's code.
#pragma once

#include "tiptoe/nav/route.h"

enum { NO_WAY = -1 };

typedef enum Measure { MEASURE_COST, MEASURE_STEPS } Measure;

// What a tile costs to enter, in tiles, or NO_WAY.
int reference_tile_cost(const Grid *grid, Mobility mobility, Tile tile);

// NO_WAY unless `to` is one legal step from `from`.
Cost reference_step_cost(const Grid *grid, Gait gait, Tile from, Tile to);

// NO_WAY unless the route has these ends and every step of it is legal.
Cost reference_route_cost(const Grid *grid, Gait gait, const Route *route, Tile from, Tile to);

// Dijkstra's answer for every tile, or NO_WAY, indexed by grid_cell. Free it.
Cost *reference_distances(const Grid *grid, Gait gait, Measure measure, Tile from);

// Replaces `route` with the greedy walk.
void reference_greedy(const Grid *grid, Mobility mobility, Tile from, Tile to, Route *route);

// Of the tiles that have a cost, the nearest to `to`; then the cheapest; then the first.
Tile reference_nearest(const Grid *grid, const Cost *costs, Tile to);
