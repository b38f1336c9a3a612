// A bare software renderer on a surface, for tests of what lies beneath the scene.
#pragma once

#include "support/unit.h"
#include "tiptoe/view/atlas.h"

typedef struct Easel {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Atlas *atlas;
} Easel;

Easel easel_open(int width, int height);
void easel_close(Easel *easel);

// As 0xRRGGBB, of any surface with four bytes a pixel.
static inline uint32_t surface_rgb(const SDL_Surface *surface, int x, int y)
{
    return ((const uint32_t *)surface->pixels)[y * surface->pitch / 4 + x] & 0xffffff;
}
