// Lines and cones of sight between tiles.
#pragma once

#include "tiptoe/nav/grid.h"

// Whether the straight line between the two centres passes through no wall, lock or closed door.
// The ends themselves never block, and the answer is the same both ways. A line through the exact
// corner of four tiles is blocked only if both tiles beside it block.
//
// `open_doors` is indexed by grid_cell, and is not 0 where a door is held open. It may be NULL.
bool sight_line_is_clear(const Grid *grid, const uint16_t *open_doors, Tile from, Tile to);

// Whether `tile` lies in the 90° cone of someone at `eye`, edges included, at any distance.
bool sight_cone_holds(Tile eye, Direction facing, Tile tile);
