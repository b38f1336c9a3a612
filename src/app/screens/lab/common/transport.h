// The controls of a tape recorder, for ticks of the world and for expansions of a search alike.
#pragma once

#include "lab.h"

typedef struct Transport {
    int at, end;
    bool playing;
} Transport;

// Both return whether the player has worked it. `at` may then be one past `end`. Space plays and
// pauses, the comma and the full stop step, and Home and End jump.
bool transport_act(Transport *transport, Action action);

// Buttons, then a slider in the rest of the row. `unit` is what one step is, such as "tick".
bool transport_draw(Transport *transport, const Lab *lab, SDL_Rect row, const char *unit);
