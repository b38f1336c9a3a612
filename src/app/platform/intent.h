// What the player wants, whatever the device. Screens read nothing else.
#pragma once

#include "actions.h"
#include "tiptoe/view/input.h"

// What the system reports, as opposed to what the player asks of a screen.
typedef enum SystemEvent {
    SYSTEM_NONE,
    SYSTEM_SIGNAL, // the process is told to end, and nobody is there to answer a question
    SYSTEM_WINDOW_HIDDEN,
    SYSTEM_WINDOW_SHOWN,
    SYSTEM_GAMEPAD_ADDED,
    SYSTEM_FILE_DROPPED,
    SYSTEM_TEXT_DROPPED,
} SystemEvent;

typedef struct Intent {
    Input input;     // as the widgets see it
    Action action;   // that begins or repeats, or ACTION_NONE
    Action ended;    // that is no longer held, or ACTION_NONE
    SDL_Keycode key; // that has gone down, for rebinding
    int zoom;        // steps in, about the pointer
    bool pans;       // the map is being dragged,
    SDL_Point pan;   // by so many pixels
    SystemEvent system;
    const char *dropped; // the path or the text
} Intent;

static inline Intent intent_of(Input input)
{
    return (Intent){.input = input, .action = ACTION_NONE, .ended = ACTION_NONE};
}

static inline bool is_press(const Intent *intent, PointerButton button)
{
    return intent->input.kind == INPUT_PRESS && intent->input.button == button;
}

static inline bool is_release(const Intent *intent, PointerButton button)
{
    return intent->input.kind == INPUT_RELEASE && intent->input.button == button;
}
