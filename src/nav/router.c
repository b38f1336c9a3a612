#include "tiptoe/nav/router.h"

#include "field_cache.h"
#include "regions.h"
#include "step_rule.h"
#include "tiptoe/nav/greedy.h"
#include "tiptoe/nav/memory.h"

#include <stdlib.h>

struct Router {
    Grid grid;
    RouterSetup setup;
    Search *search;
    Regions *regions[FEET_COUNT];
    FieldCache fields;
    Route ties, trial;
    int expansions;
};

Router *router_new(const Grid *grid, RouterSetup setup)
{
    Router *router = memory_new(1, sizeof *router);
    router->grid = grid_copy(grid);
    router->setup = setup;
    return router;
}

void router_free(Router *router)
{
    if (!router)
        return;
    for (Feet feet = 0; feet < FEET_COUNT; feet++) {
        regions_free(router->regions[feet]);
        field_cache_drop(&router->fields, feet);
    }
    search_free(router->search);
    route_free(&router->ties);
    route_free(&router->trial);
    grid_free(&router->grid);
    free(router);
}

const Grid *router_grid(const Router *router)
{
    return &router->grid;
}

void router_set_terrain(Router *router, Tile tile, Terrain terrain)
{
    Terrain before = grid_at(&router->grid, tile);
    grid_set(&router->grid, tile, terrain);
    for (Feet feet = 0; feet < FEET_COUNT; feet++) {
        if (terrain_is_passable(feet, before) == terrain_is_passable(feet, terrain))
            continue;
        field_cache_drop(&router->fields, feet);
        if (router->regions[feet])
            regions_tile_changed(router->regions[feet], tile);
    }
}

static Regions *regions_for(Router *router, Feet feet)
{
    if (!router->regions[feet])
        router->regions[feet] = regions_new(&router->grid, feet);
    return router->regions[feet];
}

void router_prepare(Router *router, Gait gait)
{
    regions_at(regions_for(router, gait.feet), (Tile){0, 0});
}

bool router_connected(Router *router, Gait gait, Tile from, Tile to)
{
    Regions *regions = regions_for(router, gait.feet);
    int region = regions_at(regions, from);
    return region != 0 && region == regions_at(regions, to);
}

static void search_between(Router *router, Algorithm algorithm, Gait gait, Tile from, Tile to,
                           Route *route)
{
    if (!router->search)
        router->search = search_new(&router->grid);
    search_start(router->search, algorithm, gait, from, to);
    search_finish(router->search);
    search_route(router->search, to, route);
    router->expansions = search_expansions(router->search);
}

bool router_cheapest(Router *router, Gait gait, Tile from, Tile to, Route *route)
{
    route->count = router->expansions = 0;
    if (!router_connected(router, gait, from, to))
        return false;
    search_between(router, ALGORITHM_ASTAR, gait, from, to, route);
    return true;
}

Tile router_nearest(Router *router, Gait gait, Tile from, Tile to)
{
    if (router_connected(router, gait, from, to))
        return to;
    regions_nearest(regions_for(router, gait.feet), from, to, &router->ties);
    if (router->ties.count == 1)
        return router->ties.tiles[0];
    Tile best = from;
    Cost best_cost = INT64_MAX;
    for (int i = 0; i < router->ties.count; i++) {
        Tile tile = router->ties.tiles[i];
        router_cheapest(router, gait, from, tile, &router->trial);
        Cost cost = route_cost(&router->trial, &router->grid, gait);
        if (cost < best_cost || (cost == best_cost &&
                                 grid_cell(&router->grid, tile) < grid_cell(&router->grid, best))) {
            best = tile;
            best_cost = cost;
        }
    }
    return best;
}

// Whether the mover can get to `to`, or to beside it if that is the only step he cannot take.
static bool can_close_in(Router *router, Gait gait, Tile from, Tile to)
{
    if (can_stand(&router->grid, gait.feet, to))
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
    Field *field = field_cache_get(&router->fields, &router->grid, gait, to);
    router->expansions = field_spread_to(field, from);
    field_route(field, from, max_steps, route);
    return true;
}

bool router_walk(Router *router, Algorithm algorithm, Gait gait, Tile from, Tile to, Route *route)
{
    const Grid *grid = &router->grid;
    if (algorithm == ALGORITHM_GREEDY) {
        bool arrives = greedy_walk(grid, gait.feet, from, to, route);
        router->expansions = route->count;
        return arrives;
    }
    Tile end = router_nearest(router, gait, from, to);
    search_between(router, algorithm, gait, from, end, route);
    if (algorithm == ALGORITHM_ASTAR && greedy_walk(grid, gait.feet, from, end, &router->trial) &&
        route_cost(&router->trial, grid, gait) == route_cost(route, grid, gait))
        greedy_walk(grid, gait.feet, from, end, route);
    return tile_equal(end, to);
}

int router_expansions(const Router *router)
{
    return router->expansions;
}
