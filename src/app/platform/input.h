// The one place that reads SDL's input events. It turns each into an intent, which says what the
// player wants whatever the device, and it says which tile is pointed at.
#pragma once

#include "display.h"
#include "gamepad.h"
#include "tiptoe/view/camera.h"
#include "touch.h"

// What is remembered between events. Set `window`, and leave the rest at zero.
typedef struct InputReader {
    SDL_Window *window;
    bool middle_drag;
    bool close_pressed; // in the latest event
    Gamepads gamepads;
    Fingers fingers;
    double wheel; // turned, but not yet by a whole step of zoom
} InputReader;

// Also brings the display and its pointer up to date. The intent borrows from the event.
Intent input_read(InputReader *reader, Display *display, const Settings *settings,
                  const SDL_Event *event);

// Frees what the event owns.
void input_release(SDL_Event *event);

// SDL reports the pointer in window points, which on a dense display are larger than pixels.
SDL_Point point_to_pixel(SDL_Point point, SDL_Point points, SDL_Point pixels);

// The tile that a click would be for, or NO_TILE if there is none or a panel is in the way.
Tile pointed_tile(const Display *display, const Camera *camera);
