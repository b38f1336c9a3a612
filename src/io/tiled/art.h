// Turns what is drawn of a map into its Scenery.
#pragma once

#include "model.h"

// Moves the art out of the map, which is then good only for freeing. NULL if there is none.
Scenery *art_take(TiledMap *map);
