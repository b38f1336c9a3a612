// Drawing with no display, and saving the result.
#pragma once

#include "display.h"

// A display that draws into memory, and makes no sound.
typedef struct Offscreen {
    SDL_Surface *surface;
    Display display;
} Offscreen;

// Leaves nothing to close if it fails.
bool offscreen_open(Offscreen *picture, int width, int height, GError **error);
void offscreen_close(Offscreen *picture);

// Both write a PNG, all at once or not at all.
bool offscreen_save(const Offscreen *picture, const char *path, GError **error);
bool surface_save(SDL_Surface *surface, const char *path, GError **error);
