// The enemies' moves, and who gives way to whom.
//
// A chaser claims the tile that it steps toward, and holds the one that it leaves until halfway.
// Nobody steps toward a claimed tile, so chasers never share one. Those that each want the next
// one's tile change places, and one that is kept waiting pushes past, so they never jam.
#pragma once

#include "tiptoe/sim/sim.h"

void enemies_move(Sim *sim);
