#include "tiptoe/nav/route.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

Tile *route_extend(Route *route, int count)
{
    route->count += count;
    if (route->count > route->capacity)
        route->tiles = memory_reserve(route->tiles, &route->capacity, route->count, sizeof(Tile));
    return &route->tiles[route->count - count];
}

void route_reverse(Route *route)
{
    for (int front = 0, back = route->count - 1; front < back; front++, back--) {
        Tile tile = route->tiles[front];
        route->tiles[front] = route->tiles[back];
        route->tiles[back] = tile;
    }
}

void route_free(Route *route)
{
    free(route->tiles);
    *route = (Route){0};
}

Cost route_cost(const Route *route, const Grid *grid, Gait gait)
{
    Cost cost = 0;
    for (int i = 1; i < route->count; i++) {
        Tile from = route->tiles[i - 1];
        Direction direction = direction_between(from, route->tiles[i]);
        cost += step_cost(grid, gait, grid_cell(grid, from), direction);
    }
    return cost;
}
