// Whether a win needs reflexes. The commands of one tick are one order: a click with its stops.
#pragma once

#include "campaign.h"

// An order may come this much early or late, which makes a window of half a second.
enum { LEEWAY_TICKS = 15 };

// Whether the commands win, unseen if that is asked for, and still do when any one order, or all of
// them together, is moved to any tick of its window. `stride` 1 tries every tick.
bool wins_with_leeway(Sim *sim, const Command *commands, int count, bool unseen, int stride);
