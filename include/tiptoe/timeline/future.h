// What will happen if the player gives no more orders: the plan, played ahead on a copy of the
// world by the real step function. It holds for as long as the game only plays on, so each tick is
// foreseen once. The work can be spread over frames.
#pragma once

#include "tiptoe/timeline/foresight.h"
#include "tiptoe/timeline/game.h"

// How far past the plan's end it looks.
enum { FUTURE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct Future Future;

// It borrows the game. `budget` is bytes for snapshots.
Future *future_new(const Game *game, size_t budget);
void future_free(Future *future);

// Plays at most `ticks` more, after starting afresh if the plan has changed. Returns whether all is
// foreseen. After any change to the game, call this before the rest.
bool future_advance(Future *future, int ticks);

typedef struct FutureSpan {
    int known;     // the last tick that is foreseen
    int plan_end;  // when the hero has done all that he was told; at least the present
    int end;       // of what there is to see: FUTURE_TICKS later, or a win or a capture
    bool finished; // until then `plan_end` and `end` may grow
} FutureSpan;

FutureSpan future_span(const Future *future);

// It may begin with marks that the present has since passed.
const Marks *future_marks(const Future *future);

// The world at a tick from the present on, with that tick's orders applied. It plays at most
// `max_steps` ticks and never past what is known, so it may give an earlier one; another call goes
// on from there. It lasts until the next call of this or of future_advance.
Situation future_at(Future *future, int tick, int max_steps);

// The rest of the plan from a known tick on: his route, and the next sighting and the capture, if
// any. It `arrives` at the plan's end. It has no order or ghosts, and borrows its route.
Forecast future_forecast(const Future *future, int tick);
