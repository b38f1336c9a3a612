// Searches as a PNG, for `path --png`. It needs no display.
#pragma once

#include <glib.h>

#include "tiptoe/sim/level.h"

// Draws each finished search, side by side.
bool search_picture_save(const Level *level, const SearchQuery *queries, int count,
                         const char *path, GError **error);
