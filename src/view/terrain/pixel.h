// Arithmetic on opaque ARGB pixels, and the hashes that vary the terrain from place to place.
#pragma once

#include <SDL.h>

#include "tiptoe/nav/tile.h"

typedef uint32_t Pixel;

static const Pixel OPAQUE_BLACK = 0xff000000;

enum {
    FULL = 256,        // one, as a fraction
    SHADOW = 0x0c0b22, // blue, not grey
};

static inline Pixel pixel_of(SDL_Color colour)
{
    return OPAQUE_BLACK | (Pixel)colour.r << 16 | (Pixel)colour.g << 8 | colour.b;
}

// `share` of b and the rest of a.
static inline Pixel pixel_mix(Pixel a, Pixel b, int share)
{
    Pixel of_b = (Pixel)share, of_a = FULL - of_b;
    Pixel red_blue = ((a & 0xff00ff) * of_a + (b & 0xff00ff) * of_b) >> 8 & 0xff00ff;
    Pixel green = ((a & 0xff00) * of_a + (b & 0xff00) * of_b) >> 8 & 0xff00;
    return OPAQUE_BLACK | red_blue | green;
}

static inline int pixel_green(Pixel pixel)
{
    return (int)(pixel >> 8 & 0xff);
}

// Scales each channel by its own fraction, which may be more than FULL.
static inline Pixel pixel_scale(Pixel pixel, int red, int green, int blue)
{
    Pixel r = SDL_min((pixel >> 16 & 0xff) * (Pixel)red >> 8, 255);
    Pixel g = SDL_min((pixel >> 8 & 0xff) * (Pixel)green >> 8, 255);
    Pixel b = SDL_min((pixel & 0xff) * (Pixel)blue >> 8, 255);
    return OPAQUE_BLACK | r << 16 | g << 8 | b;
}

static inline Pixel pixel_shadow(Pixel pixel, int depth)
{
    return pixel_mix(pixel, SHADOW, depth);
}

// A number below 2^24 that looks random. Each use has its own salt.
static inline int hash_at(uint32_t salt, int x, int y)
{
    uint32_t hash = salt * 0x9e3779b1u + (uint32_t)x * 0x85ebca6bu + (uint32_t)y * 0xc2b2ae35u;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    hash = (hash ^ hash >> 13) * 0x297a2d39u;
    return (int)(hash >> 8);
}

static inline int between(int a, int b, int steps, int out_of)
{
    return a + (b - a) * steps / out_of;
}

// Like hash_at but below FULL, and changing smoothly over `span` tiles.
static inline int smooth_noise(uint32_t salt, int span, Tile tile)
{
    enum { FAR = 1 << 24 }; // keeps the division from rounding the other way left of the map
    int x = (tile.x + FAR) / span, across = (tile.x + FAR) % span;
    int y = (tile.y + FAR) / span, down = (tile.y + FAR) % span;
    int top = between(hash_at(salt, x, y) % FULL, hash_at(salt, x + 1, y) % FULL, across, span);
    int bottom =
        between(hash_at(salt, x, y + 1) % FULL, hash_at(salt, x + 1, y + 1) % FULL, across, span);
    return between(top, bottom, down, span);
}
