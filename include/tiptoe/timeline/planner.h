// Changing a game's plan: adding, moving and deleting orders, and undoing any of that.
#pragma once

#include "tiptoe/timeline/game.h"

enum { PLANNER_MOST_UNDOS = 128 };

// The plan as it was, and the tick that the player was looking at.
typedef struct PlanVersion {
    CommandLog orders;
    int cursor;
} PlanVersion;

typedef struct PlanVersions {
    PlanVersion items[PLANNER_MOST_UNDOS];
    int count;
} PlanVersions;

// Start from {0}.
typedef struct PlanHistory {
    PlanVersions undo, redo;
} PlanHistory;

// Call it before a change, or a run of them that is to be undone as one.
void plan_remember(PlanHistory *history, const Game *game, int cursor);

// Both bring back a version's orders that are not yet past, and its cursor. They pass over versions
// that would change nothing, and return false if there is no other.
bool plan_undo(PlanHistory *history, Game *game, int *cursor);
bool plan_redo(PlanHistory *history, Game *game, int *cursor);

// Frees it, and leaves it as {0}.
void plan_forget(PlanHistory *history);

// Indexes are in game_plan.

// Adds an order at its own tick, after any others there. A click takes the place of the walks of
// its tick, which it would cancel. Returns its index.
int plan_add(Game *game, Command order);

// Stops that were added to a walk at its own tick move with it, and with `with_later` so does all
// that follows. It goes no earlier than the present. Returns its new index.
int plan_move(Game *game, int index, int tick, bool with_later);

void plan_delete(Game *game, int index);

// Deletes the orders after `tick`.
void plan_cut(Game *game, int tick);
