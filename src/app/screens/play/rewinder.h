// Runs a game backwards: for as long as a key is held, ever faster, or as far as a given tick.
#pragma once

#include "platform/clock.h"
#include "tiptoe/timeline/game.h"

typedef enum Hold { HELD_BY_KEY = 1 << 0, HELD_BY_BUTTON = 1 << 1 } Hold;

// Start from {0}.
typedef struct Rewinder {
    unsigned holds;
    double seconds; // for which it has been going
    double owed;    // ticks to go back by at the next chance
    double glide;   // ticks still to come of a rewinder_glide
    bool seeking;   // an earlier frame ran out of time on the way to `target`
    int target;
} Rewinder;

void rewinder_hold(Rewinder *rewinder, Hold hold, bool held);
void rewinder_glide(Rewinder *rewinder, int ticks);
bool rewinder_is_going(const Rewinder *rewinder);

// With `keep_future`, the orders that it passes become the plan.
void rewinder_update(Rewinder *rewinder, Game *game, bool keep_future, double seconds,
                     Deadline deadline);
