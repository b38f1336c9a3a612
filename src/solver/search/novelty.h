// How much a world differs from those that a search has kept, after Lipovetzky and Geffner's
// width-based search. A world's own hash is no use for this, as it covers the tick and counters.
//
// Everything is counted within a stage: what has been taken, opened and used up.
#pragma once

#include "attempt.h"

typedef struct Tally {
    uint32_t check;
    uint16_t count;
    uint16_t time; // the earliest at which it was seen
} Tally;

typedef struct Novelty {
    Tally *tallies; // when they run short, the rarest are forgotten
    uint32_t mask;
    int grain;          // ticks that are not told apart
    bool prefers_early; // whatever is reached sooner than before counts as new
    bool is_narrow;     // only an enemy near the hero can make a world rare
} Novelty;

// A crowd is judged by this many of its members, the nearest.
enum { MAX_WATCHED = 24 };

typedef struct Features {
    uint64_t stage, tile, whole;
    uint64_t parts[MAX_WATCHED]; // what soon passes, such as a plate held down, then each enemy
    bool is_near[MAX_WATCHED];
    int part_count;
    uint16_t time;
} Features;

// How often its parts had been seen before.
typedef struct Familiarity {
    int stage;
    int tile;          // the hero's
    int part;          // the rarest
    bool has_new_pair; // of the hero's tile with one part
} Familiarity;

// `size` is a power of two.
Novelty novelty_new(int size, int grain, bool prefers_early, bool is_narrow);
void novelty_free(Novelty *novelty);

// Of the attempt's world. `salt` sets apart states that are alike but allow different moves.
void novelty_describe(const Novelty *novelty, Attempt *attempt, int salt, Features *features);

bool novelty_is_repeat(const Novelty *novelty, const Features *features);
Familiarity novelty_record(Novelty *novelty, const Features *features);

// Counts one more of something else that is worth counting, and returns how many came before.
int novelty_count(Novelty *novelty, uint64_t key);
