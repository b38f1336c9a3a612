// Takes the world to whichever tick a transport asks for. In a crowd that may take a few frames.
#pragma once

#include "platform/ticker.h"
#include "transport.h"

// Start from {0}.
typedef struct Timeline {
    Transport transport;
    Ticker ticker;
} Timeline;

// Stops at the world's present tick.
void timeline_enter(Timeline *timeline, const Lab *lab);

// Returns whether it has further to go.
bool timeline_update(Timeline *timeline, Lab *lab, double seconds);
