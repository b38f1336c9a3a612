// Chooses, for each question, the quickest way to an exact answer.
#include "tiptoe/nav/router.h"

#include "reverse_search.h"
#include "step_rule.h"
#include "terrain_cache.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/greedy.h"

#include <stdlib.h>

struct Router {
    TerrainCache *terrain;
    const Grid *grid;              // the cache's
    Search *search;                // NULL until needed
    ReverseSearch *reverse_search; // the same
    RouterSetup setup;
    bool ties_as_astar;
    int unlabelled_budget; // expansions that may yet be spent to put off labelling the map
    Route ties, trial, to_nearest;
    int expansions;
};

static int most_corners(const Grid *grid, RouterSetup setup)
{
    enum { BRIEF_TILES = 640 * 640, BRIEF_CORNERS = 8000 };
    if (!grid_is_large(grid) || setup == ROUTER_NO_SETUP)
        return 0;
    if (setup == ROUTER_BRIEF_SETUP)
        return grid->width * grid->height <= BRIEF_TILES ? BRIEF_CORNERS : 0;
    return INDEX_MAX_CORNERS;
}

Router *router_new(const Grid *grid, RouterSetup setup)
{
    Router *router = memory_new(1, sizeof *router);
    router->terrain = terrain_cache_new(grid, most_corners(grid, setup));
    router->grid = terrain_cache_grid(router->terrain);
    router->setup = setup;
    router->unlabelled_budget = grid_is_large(grid) ? grid->width * grid->height / 128 : 0;
    return router;
}

void router_free(Router *router)
{
    if (!router)
        return;
    search_free(router->search);
    reverse_search_free(router->reverse_search);
    route_free(&router->ties);
    route_free(&router->trial);
    route_free(&router->to_nearest);
    terrain_cache_free(router->terrain);
    free(router);
}

const Grid *router_grid(const Router *router)
{
    return router->grid;
}

void router_set_terrain(Router *router, Tile tile, Terrain terrain)
{
    terrain_cache_set(router->terrain, tile, terrain);
    if (router->reverse_search)
        reverse_search_forget(router->reverse_search);
}

void router_break_ties_as_astar(Router *router)
{
    router->ties_as_astar = true;
}

static bool searches_in_reverse(const Router *router)
{
    return grid_is_large(router->grid) && !router->ties_as_astar;
}

static ReverseSearch *reverse_search_of(Router *router)
{
    if (!router->reverse_search)
        router->reverse_search = reverse_search_new(router->grid);
    return router->reverse_search;
}

void router_prepare(Router *router, Gait gait)
{
    regions_label(terrain_cache_regions(router->terrain, gait.mobility));
    bool index_suffices = terrain_cache_index(router->terrain, gait) &&
                          !terrain_cache_may_be_dear(router->terrain, gait.mobility);
    if (router->setup == ROUTER_INDEXED && searches_in_reverse(router) && !index_suffices &&
        tile_landmarks_measure_all(terrain_cache_landmarks(router->terrain, gait)))
        reverse_search_prepare(reverse_search_of(router));
}

static bool run_in_reverse(Router *router, Gait gait, Tile from, const Route *goals, int *budget)
{
    const TileLandmarks *landmarks = terrain_cache_landmarks(router->terrain, gait);
    return reverse_search_run(reverse_search_of(router),
                              (RouteQuery){gait, from, goals, tile_landmarks_distances(landmarks)},
                              budget);
}

bool router_connected(Router *router, Gait gait, Tile from, Tile to)
{
    // Labelling reads the whole map, so after an edit a short search is tried first.
    Regions *regions = terrain_cache_regions(router->terrain, gait.mobility);
    if (router->unlabelled_budget > 0 && !regions_are_labelled(regions) &&
        can_stand(router->grid, gait.mobility, to) &&
        run_in_reverse(router, gait, from, &(Route){.tiles = &to, .count = 1},
                       &router->unlabelled_budget))
        return true;
    int region = regions_at(regions, from);
    return region != 0 && region == regions_at(regions, to);
}

// Where a search is to end: on any of `ends`, which are the reachable tiles nearest to `centre`.
// Over bare floor they all cost the same from there, so A* toward it meets the cheapest one first.
typedef struct Aim {
    Tile centre;
    const Route *ends;
} Aim;

static int slack_of(Aim aim)
{
    return tile_distance_squared(aim.ends->tiles[0], aim.centre);
}

// Runs the search until it expands a tile whose squared distance from the goal is at most `slack`,
// or ends.
static void search_plainly(Router *router, SearchQuery query, int slack, Route *route)
{
    if (!router->search)
        router->search = search_new(router->grid);
    Search *search = router->search;
    search_start(search, query);
    if (slack == 0)
        search_finish(search);
    while (search_status(search) == SEARCH_RUNNING &&
           tile_distance_squared(search_current(search), query.goal) > slack)
        search_advance(search);
    search_route(search, search_current(search), route);
    router->expansions += search_expansions(search);
}

static void search_in_reverse(Router *router, Gait gait, Tile from, const Route *goals,
                              Route *route)
{
    int budget = INT32_MAX;
    run_in_reverse(router, gait, from, goals, &budget);
    reverse_search_route(router->reverse_search, route);
    router->expansions += INT32_MAX - budget;
    tile_landmarks_count_work(terrain_cache_landmarks(router->terrain, gait), INT32_MAX - budget);
}

// The index finds a shortest route. Unless that wades, no other can be cheaper.
static bool ask_index(Router *router, Gait gait, Tile from, Aim aim, Route *route)
{
    Index *index = terrain_cache_index(router->terrain, gait);
    if (!index)
        return false;
    router->expansions += index_route(index, from, aim.ends, route);
    if (terrain_cache_may_be_dear(router->terrain, gait.mobility))
        for (int i = 1; i < route->count; i++)
            if (terrain_cost(gait.mobility, grid_at(router->grid, route->tiles[i])) > 1)
                return false;
    return true;
}

static void find_cheapest_of(Router *router, Gait gait, Tile from, Aim aim, Route *route)
{
    if (ask_index(router, gait, from, aim, route))
        return;
    if (searches_in_reverse(router))
        search_in_reverse(router, gait, from, aim.ends, route);
    else
        search_plainly(router, (SearchQuery){.algorithm = ALGORITHM_ASTAR, gait, from, aim.centre},
                       slack_of(aim), route);
}

// The ends are connected.
static void find_cheapest(Router *router, Gait gait, Tile from, Tile to, Route *route)
{
    find_cheapest_of(router, gait, from, (Aim){to, &(Route){.tiles = &to, .count = 1}}, route);
}

bool router_cheapest(Router *router, Gait gait, Tile from, Tile to, Route *route)
{
    route->count = router->expansions = 0;
    if (!router_connected(router, gait, from, to))
        return false;
    find_cheapest(router, gait, from, to, route);
    return true;
}

bool router_search(Router *router, SearchQuery query, Route *route)
{
    router->expansions = 0;
    bool connected = router_connected(router, query.gait, query.start, query.goal);
    if (connected)
        search_plainly(router, query, 0, route);
    if (!connected || !route_ends_at(route, query.goal))
        route->count = 0;
    return route->count > 0;
}

static void swap_routes(Route *one, Route *other)
{
    Route kept = *one;
    *one = *other;
    *other = kept;
}

// Of equally cheap ties, it takes the first in reading order.
static void try_each_tie(Router *router, Gait gait, Tile from, Route *route)
{
    Tile best = from;
    Cost best_cost = INT64_MAX;
    for (int i = 0; i < router->ties.count; i++) {
        Tile tile = router->ties.tiles[i];
        if (open_floor_cost(gait.diagonal, from, tile) > best_cost)
            continue;
        find_cheapest(router, gait, from, tile, &router->trial);
        Cost cost = route_cost(&router->trial, router->grid, gait);
        bool earlier = grid_cell(router->grid, tile) < grid_cell(router->grid, best);
        if (cost < best_cost || (cost == best_cost && earlier)) {
            best = tile;
            best_cost = cost;
            swap_routes(route, &router->trial);
        }
    }
}

// Whether the tiles all cost the same from the centre over bare floor. Equally near tiles nearly
// always do; the nearest that differ are 5,0 and 3,4 away.
static bool cost_alike(const Route *tiles, Gait gait, Tile centre)
{
    Cost first = open_floor_cost(gait.diagonal, tiles->tiles[0], centre);
    for (int i = 1; i < tiles->count; i++)
        if (open_floor_cost(gait.diagonal, tiles->tiles[i], centre) != first)
            return false;
    return true;
}

// Leaves a cheapest route in `route` if it took one to break a tie, and otherwise empties it.
static Tile find_nearest(Router *router, Gait gait, Tile from, Tile to, Route *route)
{
    route->count = router->expansions = 0;
    if (router_connected(router, gait, from, to))
        return to;
    Route *ties = &router->ties;
    regions_nearest(terrain_cache_regions(router->terrain, gait.mobility), from, to, ties);
    if (ties->count == 1)
        return ties->tiles[0];
    if (grid_is_large(router->grid) && cost_alike(ties, gait, to))
        find_cheapest_of(router, gait, from, (Aim){to, ties}, route);
    else
        try_each_tie(router, gait, from, route);
    return route->tiles[route->count - 1];
}

Tile router_nearest(Router *router, Gait gait, Tile from, Tile to)
{
    return find_nearest(router, gait, from, to, &router->to_nearest);
}

// Whether the mover can get to `to` or, if he cannot stand there, to a tile beside it.
static bool can_close_in(Router *router, Gait gait, Tile from, Tile to)
{
    if (can_stand(router->grid, gait.mobility, to))
        return router_connected(router, gait, from, to);
    for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++)
        if (router_connected(router, gait, from, tile_step(to, direction)))
            return true;
    return tile_equal(from, to);
}

static Field *field_of(Router *router, Gait gait, Tile origin)
{
    return fields_get(terrain_cache_fields(router->terrain), router->grid, gait, origin);
}

bool router_fewest_steps(Router *router, Gait gait, Tile from, Tile to, int max_steps, Route *route)
{
    route->count = router->expansions = 0;
    if (!can_close_in(router, gait, from, to))
        return false;
    Field *field = field_of(router, gait, to);
    router->expansions = field_spread(field, from, INT32_MAX, INT32_MAX);
    field_route(field, from, max_steps, route);
    return true;
}

bool router_is_far(Router *router, Gait gait, Tile from, Tile to, int steps)
{
    if (!can_close_in(router, gait, from, to))
        return false;
    if (abs(to.x - from.x) > steps || abs(to.y - from.y) > steps)
        return true;
    Field *field = field_of(router, gait, to);
    field_spread(field, from, steps, INT32_MAX);
    field_route(field, from, steps, &router->trial);
    return !route_ends_at(&router->trial, to);
}

int router_spread_ahead(Router *router, Gait gait, Tile from, Tile to, int most_tiles)
{
    fields_prepare(terrain_cache_fields(router->terrain), router->grid, gait);
    if (!can_close_in(router, gait, from, to))
        return 0;
    return field_spread(field_of(router, gait, to), from, INT32_MAX, most_tiles);
}

// Makes `route` a cheapest one, and the greedy walk if that is one. The ends are connected, and
// `route` is empty or a cheapest one already.
static void find_natural_route(Router *router, Gait gait, Tile from, Tile to, Route *route)
{
    Route *greedy = &router->trial;
    bool arrives = greedy_walk(router->grid, gait.mobility, from, to, greedy);
    Cost greedy_cost = arrives ? route_cost(greedy, router->grid, gait) : INT64_MAX;
    if (greedy_cost == open_floor_cost(gait.diagonal, from, to)) {
        router->expansions += greedy->count;
        swap_routes(route, greedy);
        return;
    }
    if (route->count == 0)
        find_cheapest(router, gait, from, to, route);
    if (arrives && greedy_cost == route_cost(route, router->grid, gait))
        swap_routes(route, greedy);
}

bool router_walk(Router *router, Algorithm algorithm, Gait gait, Tile from, Tile to, Route *route)
{
    if (algorithm == ALGORITHM_GREEDY) {
        bool arrives = greedy_walk(router->grid, gait.mobility, from, to, route);
        router->expansions = route->count;
        return arrives;
    }
    Tile end = find_nearest(router, gait, from, to, route);
    if (algorithm == ALGORITHM_ASTAR)
        find_natural_route(router, gait, from, end, route);
    else
        search_plainly(router, (SearchQuery){.algorithm = algorithm, gait, from, end}, 0, route);
    return tile_equal(end, to);
}

int router_expansions(const Router *router)
{
    return router->expansions;
}
