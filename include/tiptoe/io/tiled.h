// Reads an orthogonal Tiled map, in TMX or JSON, with its tilesets, templates and images.
// docs/tiled.md has the rules that turn it into a level.
#pragma once

#include "tiptoe/io/map_file.h"

// Fills in the level, the scenery, the warnings, the note and the files of a new MapFile. A map
// with no art at all gets no scenery. After a failure `map->files` still lists what was looked for.
// `options` may be NULL.
bool tiled_read(const char *path, const MapOptions *options, MapFile *map, GError **error);
