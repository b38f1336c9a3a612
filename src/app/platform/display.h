// What screens draw and sound with. The window and the `render` subcommand each set one up, and so
// show the same picture. Sizes and positions are in pixels, never in window points.
#pragma once

#include <SDL.h>

#include "notices.h"

typedef struct Pointer {
    SDL_Point at;
    bool inside;  // the window
    bool shift;   // is held
    bool on_tile; // it is the tile cursor of keys, a gamepad or a finger, which is on `tile`
    Tile tile;
    InputDevice device; // that was last used
} Pointer;

static inline void pointer_drop_tile(Pointer *pointer)
{
    pointer->inside &= !pointer->on_tile;
    pointer->on_tile = false;
}

typedef struct Display {
    SDL_Renderer *renderer;
    Atlas *atlas;
    Text *text;
    Ui *ui;
    Sound *sound;
    Toasts *toasts;
    int width, height;
    Pointer pointer;
    // Rises when the renderer loses its textures. Whoever keeps one compares, and makes it again.
    int resets;
} Display;

// Takes over the renderer and the sound, even if it fails. A NULL renderer is one that SDL has just
// failed to make; a NULL sound is silence.
bool display_open(Display *display, SDL_Renderer *renderer, Sound *sound, GError **error);
void display_close(Display *display);

// Brings the size up to date.
void display_measure(Display *display);

// After the renderer has lost its textures.
void display_reset(Display *display);

// Sets `error` to "WHAT: SDL's reason", and returns false.
bool fail_with_sdl_error(GError **error, const char *what);
