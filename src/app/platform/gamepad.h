// Gamepads, which may come and go at any time. Their buttons and sticks become keys and actions.
#pragma once

#include "intent.h"

// Start from {0}. All gamepads count as one.
typedef struct Gamepads {
    bool started;
    int leaning[SDL_CONTROLLER_AXIS_MAX]; // -1, 0 or 1
    int repeating;                        // 1 more than the control that is held to repeat, or 0
    double until_repeat;                  // seconds
} Gamepads;

// Begins to listen for them. It can be slow, so it waits until the first frame has been shown.
void gamepads_start(Gamepads *gamepads);

// For the events from SDL_CONTROLLERAXISMOTION to SDL_CONTROLLERDEVICEREMOVED.
Intent gamepads_read(Gamepads *gamepads, const SDL_Event *event);

// A held direction repeats, as a key does. Returns whether it is time to.
bool gamepads_repeat(Gamepads *gamepads, double seconds, Intent *intent);

// For the help screen. It ends with a row whose `control` is NULL.
typedef struct GamepadHelp {
    const char *control, *does;
} GamepadHelp;

extern const GamepadHelp GAMEPAD_HELP[];
