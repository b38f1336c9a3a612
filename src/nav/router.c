// Chooses, for each question, the quickest way to an exact answer.
#include "tiptoe/nav/router.h"

#include "bucket_search.h"
#include "step_rule.h"
#include "terrain_cache.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/greedy.h"

#include <stdlib.h>

enum { MAX_SMALL_TILES = 4096 }; // up to here, the plain searches are quick enough

struct Router {
    TerrainCache *terrain;
    const Grid *grid; // the cache's
    Search *search;   // NULL until needed
    BucketSearch *bucket_search;
    Route ties, trial, to_nearest;
    int expansions;
};

static bool is_large(const Grid *grid)
{
    return grid->width * grid->height > MAX_SMALL_TILES;
}

Router *router_new(const Grid *grid, RouterSetup setup)
{
    Router *router = memory_new(1, sizeof *router);
    router->terrain = terrain_cache_new(grid, setup == ROUTER_INDEXED && is_large(grid));
    router->grid = terrain_cache_grid(router->terrain);
    return router;
}

void router_free(Router *router)
{
    if (!router)
        return;
    search_free(router->search);
    bucket_search_free(router->bucket_search);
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
}

void router_prepare(Router *router, Gait gait)
{
    regions_label(terrain_cache_regions(router->terrain, gait.mobility));
    terrain_cache_index(router->terrain, gait);
}

bool router_connected(Router *router, Gait gait, Tile from, Tile to)
{
    Regions *regions = terrain_cache_regions(router->terrain, gait.mobility);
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

static void search_by_buckets(Router *router, Mobility mobility, Tile from, Aim aim, Route *route)
{
    if (!router->bucket_search)
        router->bucket_search = bucket_search_new(router->grid);
    router->expansions += bucket_search_route(router->bucket_search, mobility, from, aim.centre,
                                              slack_of(aim), route);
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
    if (is_large(router->grid) && !gait.diagonal)
        search_by_buckets(router, gait.mobility, from, aim, route);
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

// Nearly always so. Offsets of 5,0 and 3,4 are the first that are not.
static bool are_level(const Route *tiles, Gait gait, Tile centre)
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
    if (is_large(router->grid) && are_level(ties, gait, to))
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

bool router_fewest_steps(Router *router, Gait gait, Tile from, Tile to, int max_steps, Route *route)
{
    route->count = router->expansions = 0;
    if (!can_close_in(router, gait, from, to))
        return false;
    Field *field = terrain_cache_field(router->terrain, gait, to);
    router->expansions = field_spread_to(field, from);
    field_route(field, from, max_steps, route);
    return true;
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
