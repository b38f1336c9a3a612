// Breadth-first search: expand tiles in the order in which they were first seen. That spreads from
// the start in rings, so the first way found to a tile has the fewest steps, though it may not be
// the cheapest.
#include "search_state.h"

static Tile dequeue(Search *search)
{
    Route *queue = &search->queue;
    if (search->dequeued > queue->count / 2) { // reuse the memory of the tiles that are gone
        queue->count -= search->dequeued;
        memmove(queue->tiles, queue->tiles + search->dequeued, (size_t)queue->count * sizeof(Tile));
        search->dequeued = 0;
    }
    return queue->tiles[search->dequeued++];
}

SearchStatus bfs_advance(Search *search, int until)
{
    const Grid grid = *search->grid;
    const Gait gait = search->query.gait;
    const SearchMarks marks = search->marks;
    while (search->expansions < until) {
        if (search->dequeued == search->queue.count)
            return SEARCH_FAILED;
        Tile tile = dequeue(search);
        int cell = search_expand(search, tile);
        if (tile_equal(tile, search->query.goal))
            return SEARCH_ARRIVED;

        Cost g = marks_g(marks, cell) + COST_STRAIGHT; // every step counts the same
        FOR_EACH_DIRECTION (direction, gait)
            if (step_cost(&grid, gait, cell, direction) > 0 &&
                marks_improve(marks, cell + cell_offset(&grid, direction), direction, g))
                route_append(&search->queue, tile_step(tile, direction));
    }
    return SEARCH_RUNNING;
}
