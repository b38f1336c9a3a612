// A list of neighbouring tiles, both ends included. Start from {0}, and reuse it: it keeps its
// memory.
#pragma once

#include "tiptoe/nav/step.h"

typedef struct Route {
    Tile *tiles;
    int count, capacity;
} Route;

void route_reverse(Route *route);
void route_free(Route *route);

// Adds `count` tiles for the caller to fill in, and returns the first. The route must not stay
// empty.
Tile *route_extend(Route *route, int count);

static inline void route_append(Route *route, Tile tile)
{
    *(route->count < route->capacity ? &route->tiles[route->count++] : route_extend(route, 1)) =
        tile;
}

// The sum of the step rule's costs along the route.
Cost route_cost(const Route *route, const Grid *grid, Gait gait);

static inline bool route_ends_at(const Route *route, Tile tile)
{
    return route->count > 0 && tile_equal(route->tiles[route->count - 1], tile);
}
