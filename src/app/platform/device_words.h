// Advice in the terms of whatever the player is holding: a mouse, keys, a gamepad or a finger.
#pragma once

#include "actions.h"
#include "display.h"

typedef struct Controls {
    const Settings *settings;
    InputDevice device;
} Controls;

// Someone who points with the mouse and presses a key now and then counts as using the mouse.
Controls controls_in_use(const Display *display, const Settings *settings);

// What to press or hold for an action, to follow "press". NULL if no one press does it.
const char *control_name(Controls controls, Action action);

// Advice is written for the mouse, in maps too. This rewords the sentences that it knows for the
// device in use. Release with g_free.
char *words_for_controls(Controls controls, const char *advice);
