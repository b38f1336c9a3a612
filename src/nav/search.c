// The loop that every search shares: take the best tile from the frontier, stop if it is the goal,
// and otherwise let the algorithm expand it.
#include "search_state.h"
#include "tiptoe/nav/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*expand)(Search *search, Tile tile);
} algorithms[ALGORITHM_COUNT] = {
    [ALGORITHM_GREEDY] = {"greedy", greedy_expand},
    [ALGORITHM_BFS] = {"bfs", bfs_expand},
    [ALGORITHM_ASTAR] = {"astar", astar_expand},
};

const char *algorithm_name(Algorithm algorithm)
{
    return algorithms[algorithm].name;
}

static void forget_marks(Search *search)
{
    const Mark one_search = (Mark)1 << MARK_NUMBER_SHIFT;
    search->first_mark += one_search;
    if (search->first_mark == 0) { // the numbers have run out
        memset(search->marks, 0, (size_t)grid_cell_count(search->grid) * sizeof(Mark));
        search->first_mark = one_search;
    }
}

Search *search_new(const Grid *grid)
{
    Search *search = memory_new(1, sizeof *search);
    search->grid = grid;
    search->status = SEARCH_FAILED;
    search->marks = memory_new((size_t)grid_cell_count(grid), sizeof(Mark));
    forget_marks(search);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    frontier_free(&search->frontier);
    free(search->marks);
    free(search);
}

static Cost estimate(const Search *search, Tile tile)
{
    return search->algorithm == ALGORITHM_ASTAR ? astar_estimate(search, tile) : 0;
}

void search_start(Search *search, Algorithm algorithm, Gait gait, Tile start, Tile goal)
{
    search->algorithm = algorithm;
    search->gait = gait;
    search->goal = goal;
    search->current = start;
    search->status = SEARCH_RUNNING;
    search->expansions = 0;
    forget_marks(search);
    search_reach(search, start, DIR_NONE, 0);
    frontier_reset(&search->frontier, start, estimate(search, start));
}

static inline SearchStatus expand_next(Search *search)
{
    // A tile that was reached again more cheaply is in the frontier twice.
    Tile tile;
    do {
        if (!frontier_pop(&search->frontier, &tile))
            return SEARCH_FAILED;
    } while (*search_mark(search, tile) & MARK_EXPANDED);

    *search_mark(search, tile) |= MARK_EXPANDED;
    search->current = tile;
    search->expansions++;
    if (tile_equal(tile, search->goal))
        return SEARCH_ARRIVED;
    algorithms[search->algorithm].expand(search, tile);
    return SEARCH_RUNNING;
}

SearchStatus search_advance(Search *search)
{
    if (search->status == SEARCH_RUNNING)
        search->status = expand_next(search);
    return search->status;
}

SearchStatus search_finish(Search *search)
{
    while (search->status == SEARCH_RUNNING)
        search->status = expand_next(search);
    return search->status;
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
    return direction_opposite((Direction)(*search_mark(search, tile) & MARK_DIRECTION));
}

SearchNode search_node(const Search *search, Tile tile)
{
    SearchNode node = {.visit = VISIT_UNSEEN, .parent = DIR_NONE, .h = estimate(search, tile)};
    if (search_has_seen(search, tile)) {
        node.visit = *search_mark(search, tile) & MARK_EXPANDED ? VISIT_EXPANDED : VISIT_FRONTIER;
        node.parent = way_back(search, tile);
        node.g = search_g(search, tile);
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
