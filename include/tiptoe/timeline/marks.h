// The moments that a timeline marks, past or to come.
#pragma once

#include "tiptoe/sim/sim.h"

typedef enum MarkKind {
    MARK_PICKUP,
    MARK_SEEN,
    MARK_CAUGHT,
    MARK_WON,
    MARK_REFUSED, // a planned order that could not be carried out
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    int tick;    // the first at which the world shows it
    Tile tile;   // the hero's, or a refused order's
    int subject; // an enemy's id, or for a pickup its ItemKind
} Mark;

// In order of their ticks. Start from {0}.
typedef struct Marks {
    Mark *items;
    int count, capacity;
} Marks;

void marks_append(Marks *marks, Mark mark);
void marks_drop_after(Marks *marks, int tick);

// sim_step, and a mark for each thing that it brings about.
void marks_step(Marks *marks, Sim *sim, Events *events);

// The first of a kind after `tick`, or NULL.
const Mark *marks_next(const Marks *marks, MarkKind kind, int tick);
