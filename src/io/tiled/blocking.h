// Decides each tile's terrain. Tiled has no standard way to say what blocks, so these are the ways
// that people use, as docs/tiled.md lists them.
#pragma once

#include "model.h"

// Fills in a grid that is all floor, and returns a sentence on which rules applied. Release it with
// g_free. `chosen_layer` is the name that the map was read with, or NULL.
char *blocking_apply(Loading *loading, const TiledMap *map, const char *chosen_layer, Grid *grid);
