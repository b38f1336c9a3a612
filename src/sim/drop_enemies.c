// Leaving out of a forecast the enemies that cannot matter to it.
#include <stdlib.h>

#include "rules.h"
#include "tiptoe/base/memory.h"

// `open` is by grid_cell, or NULL for every tile.
static void keep_enemies(Sim *sim, int range, const bool *open)
{
    World *world = sim->world;
    if (sim->level->active_count > 0)
        return;
    int kept = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        Tile tile = world->enemies[i].mover.to;
        if (open ? open[grid_cell(&sim->level->grid, tile)]
                 : tile_within(tile, world->hero.mover.to, range))
            world->enemies[kept++] = world->enemies[i];
    }
    world->enemy_count = kept;
    sim_mark_occupied(sim);
}

void sim_drop_distant_enemies(Sim *sim, int range)
{
    keep_enemies(sim, range, NULL);
}

// Nobody walks, flies or sees through a wall, though sight may slip between two at a corner.
void sim_drop_sealed_off_enemies(Sim *sim)
{
    const Grid *grid = &sim->level->grid;
    bool *open = memory_new((size_t)grid_cell_count(grid), sizeof *open);
    Route pending = {0};
    route_append(&pending, sim->world->hero.mover.to);
    while (pending.count > 0) {
        Tile from = pending.tiles[--pending.count];
        for (int i = 0; i < 9; i++) {
            Tile tile = {from.x + i % 3 - 1, from.y + i / 3 - 1};
            if (!grid_contains(grid, tile) || open[grid_cell(grid, tile)] ||
                grid_at(grid, tile) == TERRAIN_WALL)
                continue;
            open[grid_cell(grid, tile)] = true;
            route_append(&pending, tile);
        }
    }
    keep_enemies(sim, 0, open);
    route_free(&pending);
    free(open);
}
