// Pebbles, which are lobbed over anything and make a noise where they land.
#include <string.h>

#include "enemy.h"

const char *hero_throw_refusal(const Sim *sim, Tile tile)
{
    const World *world = sim->world;
    Terrain terrain = grid_at(sim_grid(sim), tile);
    if (world->hero.pebbles == 0)
        return "No pebbles left";
    if (terrain == TERRAIN_WALL || terrain == TERRAIN_LOCK)
        return "A pebble cannot land there";
    if (!tile_within(mover_tile(&world->hero.mover), tile, PEBBLE_RANGE))
        return "Too far to throw";
    if (world->pebble_count == MAX_PEBBLES_IN_FLIGHT)
        return "Wait for a pebble to land";
    return NULL;
}

bool pebble_throw(Sim *sim, Tile tile)
{
    if (hero_throw_refusal(sim, tile))
        return false;
    World *world = sim->world;
    Tile from = mover_tile(&world->hero.mover);
    world->hero.pebbles--;
    world->pebbles[world->pebble_count++] = (Pebble){from, tile, PEBBLE_FLIGHT_TICKS};
    sim_emit(sim, EVENT_THROW, from, NULL);
    return true;
}

void pebbles_fly(Sim *sim)
{
    World *world = sim->world;
    for (int i = 0; i < world->pebble_count; i++)
        world->pebbles[i].ticks_left--;
    // Every flight is as long, so the first thrown is the first to land.
    while (world->pebble_count > 0 && world->pebbles[0].ticks_left == 0) {
        Tile tile = world->pebbles[0].to;
        world->pebble_count--;
        memmove(world->pebbles, world->pebbles + 1, (size_t)world->pebble_count * sizeof(Pebble));
        sim_emit(sim, EVENT_PEBBLE, tile, NULL);
        enemies_hear(sim, tile, PEBBLE_EARSHOT, tile);
    }
}
