// Reaching into a surface of 32-bit pixels.
#pragma once

#include <SDL.h>

static inline uint32_t *surface_pixel(const SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)((char *)surface->pixels + y * surface->pitch) + x;
}
