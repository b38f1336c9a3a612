// Puts a preview into one short line, such as "Seen by a guard in 1.5 s".
#pragma once

#include "preview.h"
#include "tiptoe/view/ui.h"

typedef struct Readout {
    char words[96]; // empty if there is nothing to say
    UiInk ink;
} Readout;

Readout readout_of(const Preview *preview, const World *world);

// "Caught by a guard".
Readout readout_of_capture(const World *world);
