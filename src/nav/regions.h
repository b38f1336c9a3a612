// Which tiles one mover can get between, on terrain that changes. A region is some areas and the
// tiles that have opened between them since they were labelled, so a lock may open and close again
// without anything being labelled anew.
#pragma once

#include "tiptoe/nav/route.h"

typedef struct Regions Regions;

// The grid is borrowed. Nothing is labelled until the first question.
Regions *regions_new(const Grid *grid, Mobility mobility);
void regions_free(Regions *regions);

// Does that labelling now.
void regions_label(Regions *regions);
bool regions_are_labelled(const Regions *regions);

// Call when the mover can stand on `tile` and could not before, or the reverse.
void regions_tile_changed(Regions *regions, Tile tile);

// The same number for all tiles of a region, and 0 where the mover cannot stand.
int regions_at(Regions *regions, Tile tile);

// Replaces `nearest` with every tile of `from`'s region that is as near to `to` as any.
void regions_nearest(Regions *regions, Tile from, Tile to, Route *nearest);
