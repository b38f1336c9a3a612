// One round of best-first search over moves. The states that are least like those already kept go
// first, and from each the hero also makes a run for a goal.
#pragma once

#include "move.h"

// Rounds differ in these, so that what defeats one need not defeat the next.
typedef struct RoundStyle {
    uint64_t seed;
    int max_nodes;
    int timings;  // 1, unless the win must be fair
    int grain;    // ticks that are not told apart, and the length of a wait
    int greed;    // how strongly it favours having taken more, in sixteenths of a doubling
    int deadline; // a win must come before this tick, or 0
} RoundStyle;

typedef enum RoundStatus {
    ROUND_PAUSED,
    ROUND_WON,       // it can go on, to other wins
    ROUND_FULL,      // it has kept `max_nodes`
    ROUND_EXHAUSTED, // every state was like one already kept
} RoundStatus;

typedef struct Round Round;

Round *round_new(Attempt *attempt, RoundStyle style);
void round_free(Round *round);

RoundStatus round_advance(Round *round);

// After ROUND_WON: the moves from the start. Release them with free().
Move *round_moves(const Round *round, int *count);

int round_states(const Round *round);
int round_most_gems(const Round *round);
