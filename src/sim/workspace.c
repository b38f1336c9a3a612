#include "workspace.h"

#include "level/road.h"

Workspace *workspace_new(const Level *level, RouterSetup setup)
{
    Workspace *workspace = memory_new(1, sizeof *workspace);
    workspace->router = level_router_new(level, &level->grid, setup);
    workspace->fixture_bits = memory_new(words_for_bits(level->fixture_count), sizeof(uint32_t));
    workspace->claims = tile_marks_new(&level->grid);
    workspace->queues = tile_marks_new(&level->grid);
    return workspace;
}

void workspace_free(Workspace *workspace)
{
    if (!workspace)
        return;
    router_free(workspace->router);
    free(workspace->fixture_bits);
    tile_marks_free(&workspace->claims);
    tile_marks_free(&workspace->queues);
    route_free(&workspace->walks[0].route);
    route_free(&workspace->walks[1].route);
    route_free(&workspace->route);
    free(workspace);
}

static void prepare_for_enemy(Workspace *workspace, const Level *level, int kind, Tile tile)
{
    if (!enemy_kind(kind)->chases)
        return;
    Gait gait = enemy_kind_gait(kind, level);
    if (enemy_kind(kind)->algorithm == ALGORITHM_ASTAR)
        router_prepare(workspace->router, gait);
    else if (enemy_kind(kind)->algorithm == ALGORITHM_BFS)
        router_spread_ahead(workspace->router, gait, tile, level->start, INT32_MAX);
}

void workspace_prepare(Workspace *workspace, const Level *level)
{
    router_prepare(workspace->router, (Gait){MOBILITY_WALKING, level->diagonal});
    if (level->lock_count > 0)
        router_prepare(workspace->router, (Gait){MOBILITY_WITH_KEY, level->diagonal});
    for (int i = 0; i < level->spawn_count; i++)
        prepare_for_enemy(workspace, level, level->spawns[i].kind, level->spawns[i].tile);
    for (int i = 0; i < level->patrol_count; i++)
        prepare_for_enemy(workspace, level, level->patrols[i].kind, level->patrols[i].waypoints[0]);
}

Router *sim_router(const Sim *sim)
{
    Workspace *workspace = sim->workspace;
    const uint32_t *wanted = world_fixture_bits(sim->world);
    uint32_t *loaded = workspace->fixture_bits;
    int count = sim->world->fixture_count;
    for (int i = 0; (i = bits_next_difference(loaded, wanted, i, count)) < count; i++) {
        loaded[i / 32] ^= 1u << (i % 32);
        router_set_terrain(workspace->router, sim->level->fixtures[i].tile,
                           fixture_terrain(sim->level, sim->world, i));
        workspace->walks[0].route.count = workspace->walks[1].route.count = 0;
    }
    return workspace->router;
}

static bool is_cached(const CachedWalk *walk, Mobility mobility, Tile from, Tile to)
{
    return walk->route.count > 0 && walk->mobility == mobility && tile_equal(walk->from, from) &&
           tile_equal(walk->to, to);
}

const Route *workspace_walk(const Sim *sim, Mobility mobility, Tile from, Tile to)
{
    Router *router = sim_router(sim);
    Workspace *workspace = sim->workspace;
    CachedWalk *latest = &workspace->walks[0];
    if (!is_cached(latest, mobility, from, to)) {
        CachedWalk older = workspace->walks[1];
        workspace->walks[1] = *latest;
        *latest = older;
    }
    if (!is_cached(latest, mobility, from, to)) {
        *latest = (CachedWalk){from, to, mobility, latest->route};
        router_walk(router, ALGORITHM_ASTAR, (Gait){mobility, sim->level->diagonal}, from, to,
                    &latest->route);
    }
    return &latest->route;
}
