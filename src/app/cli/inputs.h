// The map and the script that the command line names, loaded, checked and played. What goes wrong
// is reported on standard error, so a caller only has to return STATUS_WRONG.
#pragma once

#include "options.h"
#include "tiptoe/io/replay.h"

typedef struct Inputs {
    MapFile *map;
    MapOptions map_options; // the command line's and the recording's together; borrows from both
    Replay script;          // from --script, or the go that came with the map; else empty
    bool has_script;
} Inputs;

// MAP may be a recording or a share code, and may be left out if the script is one. Prints the
// map's warnings, and checks that the script is for this map, that --hover is on it, and that no
// picture would replace one of its files. Leaves `inputs` empty on failure.
bool inputs_load(Inputs *inputs, const Options *options);

// The same, but a go that comes with MAP is the script, unless --script gives another.
bool inputs_load_with_go(Inputs *inputs, const Options *options);

void inputs_clear(Inputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, inputs_clear)

// Runs a subcommand on each of `map_paths`, and on each map in those that are folders. Returns the
// worst status.
int inputs_for_each_map(const Options *options, int (*command)(const Options *options));

// `what` names the argument, such as "--hover".
bool inputs_check_tile(const Inputs *inputs, const char *what, Tile tile);

// Takes the place of game_step, for a caller who has more to do at each tick. False stops play.
typedef bool (*PlayStep)(Game *game, void *context);

// Gives the script to a new game and plays until the level is won or lost, or to tick `ticks`.
// With NO_TICK_LIMIT it plays to a recording's end, or until a script has ended and the hero stands
// still. Returns false if a recording went differently. `step` may be NULL.
bool inputs_play(Inputs *inputs, Game *game, int ticks, PlayStep step, void *context);
