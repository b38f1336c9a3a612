// A search for a win that needs no reflexes.
//
// It keeps the earliest way into each kind of situation, and extends one of them, again and again,
// with a wait and a random order. Two players follow every plan, one who gives each order as its
// window opens and one as it closes, and a plan is dropped when either fails.
#pragma once

#include "campaign.h"

// The quickest win found in `tries` orders, as an array of Command, or NULL after drawing on
// standard error how far it got. It starts from the end of `opening`, which may be empty.
GArray *explore(const Level *level, const CommandLog *opening, bool unseen, int tries,
                uint64_t seed);
