// The enemies' moves, and who gives way to whom.
//
// A chaser claims the tile that it steps toward, and holds the one that it leaves until halfway.
// Nobody steps toward a claimed tile, so chasers never share one. Those that each want the next
// one's tile change places, and one that is kept waiting pushes past, so they never jam.
// Only a zombie or a bat with no free tile to go to can bar a doorway, and a patrol then turns
// back.
#pragma once

#include "tiptoe/sim/sim.h"

void enemies_move(Sim *sim);
