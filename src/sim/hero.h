// The hero: his orders, his walk, and what he picks up.
#pragma once

#include "tiptoe/sim/sim.h"

// Puts a stop at `position` in his list, and drops those after it. Returns false, and changes
// nothing, if he cannot stand there or the list is full.
bool hero_add_stop(Sim *sim, Tile tile, int position);

// Returns whether that was a change.
bool hero_set_algorithm(Hero *hero, Algorithm algorithm);

void hero_move(Sim *sim);
