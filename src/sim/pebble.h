// Pebbles, which are lobbed over anything and make a noise where they land.
#pragma once

#include "tiptoe/sim/sim.h"

// Returns false, and changes nothing, where hero_throw_refusal has a reason.
bool pebble_throw(Sim *sim, Tile tile);

void pebbles_fly(Sim *sim);
