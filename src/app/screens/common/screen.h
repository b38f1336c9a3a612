// A screen is one thing that fills the window or lies over another: the title, play, a menu, the
// lab. Each begins with a Screen, and its functions cast that back to the whole.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct Screen Screen;

// Only the top screen gets events and updates. All but `draw` and `free` may be NULL.
typedef struct ScreenType {
    const char *name;

    // Pointer positions are in pixels. A press that a widget took does not arrive, nor does a key
    // that works everywhere, such as mute. Every motion and release does.
    void (*event)(Screen *screen, const SDL_Event *event);
    void (*update)(Screen *screen, double seconds);
    void (*draw)(Screen *screen);
    // Whether the next frame would differ with no input. If not, the loop sleeps until an event.
    bool (*is_animating)(const Screen *screen);
    // It has come to the top, or left it. Keys and buttons held before then are not held now.
    void (*set_on_top)(Screen *screen, bool on_top);
    // Also on every way of quitting, so this is the place to save. Upper screens go first.
    void (*free)(Screen *screen);
} ScreenType;

struct Screen {
    const ScreenType *type;
    // The screen may change these at any time.
    bool see_through;     // the one beneath is drawn first, with widgets that do not respond
    bool wants_every_key; // even mute, full screen and those that widgets would take
};

enum { MAX_SCREENS = 16 };

// Start from {0}. It owns its screens. One that is popped is only freed by screens_sweep, so a
// screen may pop itself from any of its functions and carry on to the end of it.
typedef struct ScreenStack {
    Screen *open[MAX_SCREENS];
    int count;
    Screen *closed[MAX_SCREENS];
    int closed_count;
} ScreenStack;

void screens_push(ScreenStack *stack, Screen *screen);
void screens_pop(ScreenStack *stack);
void screens_pop_all(ScreenStack *stack);
void screens_sweep(ScreenStack *stack);

// NULL if there is none.
Screen *screens_top(const ScreenStack *stack);
