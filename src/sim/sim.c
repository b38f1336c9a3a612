// Making, copying and restoring a Sim, and keeping what is derived from its world in step with it.
#include <string.h>

#include "rules.h"

Terrain fixture_terrain(const Level *level, const World *world, int fixture)
{
    const FixtureKind *kind = fixture_kind(level->fixtures[fixture].kind);
    return world_fixture_is_changed(world, fixture) ? kind->changed_terrain : kind->terrain;
}

void fixture_set(Sim *sim, int fixture, bool changed)
{
    uint32_t *word = &world_fixture_bits(sim->world)[fixture / 32];
    *word = (*word & ~(1u << (fixture % 32))) | (uint32_t)changed << (fixture % 32);
    grid_set(&sim->derived->grid, sim->level->fixtures[fixture].tile,
             fixture_terrain(sim->level, sim->world, fixture));
}

const FixtureKind *fixture_kind_at(const Level *level, Tile tile, int *fixture)
{
    static const FixtureKind none = {0};
    *fixture = level->fixture_count > 0 ? level_fixture_at(level, tile) : -1;
    return *fixture < 0 ? &none : fixture_kind(level->fixtures[*fixture].kind);
}

void fixtures_update(Sim *sim)
{
    const Level *level = sim->level;
    Signals signals = {0};
    for (int i = 0; i < level->active_count; i++) {
        const FixtureKind *kind = fixture_kind(level->fixtures[level->active[i]].kind);
        if (kind->sense)
            kind->sense(sim, level->active[i], &signals);
    }
    for (int i = 0; i < level->active_count; i++) {
        const FixtureKind *kind = fixture_kind(level->fixtures[level->active[i]].kind);
        if (kind->update)
            kind->update(sim, level->active[i], signals);
    }
}

void sim_mark_occupied(Sim *sim)
{
    Derived *derived = sim->derived;
    if (!derived->occupied.values)
        return;
    tile_marks_clear(&derived->occupied);
    for (int i = 0; i < sim->world->enemy_count; i++) {
        int cell = grid_cell(&derived->grid, mover_tile(&sim->world->enemies[i].mover));
        if (derived->grid.cells[cell] != TERRAIN_FLOOR)
            tile_marks_set(&derived->occupied, cell, 1);
    }
}

// Takes over the world, whose terrain is `grid`.
static Sim sim_of(const Level *level, World *world, const Grid *grid, Workspace *workspace)
{
    Sim sim = {level, world, memory_new(1, sizeof(Derived)), workspace, NULL};
    sim.derived->grid = level->fixture_count > 0 ? grid_copy(grid) : *grid;
    if (level->has_doors || level->fixture_count > 0)
        sim.derived->occupied = tile_marks_new(grid);
    sim_mark_occupied(&sim);
    return sim;
}

Sim sim_new(const Level *level, Workspace *workspace)
{
    Sim sim = sim_of(level, world_new(level), &level->grid, workspace);
    fixtures_update(&sim); // a guard may start on a plate
    return sim;
}

Sim sim_copy(const Sim *sim)
{
    return sim_of(sim->level, world_copy(sim->world), sim_grid(sim), sim->workspace);
}

void sim_free(Sim *sim)
{
    if (!sim->world)
        return;
    if (sim->world->fixture_count > 0)
        grid_free(&sim->derived->grid);
    tile_marks_free(&sim->derived->occupied);
    free(sim->derived);
    world_free(sim->world);
    *sim = (Sim){0};
}

int bits_next_difference(const uint32_t *a, const uint32_t *b, int from, int count)
{
    for (; from < count; from = from / 32 * 32 + 32) {
        uint32_t different = (a[from / 32] ^ b[from / 32]) >> (from % 32);
        if (different != 0)
            return from + __builtin_ctz(different);
    }
    return count;
}

void sim_restore(Sim *sim, const World *from)
{
    const uint32_t *now = world_fixture_bits(sim->world), *then = world_fixture_bits(from);
    int count = from->fixture_count;
    for (int i = 0; (i = bits_next_difference(now, then, i, count)) < count; i++)
        fixture_set(sim, i, world_fixture_is_changed(from, i));
    memcpy(sim->world, from, world_size(from));
    sim_mark_occupied(sim);
}

const Grid *sim_grid(const Sim *sim)
{
    return &sim->derived->grid;
}

void sim_emit(Sim *sim, EventKind kind, Tile tile, const Enemy *enemy)
{
    enum { KEPT_FOR_THE_HERO = 32 };
    Events *events = sim->events;
    bool is_the_crowd = enemy && kind != EVENT_CAUGHT;
    if (events && events->count < MAX_EVENTS - (is_the_crowd ? KEPT_FOR_THE_HERO : 0))
        events->items[events->count++] = (Event){kind, tile, enemy ? enemy->id : -1};
}
