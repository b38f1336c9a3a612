// Best-first search: always expand the tile with the lowest priority. Where g is the cost of the
// best way found to a tile and h estimates the rest, the priority is
//
//     g + h    for A*, which finds a cheapest route if h never overestimates;
//     g        for Dijkstra's search, which is A* with no estimate;
//     h        for greedy best-first, which is quick and promises nothing.
//
// A weight multiplies h. No tile is expanded twice.
#include "search_state.h"

#include <math.h>

static inline Cost estimate(const SearchQuery *query, Tile tile)
{
    if (query->heuristic == HEURISTIC_NONE)
        return 0;
    if (query->heuristic == HEURISTIC_EUCLIDEAN) // the same on every machine: sqrt is exact
        return (Cost)sqrt((double)tile_distance_squared(tile, query->goal) * COST_STRAIGHT *
                          COST_STRAIGHT);
    return open_floor_cost(query->heuristic == HEURISTIC_OCTILE, tile, query->goal);
}

static inline Cost priority(const SearchQuery *query, Cost g, Cost h)
{
    Cost weighted = query->weight == WEIGHT_ONE ? h : h * query->weight / WEIGHT_ONE;
    return query->algorithm == ALGORITHM_BEST_FIRST ? weighted : g + weighted;
}

// The settings that play uses most.
static inline bool is_plain_astar(const SearchQuery *query)
{
    return query->algorithm == ALGORITHM_ASTAR && query->heuristic == HEURISTIC_MANHATTAN &&
           query->weight == WEIGHT_ONE && !query->gait.diagonal;
}

__attribute__((always_inline)) static inline SearchStatus advance(Search *search, SearchQuery query,
                                                                  int until)
{
    const Grid grid = *search->grid;
    const SearchMarks marks = search->marks;
    // With this estimate no cheaper way to an expanded tile can turn up, which saves a check.
    const bool is_consistent = is_plain_astar(&query);
    Frontier *frontier = &search->frontier;
    while (search->expansions < until) {
        if (frontier_lowest(frontier) == INT64_MAX)
            return SEARCH_FAILED;
        Tile tile = frontier_take(frontier);
        if (marks.by_cell[grid_cell(&grid, tile)] & MARK_EXPANDED)
            continue; // it was added twice, because a cheaper way to it turned up
        int cell = search_expand(search, tile);
        if (tile_equal(tile, query.goal))
            return SEARCH_ARRIVED;

        Cost g_here = marks_g(marks, cell);
        FOR_EACH_DIRECTION (direction, query.gait) {
            Cost step = step_cost(&grid, query.gait, cell, direction), g = g_here + step;
            int next = cell + cell_offset(&grid, direction);
            if (step == 0 || (!is_consistent && marks_is_expanded(marks, next)) ||
                !marks_improve(marks, next, direction, g))
                continue;
            Tile neighbour = tile_step(tile, direction);
            frontier_add(frontier, neighbour, priority(&query, g, estimate(&query, neighbour)));
        }
    }
    return SEARCH_RUNNING;
}

SearchStatus best_first_advance(Search *search, int until)
{
    // The two calls are the same. The compiler fits the first to its constants.
    SearchQuery query = search->query;
    if (is_plain_astar(&query))
        return advance(search,
                       (SearchQuery){ALGORITHM_ASTAR,
                                     {query.gait.mobility, false},
                                     query.start,
                                     query.goal,
                                     HEURISTIC_MANHATTAN,
                                     WEIGHT_ONE},
                       until);
    return advance(search, query, until);
}

Cost best_first_estimate(const SearchQuery *query, Tile tile)
{
    return estimate(query, tile);
}

Cost best_first_priority(const SearchQuery *query, Cost g, Cost h)
{
    return priority(query, g, h);
}
