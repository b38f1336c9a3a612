// Generated maps as files of each format. Each call writes into the scratch folder and returns the
// path, to be freed. Only text keeps terrain other than floor and wall.
#pragma once

#include "bench.h"
#include "tiptoe/sim/level.h"

char *write_text_map(const Bench *bench, const Level *level);
char *write_moving_ai_map(const Bench *bench, const Level *level);

// Four layers, of which the last marks the walls.
char *write_tmx_map(const Bench *bench, const Level *level);
char *write_json_map(const Bench *bench, const Level *level);

// A finished level that takes over the grid. The hero starts on the first tile of its largest area,
// and the exit is on the last, which goes in `exit`. Beside it stands one of each enemy if asked.
Level *level_across(Grid grid, bool with_enemies, Tile *exit);
