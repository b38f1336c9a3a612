// One-line tips, each shown when something in the game has just made it worth knowing.
#pragma once

#include "platform/device_words.h"
#include "tiptoe/sim/sim.h"

// Start from {0}.
typedef struct Tips {
    char words[160]; // empty while none is showing
    int ticks_left;
    unsigned given; // a bit for each tip that is given only once
} Tips;

// After each step of the world.
void tips_notice(Tips *tips, const Sim *sim, const Events *events, Controls controls);

void tips_hide(Tips *tips);
