#include "reverse_search.h"

#include "frontier.h"
#include "marks.h"

// A mark's g is the cost from its tile to a goal. Marks hold no direction here, which leaves a bit
// for the tiles that listing the route has found to be off it.
enum { MARK_DEAD_END = 1 };

struct ReverseSearch {
    const Grid *grid;
    RouteQuery query;
    Route goals; // the query's; empty when the marks are of no use
    SearchMarks marks;
    Frontier frontier;
    int first_expansions; // of the first run for these goals, or -1 before it
    Route dead_ends;
};

ReverseSearch *reverse_search_new(const Grid *grid)
{
    ReverseSearch *search = memory_new(1, sizeof *search);
    search->grid = grid;
    search->marks = marks_new(grid);
    return search;
}

void reverse_search_free(ReverseSearch *search)
{
    if (!search)
        return;
    route_free(&search->goals);
    route_free(&search->dead_ends);
    frontier_free(&search->frontier);
    free(search->marks.by_cell);
    free(search);
}

void reverse_search_forget(ReverseSearch *search)
{
    search->goals.count = 0;
}

void reverse_search_prepare(ReverseSearch *search)
{
    memset(search->marks.by_cell, 0, (size_t)grid_cell_count(search->grid) * sizeof(SearchMark));
    reverse_search_forget(search);
}

// No route between the two costs less.
static inline Cost estimate(const Grid *grid, const RouteQuery *query, Tile from, Tile to)
{
    Cost by_floor = open_floor_cost(query->gait.diagonal, from, to);
    if (!query->distances)
        return by_floor;
    Cost by_landmarks =
        distances_bound(&query->distances[grid_cell(grid, from)],
                        &query->distances[grid_cell(grid, to)], query->gait.diagonal);
    return by_floor > by_landmarks ? by_floor : by_landmarks;
}

// Negative for a tile that has left the frontier.
static Cost priority_of(const void *context, Tile tile)
{
    const ReverseSearch *search = context;
    int cell = grid_cell(search->grid, tile);
    if (marks_is_expanded(search->marks, cell))
        return -1;
    return marks_g(search->marks, cell) +
           estimate(search->grid, &search->query, search->query.from, tile);
}

// The last search can go on toward a new start, once its frontier is ranked again. That pays if the
// frontier is short beside a fresh search, and most of all if the new start is near the old one.
static bool should_go_on(const ReverseSearch *search, RouteQuery query)
{
    const Route *goals = &search->goals;
    bool is_near = tile_within(query.from, search->query.from, 16);
    return gait_equal(query.gait, search->query.gait) && goals->count == query.goals->count &&
           memcmp(goals->tiles, query.goals->tiles, (size_t)goals->count * sizeof(Tile)) == 0 &&
           search->frontier.count <= (int64_t)search->first_expansions * (is_near ? 4 : 1);
}

static void aim(ReverseSearch *search, RouteQuery query)
{
    Route *goals = &search->goals;
    bool goes_on = should_go_on(search, query);
    search->query = query;
    search->query.goals = goals;
    if (goes_on) {
        frontier_rank_again(&search->frontier, priority_of, search);
        return;
    }
    marks_forget(&search->marks, search->grid);
    frontier_clear(&search->frontier, banding_for(search->grid, query.gait));
    goals->count = 0;
    search->first_expansions = -1;
    for (int i = 0; i < query.goals->count; i++) {
        Tile goal = query.goals->tiles[i];
        route_append(goals, goal);
        marks_improve(search->marks, grid_cell(search->grid, goal), 0, 0);
        frontier_add(&search->frontier, goal, priority_of(search, goal));
    }
}

// Whether `to` is further across than down, in blocks of eight tiles. Going the longer way first
// keeps a choice of two steps open for longest, so that an obstacle seldom means turning back. The
// blocks keep routes from zigzagging at every step.
static inline bool is_further_across(Tile from, Tile to)
{
    return abs(to.x - from.x) / 8 >= abs(to.y - from.y) / 8;
}

// Swaps right and left with down and up, if asked.
static inline Direction swap_axes(Direction direction, bool swaps)
{
    return swaps && !direction_is_diagonal(direction) ? (Direction)(direction ^ 2u) : direction;
}

// A step is open both ways or neither, and the way that is walked enters `tile`.
__attribute__((always_inline)) static inline void
reach_neighbours(const Grid *grid, const RouteQuery *query, SearchMarks marks, Frontier *frontier,
                 Tile tile, bool across_last)
{
    int cell = grid_cell(grid, tile);
    Cost g_here = marks_g(marks, cell),
         tiles = terrain_cost(query->gait.mobility, grid->cells[cell]);
    FOR_EACH_DIRECTION (turn, query->gait) {
        Direction direction = swap_axes(turn, across_last);
        Cost g = g_here + tiles * direction_length(direction);
        Tile next = tile_step(tile, direction);
        if (step_cost(grid, query->gait, cell, direction) &&
            marks_improve(marks, cell + cell_offset(grid, direction), 0, g))
            frontier_add(frontier, next, g + estimate(grid, query, query->from, next));
    }
}

// Goes on until no tile of the frontier could give the start a cheaper way than it has.
__attribute__((always_inline)) static inline bool expand(ReverseSearch *search, bool diagonal,
                                                         int *budget)
{
    const Grid grid = *search->grid;
    const SearchMarks marks = search->marks;
    RouteQuery query = search->query;
    query.gait.diagonal = diagonal;
    Frontier *frontier = &search->frontier;
    int start = grid_cell(&grid, query.from), left = *budget;
    while (left > 0 && frontier_lowest(frontier) < marks_g(marks, start)) {
        Tile tile = frontier_take(frontier);
        int cell = grid_cell(&grid, tile);
        if (marks.by_cell[cell] & MARK_EXPANDED)
            continue;
        marks.by_cell[cell] |= MARK_EXPANDED;
        left--;
        if (query.distances) // fetch now what the neighbours' turns will need
            FOR_EACH_DIRECTION (direction, (Gait){0})
                __builtin_prefetch(&query.distances[cell + 2 * cell_offset(&grid, direction)]);

        // The last added is taken first.
        if (!diagonal && is_further_across(tile, query.from))
            reach_neighbours(&grid, &query, marks, frontier, tile, true);
        else
            reach_neighbours(&grid, &query, marks, frontier, tile, false);
    }
    *budget = left;
    return left > 0 && marks_is_seen(marks, start);
}

bool reverse_search_run(ReverseSearch *search, RouteQuery query, int *budget)
{
    aim(search, query);
    int before = *budget;
    bool found = query.gait.diagonal ? expand(search, true, budget) : expand(search, false, budget);
    if (search->first_expansions < 0)
        search->first_expansions = before - *budget;
    return found;
}

// Whether a cheapest route may go on from a tile that it reaches with `spent` paid and `left` to
// pay, though the search has not found that it does. The search stops before it has expanded all
// the tiles whose priority equals the route's cost, so those have to be tried.
static inline bool is_worth_trying(const ReverseSearch *search, Tile tile, Cost spent, Cost left)
{
    const RouteQuery *query = &search->query;
    int cell = grid_cell(search->grid, tile);
    if (marks_is_expanded(search->marks, cell) || (search->marks.by_cell[cell] & MARK_DEAD_END) ||
        estimate(search->grid, query, query->from, tile) < spent)
        return false;
    for (int i = 0; i < query->goals->count; i++)
        if (estimate(search->grid, query, tile, query->goals->tiles[i]) <= left)
            return true;
    return false;
}

// Right and left come before down and up, or after them, and diagonals come last.
__attribute__((always_inline)) static inline Direction first_way_on(const ReverseSearch *search,
                                                                    Tile tile, Cost spent,
                                                                    Cost left, bool may_try,
                                                                    bool down_first)
{
    Gait gait = search->query.gait;
    int cell = grid_cell(search->grid, tile);
    FOR_EACH_DIRECTION (turn, gait) {
        Direction direction = swap_axes(turn, down_first);
        Cost step = step_cost(search->grid, gait, cell, direction);
        if (step &&
            (marks_g(search->marks, cell + cell_offset(search->grid, direction)) == left - step ||
             (may_try &&
              is_worth_trying(search, tile_step(tile, direction), spent + step, left - step))))
            return direction;
    }
    return DIR_NONE;
}

// A depth-first walk, whose stack is the route.
void reverse_search_route(ReverseSearch *search, Route *route)
{
    const Grid *grid = search->grid;
    Gait gait = search->query.gait;
    SearchMark *marks = search->marks.by_cell;
    Tile tile = search->query.from;
    route->count = search->dead_ends.count = 0;
    route_append(route, tile);
    bool may_try =
        true; // until the estimate falls short, after which every way on has been expanded
    for (Cost spent = 0, total = marks_g(search->marks, grid_cell(grid, tile)); spent < total;) {
        may_try = may_try && estimate(grid, &search->query, search->query.from, tile) == spent;
        Direction direction = is_further_across(tile, search->goals.tiles[0])
                                  ? first_way_on(search, tile, spent, total - spent, may_try, false)
                                  : first_way_on(search, tile, spent, total - spent, may_try, true);
        if (direction != DIR_NONE) {
            spent += step_cost(grid, gait, grid_cell(grid, tile), direction);
            tile = tile_step(tile, direction);
            route_append(route, tile);
            continue;
        }
        marks[grid_cell(grid, tile)] |= MARK_DEAD_END;
        route_append(&search->dead_ends, tile);
        Tile before = route->tiles[--route->count - 1];
        spent -= step_cost(grid, gait, grid_cell(grid, before), direction_between(before, tile));
        tile = before;
    }
    for (int i = 0; i < search->dead_ends.count; i++)
        marks[grid_cell(grid, search->dead_ends.tiles[i])] &= ~(SearchMark)MARK_DEAD_END;
}
