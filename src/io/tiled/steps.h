// The steps that make a level and its art from a TiledMap.
#pragma once

#include "model.h"

// Fills in a grid that is all floor, and returns a sentence on which rules applied. Release it with
// g_free. `chosen_layer` is the name that the map was read with, or NULL.
char *blocking_apply(Loading *loading, const TiledMap *map, const char *chosen_layer, Grid *grid);

// Adds them to a level whose terrain is done, and finishes it. Those objects are marked as actors.
void spawning_apply(Loading *loading, TiledMap *map, Level *level);

// Moves the art out of the map, which is then good only for freeing. NULL if there is none.
Scenery *art_take(TiledMap *map);
