// Searches as a PNG, for `path --png`. It needs no display.
#pragma once

#include <glib.h>

#include "tiptoe/sim/level.h"

// Draws each algorithm's finished search for the hero, side by side. Both ends are on the map.
bool search_picture_save(const Level *level, const Algorithm *algorithms, int count, Tile from,
                         Tile to, const char *path, GError **error);
