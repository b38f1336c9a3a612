// A touch screen. One finger presses, moves and releases as a mouse does, and two pan and zoom.
#pragma once

#include "intent.h"

// Start from {0}. A third finger is ignored.
typedef struct Fingers {
    SDL_FingerID ids[2];
    SDL_Point at[2];
    int count;
    bool pinched;  // two have been down since the first landed
    double spread; // between the two at the last step of zoom, in pixels
} Fingers;

// `size` is the window's, in pixels. Every intent of a pinch has `pans` set, its release too.
Intent fingers_read(Fingers *fingers, const SDL_TouchFingerEvent *event, SDL_Point size);
