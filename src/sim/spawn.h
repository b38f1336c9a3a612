// Enemies entering the world and leaving it.
#pragma once

#include "tiptoe/sim/sim.h"

// Sends out the enemies of `every` patrols that are due at the world's tick.
void spawn_due_enemies(const Level *level, World *world);

// Removes those of them that have come to the end of their road.
void remove_finished_enemies(const Level *level, World *world);
