// What the hero can get to in a level, enemies aside. Every lock counts as open once a key can be
// reached.
#pragma once

#include "tiptoe/nav/areas.h"
#include "tiptoe/sim/level.h"

typedef struct Reach {
    int walkable;  // tiles that he could stand on
    int reachable; // those of them that he can get to
    Areas *areas;
    int start_area;
} Reach;

Reach reach_measure(const Level *level);
void reach_free(Reach *reach);

static inline bool reach_holds(const Reach *reach, Tile tile)
{
    return areas_at(reach->areas, tile) == reach->start_area;
}
