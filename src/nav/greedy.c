// Greedy: take any step that brings the target closer, and never look further than that.
#include "tiptoe/nav/greedy.h"

#include "search_state.h"

Direction greedy_step(const Grid *grid, Feet feet, Tile from, Tile target)
{
    if (target.x > from.x && can_stand(grid, feet, tile_step(from, DIR_RIGHT)))
        return DIR_RIGHT;
    if (target.x < from.x && can_stand(grid, feet, tile_step(from, DIR_LEFT)))
        return DIR_LEFT;
    if (target.y > from.y && can_stand(grid, feet, tile_step(from, DIR_DOWN)))
        return DIR_DOWN;
    if (target.y < from.y && can_stand(grid, feet, tile_step(from, DIR_UP)))
        return DIR_UP;
    return DIR_NONE;
}

bool greedy_walk(const Grid *grid, Feet feet, Tile from, Tile target, Route *route)
{
    route->count = 0;
    for (Tile tile = from;;) {
        route_append(route, tile);
        Direction direction = greedy_step(grid, feet, tile, target);
        if (direction == DIR_NONE)
            return tile_equal(tile, target);
        tile = tile_step(tile, direction);
    }
}

// The same walk as a search, whose frontier never holds more than one tile.
void greedy_expand(Search *search, Tile tile)
{
    Direction direction = greedy_step(search->grid, search->gait.feet, tile, search->goal);
    if (direction == DIR_NONE)
        return;
    Tile next = tile_step(tile, direction);
    Cost g = search_g(search, tile) + step_onto(search->grid, search->gait.feet, next).cost;
    search_reach(search, next, direction, g);
    frontier_push(&search->frontier, next, g);
}
