#include "scratch.h"

#include <string.h>

#include "world_block.h"

Scratch *scratch_new(const Level *level, RouterSetup setup)
{
    Scratch *scratch = memory_new(1, sizeof *scratch);
    scratch->router = router_new(&level->grid, setup);
    scratch->grid = router_grid(scratch->router);
    scratch->open_locks = memory_new(words_for_bits(level->lock_count), sizeof(uint32_t));
    scratch->open_doors = tile_marks_new(&level->grid);
    scratch->claims = tile_marks_new(&level->grid);
    scratch->queues = tile_marks_new(&level->grid);
    return scratch;
}

void scratch_free(Scratch *scratch)
{
    if (!scratch)
        return;
    router_free(scratch->router);
    free(scratch->open_locks);
    tile_marks_free(&scratch->open_doors);
    tile_marks_free(&scratch->claims);
    tile_marks_free(&scratch->queues);
    route_free(&scratch->walks[0].route);
    route_free(&scratch->walks[1].route);
    route_free(&scratch->route);
    free(scratch);
}

static void prepare_for_kind(Scratch *scratch, const Level *level, int kind)
{
    if (enemy_kind(kind)->chases && enemy_kind(kind)->algorithm == ALGORITHM_ASTAR)
        router_prepare(scratch->router, enemy_kind_gait(kind, level));
}

void scratch_prepare(Scratch *scratch, const Level *level)
{
    router_prepare(scratch->router, (Gait){MOBILITY_WALKING, level->diagonal});
    if (level->lock_count > 0)
        router_prepare(scratch->router, (Gait){MOBILITY_WITH_KEY, level->diagonal});
    for (int i = 0; i < level->spawn_count; i++)
        prepare_for_kind(scratch, level, level->spawns[i].kind);
    for (int i = 0; i < level->patrol_count; i++)
        prepare_for_kind(scratch, level, level->patrols[i].kind);
}

static void refresh_locks(Scratch *scratch, const Level *level, const World *world)
{
    const uint32_t *open = world_lock_bits(world);
    for (size_t word = 0; word < words_for_bits(level->lock_count); word++) {
        uint32_t changed = open[word] ^ scratch->open_locks[word];
        for (int lock = (int)word * 32; changed != 0; lock++, changed >>= 1) {
            if (!(changed & 1))
                continue;
            Terrain terrain = world_lock_is_open(world, lock) ? TERRAIN_DOOR : TERRAIN_LOCK;
            router_set_terrain(scratch->router, level->locks[lock], terrain);
            scratch->walks[0].route.count = scratch->walks[1].route.count = 0;
        }
        scratch->open_locks[word] = open[word];
    }
}

static void refresh_doors(Scratch *scratch, const World *world)
{
    tile_marks_clear(&scratch->open_doors);
    for (int i = 0; i < world->enemy_count; i++) {
        int cell = grid_cell(scratch->grid, mover_tile(&world->enemies[i].mover));
        if (scratch->grid->cells[cell] == TERRAIN_DOOR)
            tile_marks_set(&scratch->open_doors, cell, 1);
    }
}

void scratch_refresh(const Sim *sim)
{
    Scratch *scratch = sim->scratch;
    scratch->followed = sim->world;
    scratch->followed_tick = sim->world->tick;
    if (sim->level->has_doors) {
        refresh_locks(scratch, sim->level, sim->world);
        refresh_doors(scratch, sim->world);
    }
}

void scratch_forget(Scratch *scratch)
{
    scratch->followed = NULL;
}

static bool remembers(const RememberedWalk *walk, Mobility mobility, Tile from, Tile to)
{
    return walk->route.count > 0 && walk->mobility == mobility && tile_equal(walk->from, from) &&
           tile_equal(walk->to, to);
}

const Route *scratch_walk(const Sim *sim, Mobility mobility, Tile from, Tile to)
{
    Scratch *scratch = scratch_follow(sim);
    RememberedWalk *latest = &scratch->walks[0];
    if (!remembers(latest, mobility, from, to)) {
        RememberedWalk older = scratch->walks[1];
        scratch->walks[1] = *latest;
        *latest = older;
    }
    if (!remembers(latest, mobility, from, to)) {
        *latest = (RememberedWalk){from, to, mobility, latest->route};
        router_walk(scratch->router, ALGORITHM_ASTAR, (Gait){mobility, sim->level->diagonal}, from,
                    to, &latest->route);
    }
    return &latest->route;
}

void sim_restore(Sim *sim, const World *from)
{
    memcpy(sim->world, from, world_size(from));
    scratch_forget(sim->scratch);
}

const Grid *sim_grid(const Sim *sim)
{
    return scratch_follow(sim)->grid;
}

Router *sim_router(const Sim *sim)
{
    return scratch_follow(sim)->router;
}

bool sim_door_is_open(const Sim *sim, Tile tile)
{
    const Scratch *scratch = scratch_follow(sim);
    return grid_at(scratch->grid, tile) == TERRAIN_DOOR &&
           (scratch->open_doors.values[grid_cell(scratch->grid, tile)] ||
            tile_equal(tile, mover_tile(&sim->world->hero.mover)));
}

void sim_emit(Sim *sim, EventKind kind, Tile tile, const Enemy *enemy)
{
    enum { KEPT_FOR_THE_HERO = 32 };
    Events *events = sim->scratch->events;
    bool is_the_crowd = enemy && kind != EVENT_CAUGHT;
    if (events && events->count < MAX_EVENTS - (is_the_crowd ? KEPT_FOR_THE_HERO : 0))
        events->items[events->count++] = (Event){kind, tile, enemy ? enemy->id : -1};
}
