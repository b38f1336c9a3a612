// The walk that the hero would make with nobody about, found by playing it.
#pragma once

#include "tiptoe/sim/level.h"

// Replaces `route` with his steps from `from`, where he can stand, toward `to`, and returns their
// cost. He picks things up and opens locks as in play, but no exit ends the walk.
Cost lone_walk(const Level *level, Algorithm algorithm, Tile from, Tile to, Route *route);
