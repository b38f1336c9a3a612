// The maps and scenarios of the Moving AI pathfinding benchmark. `file` is only for messages.
#pragma once

#include "tiptoe/io/map_file.h"

// A finished level in which '.', 'G' and 'S' are floor and all else is wall.
Level *moving_ai_parse(const char *file, const char *text, size_t length, GError **error);

// How many of the tiles are water, 'W'. The benchmark lets that be crossed from other water, and
// here it is wall. 0 for a map in another format.
int moving_ai_count_water(const MapFile *map, const Tile *tiles, int count);

// Either end may be blocked, and then there is no route.
typedef struct ScenarioQuery {
    Tile from, to;
    double length; // as published, in tiles, with diagonal steps
} ScenarioQuery;

// An array of ScenarioQuery, whose ends are all on `grid`.
GArray *scenario_parse(const char *file, const char *text, size_t length, const Grid *grid,
                       GError **error);
GArray *scenario_load(const char *path, const Grid *grid, GError **error);
