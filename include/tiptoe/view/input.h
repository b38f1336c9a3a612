// What the player did, in terms that a mouse, a keyboard, a gamepad and a finger all share. The
// app makes these from SDL's events, and the widgets read nothing else.
#pragma once

#include <SDL_rect.h>
#include <stdbool.h>

typedef enum InputKind {
    INPUT_NONE,
    INPUT_MOVE,  // the pointer is now `at`
    INPUT_PRESS, // of `button`, `at`
    INPUT_RELEASE,
    INPUT_WHEEL,    // by `wheel`, `at`
    INPUT_LEAVE,    // the pointer has left the window, or the finger the screen
    INPUT_KEY_DOWN, // of `key`, which may be a gamepad's button
    INPUT_KEY_UP,
    INPUT_TEXT,    // `text` was typed
    INPUT_COMPOSE, // an input method shows `text`, which is not yet typed; empty when it is done
    INPUT_CANCEL,  // nothing is held any longer, as when the window loses the focus
} InputKind;

typedef enum InputDevice {
    DEVICE_MOUSE,
    DEVICE_KEYBOARD,
    DEVICE_GAMEPAD,
    DEVICE_TOUCH
} InputDevice;

typedef enum PointerButton { BUTTON_PRIMARY, BUTTON_SECONDARY, BUTTON_MIDDLE } PointerButton;

// What a key means to a widget. The names avoid KEY_, which system headers use.
typedef enum WidgetKey {
    WIDGET_KEY_OTHER,
    WIDGET_KEY_LEFT,
    WIDGET_KEY_RIGHT,
    WIDGET_KEY_UP,
    WIDGET_KEY_DOWN,
    WIDGET_KEY_TAB,
    WIDGET_KEY_ACCEPT, // either Enter, or a gamepad's A
    WIDGET_KEY_SPACE,  // accepts too, except in a text field
    WIDGET_KEY_BACK,   // Esc, or a gamepad's B
    WIDGET_KEY_HOME,
    WIDGET_KEY_END,
    WIDGET_KEY_BACKSPACE,
    WIDGET_KEY_DELETE,
    WIDGET_KEY_SELECT_ALL, // these four come with `ctrl`
    WIDGET_KEY_CUT,
    WIDGET_KEY_COPY,
    WIDGET_KEY_PASTE,
} WidgetKey;

typedef struct Input {
    InputKind kind;
    InputDevice device;
    SDL_Point at; // in pixels
    PointerButton button;
    int clicks;  // 2 for the second press of a double click
    float wheel; // notches, positive to scroll towards the top
    WidgetKey key;
    bool repeat, shift, ctrl;
    const char *text; // UTF-8, borrowed for the length of the call
} Input;
