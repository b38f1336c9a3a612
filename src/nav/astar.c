// A*: always expand the tile with the lowest f = g + h, where g is the cost of the best way found
// to it and h estimates the rest. Since h never overestimates, the goal is first expanded by a
// cheapest route.
#include "search_state.h"

Cost astar_estimate(const Chart *chart, Tile tile)
{
    return open_floor_cost(chart->gait.diagonal, tile, chart->goal);
}

static void reach_neighbours(const Chart *chart, Frontier *frontier, Place here)
{
    Cost g_here = chart_g(chart, here);
    FOR_EACH_DIRECTION (direction, chart->gait) {
        Place next = chart_neighbour(chart, here, direction);
        Cost step = chart_step_cost(chart, here, direction);
        Cost g = g_here + step;
        if (step > 0 && chart_improve(chart, next, direction, g))
            frontier_add(frontier, next.tile, g + astar_estimate(chart, next.tile));
    }
}

SearchStatus astar_advance(Search *search, int until)
{
    const Chart chart = search->chart;
    for (Tile tile; search->expansions < until;) {
        if (!frontier_take(&search->frontier, &tile))
            return SEARCH_FAILED;
        Place here = chart_place(&chart, tile);
        if (place_is_expanded(here))
            continue; // it was added twice, because a cheaper way to it turned up
        search_expand(search, here);
        if (tile_equal(tile, chart.goal))
            return SEARCH_ARRIVED;
        reach_neighbours(&chart, &search->frontier, here);
    }
    return SEARCH_RUNNING;
}
