// Puts a preview into one short line, such as "Seen by a guard in 1.5 s".
#pragma once

#include "preview.h"
#include "tiptoe/view/ui.h"

typedef struct Readout {
    char words[96]; // empty if there is nothing to say
    UiInk ink;
    Words advice; // on when to go instead; may be empty
    bool safe_later;
} Readout;

Readout readout_of(const Preview *preview, const World *world);

// The same for what the hero has already been told, or for standing still. Good news is told only
// `in_full`.
Readout readout_of_plan(const Forecast *plan, const World *world, bool in_full);

// "Caught by a guard".
Readout readout_of_capture(const World *world);
