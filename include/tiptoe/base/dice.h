// A seeded generator that gives the same numbers on every system.
#pragma once

#include <stdint.h>

typedef struct Dice {
    uint64_t state;
} Dice;

// A number from 0 to sides - 1.
static inline int dice_roll(Dice *dice, int sides)
{
    dice->state = dice->state * 6364136223846793005u + 1442695040888963407u;
    uint64_t mixed = (dice->state ^ (dice->state >> 29)) * 0xbf58476d1ce4e5b9u;
    return (int)((mixed >> 33) % (uint64_t)sides);
}
