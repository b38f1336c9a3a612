// Moving from tile centre to tile centre, the same for the hero and every enemy.
#pragma once

#include "tiptoe/nav/step.h"

typedef struct Mover {
    Tile from, to;             // equal at a centre
    int32_t elapsed, duration; // ticks into the step, and its length; both 0 at a centre
    Direction facing;
} Mover;

// A place on the map in tiles, whole at a centre. It is for showing; the rules use integers.
typedef struct Position {
    double x, y;
} Position;

static inline Mover mover_at(Tile tile, Direction facing)
{
    return (Mover){.from = tile, .to = tile, .facing = facing};
}

static inline bool mover_is_stepping(const Mover *mover)
{
    return mover->duration > 0;
}

// The tile that it counts as being on, which changes halfway through a step.
static inline Tile mover_tile(const Mover *mover)
{
    return 2 * mover->elapsed >= mover->duration ? mover->to : mover->from;
}

// Where it is `ahead` of a tick from now, from 0 to 1, given that a step once begun is finished.
Position mover_position(const Mover *mover, double ahead);

// The ticks that a step takes at `pace` ticks a tile, to the nearest tick.
int step_duration(int pace, Cost cost);

// Only at a centre.
void mover_begin_step(Mover *mover, Direction direction, int duration);

// Moves on a tick. Returns true on reaching a centre.
bool mover_advance(Mover *mover);

// Whether the two are within half a tile of each other.
bool movers_touch(const Mover *a, const Mover *b);
