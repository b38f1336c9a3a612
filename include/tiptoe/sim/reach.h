// What the hero can get to in a level, enemies aside. A key opens one lock, so this searches the
// orders in which he could spend them. A gate counts as open if anything works it.
#pragma once

#include "tiptoe/nav/areas.h"
#include "tiptoe/sim/world.h"

// Whether he can take every gem and get to an exit in one go. Any one exit will do.
typedef enum ReachVerdict {
    REACH_ALL,          // which includes a level with no exit, if he can take its gems
    REACH_UNDECIDED,    // there are too many ways to spend the keys to try them all
    REACH_NOT_EXIT,     // walled off, or locked away with no key to be had
    REACH_NOT_GEM,      // the same
    REACH_TOO_FEW_KEYS, // however he spends them
} ReachVerdict;

typedef struct Reach {
    ReachVerdict verdict;
    int walkable;  // tiles that he could stand on
    int reachable; // those of them for which reach_holds

    Areas *areas;
    Tile *locks; // those that divide the areas
    int lock_count;
    bool *holds; // for each area from 0, and then each lock
} Reach;

Reach reach_measure(const Level *level);

// The same from where he is in a world of the level, with what he has taken and opened.
Reach reach_measure_from(const Level *level, const World *world);

void reach_free(Reach *reach);

// Whether some way of spending the keys gets him there. If they could not all be tried, every
// lock counts as open, so false is always certain.
bool reach_holds(const Reach *reach, Tile tile);

// A clause such as "the exit is out of reach" if the level is certain not to be won, or NULL.
const char *reach_fault(ReachVerdict verdict);
