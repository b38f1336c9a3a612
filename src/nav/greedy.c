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

// The same walk as a search, whose queue never holds more than one tile.
SearchStatus greedy_advance(Search *search, int until)
{
    const Chart *chart = &search->chart;
    while (search->expansions < until) {
        Place here = chart_place(chart, queue_take_oldest(&search->queue));
        search_expand(search, here);
        Direction direction =
            greedy_step(&chart->grid, chart->gait.mobility, here.tile, chart->goal);
        if (direction == DIR_NONE)
            return tile_equal(here.tile, chart->goal) ? SEARCH_ARRIVED : SEARCH_FAILED;
        Place next = chart_neighbour(chart, here, direction);
        Cost g = chart_g(chart, here) + chart_step_cost(chart, here, direction);
        chart_improve(chart, next, direction, g);
        queue_add(&search->queue, next.tile, g);
    }
    return SEARCH_RUNNING;
}
