// Starting a search and reading its results. The algorithms are in greedy.c, bfs.c and astar.c.
#include "search_state.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *title;
    SearchStatus (*advance)(Search *search, int until);
} algorithms[ALGORITHM_COUNT] = {
    [ALGORITHM_GREEDY] = {"greedy", "Greedy", greedy_advance},
    [ALGORITHM_BFS] = {"bfs", "BFS", bfs_advance},
    [ALGORITHM_ASTAR] = {"astar", "A*", astar_advance},
};

const char *algorithm_name(Algorithm algorithm)
{
    return algorithms[algorithm].name;
}

const char *algorithm_title(Algorithm algorithm)
{
    return algorithms[algorithm].title;
}

static void forget_marks(Chart *chart)
{
    const Mark one_search = (Mark)1 << MARK_NUMBER_SHIFT;
    chart->start_mark += one_search;
    if (chart->start_mark < one_search) { // the numbers have run out
        memset(chart->marks, 0, (size_t)grid_cell_count(&chart->grid) * sizeof(Mark));
        chart->start_mark += one_search;
    }
}

Search *search_new(const Grid *grid)
{
    Search *search = memory_new(1, sizeof *search);
    search->grid = grid;
    search->chart.grid = *grid;
    search->status = SEARCH_FAILED;
    search->chart.marks = memory_new((size_t)grid_cell_count(grid), sizeof(Mark));
    search->chart.start_mark = ((Mark)2 << MARK_NUMBER_SHIFT) - ((Mark)1 << MARK_G_SHIFT);
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    queue_free(&search->queue);
    frontier_free(&search->frontier);
    free(search->chart.marks);
    free(search);
}

static Cost estimate(const Search *search, Tile tile)
{
    return search->algorithm == ALGORITHM_ASTAR ? astar_estimate(&search->chart, tile) : 0;
}

void search_start(Search *search, Algorithm algorithm, Gait gait, Tile start, Tile goal)
{
    search->algorithm = algorithm;
    search->chart.grid = *search->grid;
    search->chart.gait = gait;
    search->chart.goal = goal;
    search->current = start;
    search->status = SEARCH_RUNNING;
    search->expansions = 0;
    forget_marks(&search->chart);
    chart_improve(&search->chart, chart_place(&search->chart, start), DIR_NONE, 0);
    queue_clear(&search->queue);
    queue_add(&search->queue, start, 0);
    frontier_reset(&search->frontier, start, estimate(search, start));
}

static SearchStatus advance(Search *search, int until)
{
    if (search->status == SEARCH_RUNNING)
        search->status = algorithms[search->algorithm].advance(search, until);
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
    Mark mark = *chart_place(&search->chart, tile).mark;
    return direction_opposite((Direction)(mark & MARK_DIRECTION));
}

SearchNode search_node(const Search *search, Tile tile)
{
    SearchNode node = {.visit = VISIT_UNSEEN, .parent = DIR_NONE, .h = estimate(search, tile)};
    Place place = chart_place(&search->chart, tile);
    if (chart_is_seen(&search->chart, place)) {
        node.visit = place_is_expanded(place) ? VISIT_EXPANDED : VISIT_FRONTIER;
        node.parent = way_back(search, tile);
        node.g = chart_g(&search->chart, place);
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
