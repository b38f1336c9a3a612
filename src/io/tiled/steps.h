// The steps that make a level and its art from a TiledMap, in their order.
#pragma once

#include "footprints.h"
#include "tiptoe/io/tiled.h"

// Adds the layers that are drawn to the map's scenery.
void art_add_layers(TiledMap *map);

// Fills in a grid that is all floor, and says how. `choice` may be NULL.
TiledReport *blocking_apply(Loading *loading, TiledMap *map, const MapChoice *choice, Grid *grid);

// Links the plates, levers and gates of a level whose terrain is done.
void links_apply(Loading *loading, const TiledMap *map, Level *level);

// Adds the start, the items and the enemies to a level whose terrain is done, and finishes it.
// `start` overrides the map's, unless it is NO_TILE.
void spawning_apply(Loading *loading, TiledMap *map, Tile start, Level *level);

// For a finished level that marks no start: one where the hero is on painted ground and in view.
// That is the level's own choice, if it will do.
Tile start_choose(Loading *loading, const TiledMap *map, const Level *level);

// Warns of objects whose class or name is nearly that of something that can be placed.
void misnamed_warn(Loading *loading, const TiledMap *map, bool has_start);
