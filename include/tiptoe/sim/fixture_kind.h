// A fixture is a tile that changes during play, such as a lock. It is at rest or changed, and
// nothing more. Each kind is a file in src/sim/fixtures/ and a row in kinds.c there; its symbol,
// name and description are those of its terrain.
#pragma once

#include "tiptoe/nav/grid.h"

typedef struct Sim Sim;

// What the plates and levers say in one tick, as a bit for each link.
typedef struct Signals {
    unsigned held;   // some plate is down
    unsigned thrown; // an odd number of levers are thrown
} Signals;

// Hooks take the fixture's index in the level, and may be NULL.
typedef struct FixtureKind {
    Terrain terrain;         // which places it on a map
    Terrain changed_terrain; // what its tile is while it is changed
    bool is_linked;          // it works, or is worked by, the others of its link
    bool lasts;              // the hero changes it, and it stays so when he has gone

    void (*enter)(Sim *sim, int fixture); // the hero has begun a step onto it
    void (*reach)(Sim *sim, int fixture); // he has reached its centre
    void (*hit)(Sim *sim, int fixture);   // a pebble has landed on it

    // At the end of each tick all fixtures sense, and then all update.
    void (*sense)(Sim *sim, int fixture, Signals *signals);
    void (*update)(Sim *sim, int fixture, Signals signals);
} FixtureKind;

const FixtureKind *fixture_kind(int kind);

// The kind that this terrain places, or -1.
int fixture_kind_of(Terrain terrain);
