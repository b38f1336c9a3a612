// Copies of the world to go back to, within a budget. They are dense near the tick that matters now
// and thin out with distance from it, so that a short rewind is quick and a long one is possible.
#pragma once

#include "tiptoe/sim/world.h"

// A world as its tick began.
typedef struct Snapshot {
    const Level *level;
    World *world;
    int commands_applied;
} Snapshot;

// In order of their ticks. The first, of tick 0, is always kept.
typedef struct Snapshots {
    Snapshot *items;
    int count, capacity;
    size_t bytes, budget;
} Snapshots;

// Keeps a copy if one is due, and makes room by thinning out those far from the tick `focus`.
void snapshots_offer(Snapshots *snapshots, Snapshot snapshot, int focus);

// The latest at or before `tick`.
const Snapshot *snapshots_latest(const Snapshots *snapshots, int tick);

void snapshots_drop_after(Snapshots *snapshots, int tick);
void snapshots_free(Snapshots *snapshots);
