// The repath timer. A chaser plans only when it fires, and follows its old path in between, which
// is how it can be outmanoeuvred.
#pragma once

#include "tiptoe/sim/sim.h"

// The plan phase of a tick.
void enemies_repath(Sim *sim);

// Searches from the tile that it is entering to its goal, and keeps the first steps.
void enemy_plan(Sim *sim, Enemy *enemy);

// Replaces `route` with what a search between the ends of its plan finds. BFS lists no more than
// `max_steps` of it.
void enemy_search(const Sim *sim, const Enemy *enemy, int max_steps, Route *route);
