// Memory for searches and for a tick's bookkeeping, kept so as not to allocate it again.
#pragma once

#include "rules.h"

typedef struct CachedWalk {
    Tile from, to;
    Mobility mobility;
    Route route; // empty when nothing is cached
} CachedWalk;

struct Workspace {
    int far_goal_turn; // the enemy to spread the far goals' BFSs toward
    Router *router;
    uint32_t *fixture_bits; // the fixtures that are changed in the router's terrain
    CachedWalk walks[2];    // the hero's in the present and in a forecast, the latest first

    // These mean something only during one call into the rules.
    TileMarks claims; // each chaser's index, plus one
    TileMarks queues; // the same for the chaser who followed a queue through that tile
    Route route;
};

// The hero's A* walk. It lasts until the next call.
const Route *workspace_walk(const Sim *sim, Mobility mobility, Tile from, Tile to);
