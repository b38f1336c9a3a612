// Starting a search and reading its results. The algorithms are in greedy.c, bfs.c and
// best_first.c.
#include "search_state.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

static const struct {
    const char *name, *title;
    SearchStatus (*advance)(Search *search, int until);
} algorithms[ALGORITHM_COUNT] = {
    [ALGORITHM_GREEDY] = {"greedy", "Greedy", greedy_advance},
    [ALGORITHM_BFS] = {"bfs", "BFS", bfs_advance},
    [ALGORITHM_ASTAR] = {"astar", "A*", best_first_advance},
    [ALGORITHM_DIJKSTRA] = {"dijkstra", "Dijkstra", best_first_advance},
    [ALGORITHM_BEST_FIRST] = {"best-first", "Greedy best-first", best_first_advance},
};

const char *algorithm_name(Algorithm algorithm)
{
    return algorithms[algorithm].name;
}

const char *algorithm_title(Algorithm algorithm)
{
    return algorithms[algorithm].title;
}

bool algorithm_estimates(Algorithm algorithm)
{
    return algorithm == ALGORITHM_ASTAR || algorithm == ALGORITHM_BEST_FIRST;
}

const char *heuristic_name(Heuristic heuristic)
{
    static const char *const names[HEURISTIC_COUNT] = {"default", "manhattan", "octile",
                                                       "euclidean", "none"};
    return names[heuristic];
}

SearchQuery search_query_resolve(SearchQuery query)
{
    if (!algorithm_estimates(query.algorithm))
        query.heuristic = HEURISTIC_NONE;
    else if (query.heuristic == HEURISTIC_DEFAULT)
        query.heuristic = query.gait.diagonal ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    if (query.weight == 0 || query.heuristic == HEURISTIC_NONE)
        query.weight = WEIGHT_ONE;
    return query;
}

bool search_query_is_optimal(SearchQuery query)
{
    query = search_query_resolve(query);
    bool overestimates = query.weight > WEIGHT_ONE ||
                         (query.gait.diagonal && query.heuristic == HEURISTIC_MANHATTAN);
    return query.algorithm == ALGORITHM_DIJKSTRA ||
           (query.algorithm == ALGORITHM_ASTAR && !overestimates);
}

Search *search_new(const Grid *grid)
{
    Search *search = memory_new(1, sizeof *search);
    search->grid = grid;
    search->status = SEARCH_FAILED;
    search->marks = marks_new(grid);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    route_free(&search->queue);
    frontier_free(&search->frontier);
    free(search->marks.by_cell);
    free(search);
}

void search_start(Search *search, SearchQuery query)
{
    search->query = search_query_resolve(query);
    search->current = query.start;
    search->status = SEARCH_RUNNING;
    search->expansions = search->queue.count = search->dequeued = 0;
    marks_forget(&search->marks, search->grid);
    marks_improve(search->marks, grid_cell(search->grid, query.start), DIR_NONE, 0);
    route_append(&search->queue, query.start);
    frontier_clear(&search->frontier, banding_for(search->grid, query.gait));
    frontier_add(&search->frontier, query.start,
                 search_priority(search, 0, best_first_estimate(&search->query, query.start)));
}

static SearchStatus advance(Search *search, int until)
{
    if (search->status == SEARCH_RUNNING)
        search->status = algorithms[search->query.algorithm].advance(search, until);
    return search->status;
}

SearchStatus search_advance(Search *search)
{
    return advance(search, search->expansions + 1);
}

SearchStatus search_finish(Search *search)
{
    return advance(search, INT32_MAX);
}

SearchStatus search_status(const Search *search)
{
    return search->status;
}

int search_expansions(const Search *search)
{
    return search->expansions;
}

Tile search_current(const Search *search)
{
    return search->current;
}

static Direction way_back(const Search *search, Tile tile)
{
    SearchMark mark = search->marks.by_cell[grid_cell(search->grid, tile)];
    return direction_opposite((Direction)(mark & MARK_DIRECTION));
}

Cost search_priority(const Search *search, Cost g, Cost h)
{
    return best_first_priority(&search->query, g, h);
}

SearchNode search_node(const Search *search, Tile tile)
{
    SearchNode node = {.parent = DIR_NONE, .h = best_first_estimate(&search->query, tile)};
    int cell = grid_cell(search->grid, tile);
    if (marks_is_seen(search->marks, cell)) {
        node.visit = marks_is_expanded(search->marks, cell) ? VISIT_EXPANDED : VISIT_FRONTIER;
        node.parent = way_back(search, tile);
        node.g = marks_g(search->marks, cell);
        node.priority = search_priority(search, node.g, node.h);
    }
    return node;
}

void search_route(const Search *search, Tile to, Route *route)
{
    route->count = 0;
    route_append(route, to);
    for (Direction back; (back = way_back(search, to)) != DIR_NONE;) {
        to = tile_step(to, back);
        route_append(route, to);
    }
    route_reverse(route);
}
