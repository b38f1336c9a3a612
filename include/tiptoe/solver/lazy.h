// Ways to play without thinking, which a good level defeats. Each clicks only on things to take or
// work, and is tried with them in every order and from several starting times.
#pragma once

#include "tiptoe/solver/solver.h"

typedef enum Laziness {
    LAZY_STRAIGHT, // clicks the next goal at once
    LAZY_SAFE,     // waits until foresight would show that he gets there unseen
    LAZY_BOLD,     // waits only until it would show that he is not caught
    LAZINESS_COUNT,
} Laziness;

// "straight", "safe" or "bold".
const char *laziness_name(Laziness laziness);

typedef enum LazyResult {
    LAZY_LOSES,
    LAZY_WINS,
    LAZY_UNDECIDED, // it lost in every order that there was time to try
} LazyResult;

typedef struct LazyCheck LazyCheck;

// Borrows the level. It gives up after `limit`.
LazyCheck *lazy_check_new(const Level *level, Laziness laziness, Work limit);
void lazy_check_free(LazyCheck *check);

// Does about `slice` more work, and returns whether it has finished.
bool lazy_check_advance(LazyCheck *check, Work slice);

LazyResult lazy_check_result(const LazyCheck *check);

// The whole check at once.
LazyResult lazy_check_run(const Level *level, Laziness laziness, Work limit);
