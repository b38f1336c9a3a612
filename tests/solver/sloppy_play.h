// Positions that a careless player might reach, and a player who then does just as the hints say.
#pragma once

#include "tiptoe/base/dice.h"
#include "tiptoe/solver/hint.h"

typedef struct Go {
    Sim sim; // owns its workspace too
    CommandLog log;
} Go;

// Follows the solution for a while, with orders a little off, and then clicks and throws at random.
// He may have been seen or caught, or be on his way somewhere, but has not won.
Go go_sloppily(const Level *level, const Win *solution, Dice *dice);
void go_free(Go *go);

// Release its win. `solution` and `earlier` may be NULL.
Hint go_ask_for_hint(const Go *go, const Win *solution, const Win *earlier);

// Goes back if the hint says so, gives its next order, and asks again. Returns whether that wins.
bool go_by_hints(Go *go, const Win *solution, const Hint *first);
