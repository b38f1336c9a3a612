// A pebble is lobbed over anything, and sounds where it lands. A toy is set down, and sounds later.
#include <string.h>

#include "enemy.h"

const GadgetKind gadget_kinds[GADGET_COUNT] = {
    [GADGET_PEBBLE] = {COMMAND_PEBBLE, "pebble", "pebbles", PEBBLE_RANGE, PEBBLE_FLIGHT_TICKS,
                       PEBBLE_EARSHOT},
    [GADGET_TOY] = {COMMAND_TOY, "toy", "toys", 0, TOY_TICKS, TOY_EARSHOT},
};

Gadget gadget_of_command(CommandKind kind)
{
    Gadget gadget = 0;
    while (gadget < GADGET_COUNT && gadget_kinds[gadget].command != kind)
        gadget++;
    return gadget;
}

int hero_gadgets_left(const Hero *hero, Gadget gadget)
{
    return gadget == GADGET_PEBBLE ? hero->pebbles : hero->toys;
}

const char *hero_throw_refusal(const Sim *sim, Tile tile)
{
    const World *world = sim->world;
    Terrain terrain = grid_at(sim_grid(sim), tile);
    if (world->hero.pebbles == 0)
        return "No pebbles left";
    if (terrain_kinds[terrain].opacity == OPACITY_SOLID)
        return "A pebble cannot land there";
    if (!tile_within(mover_tile(&world->hero.mover), tile, PEBBLE_RANGE))
        return "Too far to throw";
    if (world->pebble_count == MAX_PEBBLES_IN_FLIGHT)
        return "Wait for a pebble to land";
    return NULL;
}

const char *hero_gadget_refusal(const Sim *sim, Gadget gadget, Tile tile)
{
    if (gadget == GADGET_PEBBLE)
        return hero_throw_refusal(sim, tile);
    if (sim->world->hero.toys == 0)
        return "No toys left";
    return sim->world->toy_count == MAX_TOYS_TICKING ? "Wait for a toy to ring" : NULL;
}

bool gadget_use(Sim *sim, Gadget gadget, Tile tile)
{
    if (hero_gadget_refusal(sim, gadget, tile))
        return false;
    World *world = sim->world;
    Tile here = hero_tile(sim);
    if (gadget == GADGET_PEBBLE) {
        world->hero.pebbles--;
        world->pebbles[world->pebble_count++] = (Pebble){here, tile, PEBBLE_FLIGHT_TICKS};
    } else {
        world->hero.toys--;
        world->toys[world->toy_count++] = (Toy){here, TOY_TICKS};
    }
    sim_emit(sim, gadget == GADGET_PEBBLE ? EVENT_THROW : EVENT_TOY_SET, here, NULL);
    return true;
}

static void pebbles_fly(Sim *sim)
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
        int fixture;
        const FixtureKind *kind = fixture_kind_at(sim->level, tile, &fixture);
        if (kind->hit)
            kind->hit(sim, fixture);
    }
}

static void toys_tick(Sim *sim)
{
    World *world = sim->world;
    for (int i = 0; i < world->toy_count; i++)
        world->toys[i].ticks_left--;
    while (world->toy_count > 0 && world->toys[0].ticks_left == 0) {
        Tile tile = world->toys[0].tile;
        world->toy_count--;
        memmove(world->toys, world->toys + 1, (size_t)world->toy_count * sizeof(Toy));
        sim_emit(sim, EVENT_TOY_RING, tile, NULL);
        enemies_hear(sim, tile, TOY_EARSHOT, tile);
    }
}

void gadgets_count_down(Sim *sim)
{
    pebbles_fly(sim);
    toys_tick(sim);
}
