// Drawing with no display, and saving the result.
#pragma once

#include "stage.h"

// A stage that draws into memory, and makes no sound.
typedef struct Picture {
    SDL_Surface *surface;
    Stage stage;
} Picture;

// Leaves nothing to close if it fails.
bool picture_open(Picture *picture, int width, int height, GError **error);
void picture_close(Picture *picture);

// Both write a PNG, all at once or not at all.
bool picture_save(const Picture *picture, const char *path, GError **error);
bool surface_save(SDL_Surface *surface, const char *path, GError **error);
