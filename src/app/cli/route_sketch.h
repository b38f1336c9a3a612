// A route drawn in characters on its map, for the terminal.
#pragma once

#include "tiptoe/sim/level.h"

// Prints the whole map if it fits, or else the part round the route, or else why not.
void route_sketch_print(const Level *level, const Route *route, Tile target);
