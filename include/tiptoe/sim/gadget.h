// What the hero carries to make a noise somewhere else, or at some later time.
#pragma once

#include "tiptoe/sim/sim.h"

typedef enum Gadget { GADGET_PEBBLE, GADGET_TOY, GADGET_COUNT } Gadget;

typedef struct GadgetKind {
    CommandKind command;
    const char *name, *plural;
    int range;   // in tiles; 0 for one that he sets down where he is
    int delay;   // ticks until it sounds
    int earshot; // in tiles
} GadgetKind;

extern const GadgetKind gadget_kinds[GADGET_COUNT];

// The gadget that an order uses, or GADGET_COUNT.
Gadget gadget_of_command(CommandKind kind);

int hero_gadgets_left(const Hero *hero, Gadget gadget);

// NULL if he can use it on that tile, and otherwise why not, such as "Too far to throw". The tile
// plays no part for a gadget with no range.
const char *hero_gadget_refusal(const Sim *sim, Gadget gadget, Tile tile);
