// Improves a win by trying small edits, and keeping each that leaves it a better win.
//
// A fair win is tidied against the few timings of the search, which is cheap. It is then tried with
// each order moved by each amount, and mended if one of those loses.
#pragma once

#include "attempt.h"

typedef enum TidyingAim {
    AIM_CHECK,  // changes nothing
    AIM_TIDY,   // few orders, and no needless waits
    AIM_HASTEN, // every tick that small edits can save
} TidyingAim;

typedef struct Tidying Tidying;

// The log is copied, and need not win. `end_tick` is roughly when it would.
Tidying *tidying_new(Attempt *attempt, const CommandLog *log, int end_tick, TidyingAim aim);
void tidying_free(Tidying *tidying);

// Returns whether it has finished.
bool tidying_advance(Tidying *tidying);

// The best so far that is known to win by the attempt's rules, or NULL.
const Win *tidying_win(const Tidying *tidying);
