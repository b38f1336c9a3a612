// One round of best-first search over moves. The states that are least like those already kept go
// first, and from each the hero also makes a run for a goal.
#pragma once

#include "estimate.h"
#include "move.h"

// What a round favours, in sixteenths of a doubling of how often a state is tried. Rounds differ in
// this, so that what defeats one need not defeat the next.
typedef struct Bias {
    int greed;      // each item taken
    int haste;      // each ten steps nearer to a win
    int thrift;     // each gadget left
    bool is_narrow; // it looks only near the hero, as suits one room after another
} Bias;

typedef struct RoundStyle {
    uint64_t seed;
    int max_nodes;
    int timings; // 1, unless the win must be fair
    int grain;   // ticks that are not told apart, and the length of a wait
    Bias bias;
    int deadline; // a win must come before this tick, or 0
} RoundStyle;

typedef enum RoundStatus {
    ROUND_PAUSED,
    ROUND_WON,       // it can go on, to other wins
    ROUND_FULL,      // it has kept `max_nodes`
    ROUND_EXHAUSTED, // every state was like one already kept
} RoundStatus;

typedef struct Round Round;

Round *round_new(Attempt *attempt, Estimate *estimate, RoundStyle style);
void round_free(Round *round);

RoundStatus round_advance(Round *round);

// After ROUND_WON: the moves from the start. Release them with free().
Move *round_moves(const Round *round, int *count);

int round_states(const Round *round);
int round_most_gems(const Round *round);
