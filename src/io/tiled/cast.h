// Turns objects into the hero's start, items, enemies and patrols. Other people's maps were not
// made for these rules, so what does not fit is moved or left out, with a warning.
#pragma once

#include "model.h"

// Adds them to a level whose terrain is done, and finishes it. Those objects are marked as actors.
void cast_place(Loading *loading, TiledMap *map, Level *level);
