// The two bars above and below the map: how the level stands, a line of advice, room for the
// timeline, and a button for every key.
#pragma once

#include "planning.h"
#include "readout.h"

// What the bars show.
typedef struct Hud {
    const Session *session;
    const Settings *settings;
    const Planning *planning;
    const Sim *shown;
    CommandKind tool;
    bool when_safe;
    Readout readout;
    const char *message; // in place of the level's hint, or NULL
} Hud;

// What the player did to them in a frame.
typedef struct HudInput {
    Action action; // or ACTION_NONE
    bool rewind_held, fast_held, take_over;
    CommandKind tool;
    bool when_safe;
    SDL_Rect timeline; // where to draw it, in a well that is already there; empty to hide it
} HudInput;

// What the bars leave for the map.
SDL_Rect hud_viewport(const Display *display);

HudInput hud_draw(Display *display, const Hud *hud);
