// One go at a level: the world, the log of commands that led to it, and snapshots to go back by.
// The log is the truth. Whatever was rewound or edited, playing it from tick 0 gives this world.
#pragma once

#include <limits.h>

#include "tiptoe/timeline/marks.h"
#include "tiptoe/timeline/orders.h"

// Bytes for snapshots. With none, going back means playing again from tick 0.
enum {
    REWIND_BUDGET_NONE = 0,
    REWIND_BUDGET_CAMPAIGN = 16 * 1024 * 1024,
    REWIND_BUDGET_OTHER = 256 * 1024 * 1024,
};

typedef struct Game Game;

// Borrows a finished level, which must outlive the game.
Game *game_new(const Level *level, size_t rewind_budget);
void game_free(Game *game);

// The present. Its level and world are replaced by edits and by going back: do not keep them.
const Sim *game_sim(const Game *game);

// Takes over a log to play from tick 0, and leaves `script` empty. Only on a new game.
void game_load_script(Game *game, CommandLog *script);

// Whether logged commands are still to come, from a script or after game_seek.
bool game_has_future(const Game *game);

// Gives an order, other than an edit, at the present tick. One that is taken is logged, and drops
// any future. This and game_step append to `events`, which may be NULL.
bool game_order(Game *game, Command command, Events *events);

// The plan is the orders of the present tick and of those to come, up to any edit. These three are
// borrowed, and last until the game changes.
Orders game_plan(const Game *game);
Orders game_past(const Game *game);       // all that is logged before the plan, edits too
Situation game_present(const Game *game); // with the orders of the plan that are not yet applied

// Replaces the plan with orders for the present tick or later. Those for the present are applied at
// once. Changing the plan does not count as rewinding.
void game_set_plan(Game *game, Orders plan);

// What has happened so far.
const Marks *game_marks(const Game *game);

// Applies the commands logged for this tick, and steps the world.
void game_step(Game *game, Events *events);

// Plays on in another finished level, which the game takes over. All that the edit leaves alone
// keeps its state. Edits in a row at one tick count as one.
void game_edit(Game *game, Level *edited);

// Goes back to the start of an earlier tick, and keeps the commands from there on as the future.
// It plays at most `max_steps` ticks from a snapshot, and returns false if that was too few: the
// present is then unchanged, and another call goes on with the work. INT_MAX always arrives.
bool game_seek(Game *game, int tick, int max_steps);

// Drops the future, so that the player can do otherwise. Edits are kept: the latest is made again
// at the present tick.
void game_drop_future(Game *game);

// game_seek and, on arrival, game_drop_future.
bool game_rewind(Game *game, int tick, int max_steps);

// Rewinds to tick 0, and forgets that the player ever went back.
void game_restart(Game *game);

bool game_was_rewound(const Game *game);
bool game_was_edited(const Game *game);

// A count that rises whenever the present changes, for telling whether a forecast is stale.
uint64_t game_changes(const Game *game);

// A count that rises with all of those but a game_step that plays no edit: while it stays, so does
// the future.
uint64_t game_revision(const Game *game);

// Memory held by snapshots.
size_t game_snapshot_bytes(const Game *game);

// What a recording holds. It is borrowed, and lasts until the game changes.
typedef struct Recording {
    const Level *level;      // as it was before any edit
    const Command *commands; // those before end_tick
    int command_count;
    int end_tick;
    uint32_t end_hash; // of the world as end_tick began
} Recording;

Recording game_recording(const Game *game);
