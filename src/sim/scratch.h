// What the rules work out from a world, and keep so as not to work it out again.
#pragma once

#include "tile_marks.h"
#include "tiptoe/sim/sim.h"

typedef struct RememberedWalk {
    Tile from, to;
    Mobility mobility;
    Route route; // empty when nothing is remembered
} RememberedWalk;

struct Scratch {
    // These describe one world at one tick, and scratch_follow makes it the world in hand.
    const World *followed;
    int followed_tick;
    Router *router;
    const Grid *grid;     // the router's
    uint32_t *open_locks; // those that the router has as doors
    TileMarks open_doors; // where an enemy stands in a doorway

    RememberedWalk walks[2]; // the hero's in the present and in a forecast, the latest first

    // These mean something only during a step or a command.
    TileMarks claims; // each chaser's index, plus one
    TileMarks queues; // the same for the chaser who followed a queue through that tile
    Route route;
    Events *events;
};

// Brings the terrain and the open doors into line with the sim's world.
void scratch_refresh(const Sim *sim);

// The same, unless they are in line already.
static inline Scratch *scratch_follow(const Sim *sim)
{
    Scratch *scratch = sim->scratch;
    if (scratch->followed != sim->world || scratch->followed_tick != sim->world->tick)
        scratch_refresh(sim);
    return scratch;
}

// The hero's A* walk. It lasts until the next call.
const Route *scratch_walk(const Sim *sim, Mobility mobility, Tile from, Tile to);

// `enemy` is the one that it concerns, or NULL.
void sim_emit(Sim *sim, EventKind kind, Tile tile, const Enemy *enemy);
