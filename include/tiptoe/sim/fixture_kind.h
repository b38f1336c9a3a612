// A fixture is a tile that changes during play, such as a lock. It is at rest or changed, and
// nothing more. Each kind is a file in src/sim/fixtures/ and a row in kinds.c there; its symbol,
// name and description are those of its terrain.
#pragma once

#include "tiptoe/nav/grid.h"

typedef struct Sim Sim;

// Hooks take the fixture's index in the level, and may be NULL.
typedef struct FixtureKind {
    Terrain terrain;         // which places it on a map
    Terrain changed_terrain; // what its tile is while it is changed

    // The hero has begun a step onto it.
    void (*enter)(Sim *sim, int fixture);
} FixtureKind;

const FixtureKind *fixture_kind(int kind);

// The kind that this terrain places, or -1.
int fixture_kind_of(Terrain terrain);
