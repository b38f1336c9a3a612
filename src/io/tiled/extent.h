// Works out how large a map is, and lays each layer's tile data out over it.
#pragma once

#include "model.h"

// Sets the scenery's size to what the <map> says.
void extent_read_declared(Loading *loading, const Element *map, Scenery *scenery);

// Sets the cells of each tile layer that has any. An infinite map gets its size here: it becomes
// the smallest rectangle that holds its tiles, and its other layers move to match.
void extent_read_tiles(Loading *loading, TiledMap *map);
