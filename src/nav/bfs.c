// Breadth-first search: expand tiles in the order in which they were first seen. That spreads from
// the start in rings, so the first way found to a tile has the fewest steps, though it may not be
// the cheapest.
#include "search_state.h"

static void reach_neighbours(const Chart *chart, Queue *queue, Place here)
{
    Cost g = chart_g(chart, here) + COST_STRAIGHT; // every step counts the same
    FOR_EACH_DIRECTION (direction, chart->gait) {
        Place next = chart_neighbour(chart, here, direction);
        if (chart_step_cost(chart, here, direction) > 0 && chart_improve(chart, next, direction, g))
            queue_add(queue, next.tile, g);
    }
}

SearchStatus bfs_advance(Search *search, int until)
{
    const Chart chart = search->chart;
    while (search->expansions < until) {
        if (queue_is_empty(&search->queue))
            return SEARCH_FAILED;
        Place here = chart_place(&chart, queue_take_oldest(&search->queue));
        search_expand(search, here);
        if (tile_equal(here.tile, chart.goal))
            return SEARCH_ARRIVED;
        reach_neighbours(&chart, &search->queue, here);
    }
    return SEARCH_RUNNING;
}
