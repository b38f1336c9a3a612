// The connected areas of a grid, for one mover. They answer "out of reach" without a search.
#pragma once

#include "tiptoe/nav/step.h"

typedef struct Areas Areas;

// Labels the terrain as it is now. Diagonals play no part: they never cut a corner, so they join
// nothing that straight steps do not.
Areas *areas_new(const Grid *grid, Mobility mobility);
void areas_free(Areas *areas);

// Areas are numbered from 1, in the reading order of their first tiles.
int areas_count(const Areas *areas);

// The mean of its tiles, with halves rounded down. It need not be in the area.
Tile areas_middle(const Areas *areas, int area);

// The area of a tile of the map, or 0 where the mover cannot stand.
int areas_at(const Areas *areas, Tile tile);

// In tiles.
int areas_size(const Areas *areas, int area);

// The first of the largest. There must be an area.
int areas_largest(const Areas *areas);

// In reading order.
Tile areas_first_tile(const Areas *areas, int area);
