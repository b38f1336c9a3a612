// The two slim bars above and below the map: how the level stands, and a button for every key.
#pragma once

#include "platform/actions.h"
#include "readout.h"
#include "session/session.h"

// What the bars show.
typedef struct Hud {
    const Session *session;
    const Settings *settings;
    CommandKind tool;
    Readout readout;
} Hud;

// What the player did to them in a frame.
typedef struct HudInput {
    Action action; // or ACTION_NONE
    bool rewind_held;
    CommandKind tool;
} HudInput;

// What the bars leave for the map.
SDL_Rect hud_viewport(const Display *display);

HudInput hud_draw(Display *display, const Hud *hud);
