// Greedy: take any step that brings the target closer, and never look further than that.
#include "tiptoe/nav/greedy.h"

#include "search_state.h"

Direction greedy_step(const Grid *grid, Mobility mobility, Tile from, Tile target)
{
    if (target.x > from.x && can_stand(grid, mobility, tile_step(from, DIR_RIGHT)))
        return DIR_RIGHT;
    if (target.x < from.x && can_stand(grid, mobility, tile_step(from, DIR_LEFT)))
        return DIR_LEFT;
    if (target.y > from.y && can_stand(grid, mobility, tile_step(from, DIR_DOWN)))
        return DIR_DOWN;
    if (target.y < from.y && can_stand(grid, mobility, tile_step(from, DIR_UP)))
        return DIR_UP;
    return DIR_NONE;
}

bool greedy_walk(const Grid *grid, Mobility mobility, Tile from, Tile target, Route *route)
{
    route->count = 0;
    for (Tile tile = from;;) {
        route_append(route, tile);
        Direction direction = greedy_step(grid, mobility, tile, target);
        if (direction == DIR_NONE)
            return tile_equal(tile, target);
        tile = tile_step(tile, direction);
    }
}

// The same walk as a search, whose queue holds just the next tile.
SearchStatus greedy_advance(Search *search, int until)
{
    const Grid *grid = search->grid;
    const SearchQuery *query = &search->query;
    while (search->expansions < until) {
        Tile tile = search->queue.tiles[0];
        int cell = search_expand(search, tile);
        Direction direction = greedy_step(grid, query->gait.mobility, tile, query->goal);
        if (direction == DIR_NONE)
            return tile_equal(tile, query->goal) ? SEARCH_ARRIVED : SEARCH_FAILED;
        Cost g = marks_g(search->marks, cell) + step_cost(grid, query->gait, cell, direction);
        marks_improve(search->marks, cell + cell_offset(grid, direction), direction, g);
        search->queue.tiles[0] = tile_step(tile, direction);
    }
    return SEARCH_RUNNING;
}
