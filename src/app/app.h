// The game in its window: each event goes in by app_event, and each frame comes out of app_frame.
// app_step calls the two in real time, and tests call them as fast as they like.
#pragma once

#include "cli/options.h"
#include "screens/stack.h"

typedef struct App {
    SDL_Window *window;
    Display display;
    Profile profile;
    MapOptions map_options; // the command line's, with the profile's folder
    InputReader input;
    TileCursor cursor;
    bool buttons_asked; // the player moved the keys to the widgets, on a screen with a map
    bool touch_explained;
    ScreenStack *screens;
    bool minimised;
    bool full_screen;     // as last asked for
    bool was_full_screen; // in fact, when last seen
    bool stale;           // something has happened since the last frame was drawn
    int64_t last_frame;   // the monotonic time at which it began
    char *trace;          // the line last logged by trace_frame
} App;

// Opens the window on the map, the first level or the title. Borrows the options, and `app` must
// stay where it is. Both report a failure on standard error, and return the exit status.
int app_open(App *app, const Options *options);
int app_close(App *app);

// Frees what the event owns.
void app_event(App *app, SDL_Event *event);

// Moves on by `seconds`, and draws a frame if it would differ from the last.
void app_frame(App *app, double seconds);

// One turn of the loop, with no waiting: the events that have come, and then a frame. Returns false
// once the player has quit.
bool app_step(App *app);

// Whether nothing will move until an event comes.
bool app_is_idle(const App *app);

// With G_MESSAGES_DEBUG=tiptoe, logs what the window shows as a line of NAME=VALUE words whenever
// it changes. It serves bug reports, and tests that drive the window from outside.
void trace_frame(App *app);
