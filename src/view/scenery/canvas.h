// Draws stamps into pixels: moved, flipped, scaled, turned and tinted. SDL's surfaces cannot turn,
// and its renderers each round differently, whereas this gives the same picture everywhere.
#pragma once

#include "stamps.h"

// A window onto the map's picture. Its pixels are ARGB8888, multiplied by alpha until finished.
typedef struct Canvas {
    uint32_t *pixels;
    int width, height, pitch;
    int x, y;      // its top left corner, in pixels of art
    double scale;  // its pixels for each pixel of art: 1, 1/2, 1/4...
    int64_t drawn; // pixels so far
} Canvas;

// Factors for blue, green, red and alpha, from 0 to 256.
typedef struct Tint {
    uint32_t factors[4];
    bool changes;
} Tint;

// The parallelogram that a stamp fills, in pixels of art: its top left corner, and the two edges
// that leave it.
typedef struct Placement {
    SceneryPoint corner, across, down;
} Placement;

Canvas canvas_of_surface(SDL_Surface *surface, int x, int y, int shrink);
Tint tint_of_layer(const SceneryLayer *layer);

void canvas_fill(Canvas *canvas, uint32_t colour);
void canvas_draw(Canvas *canvas, const Stamp *stamp, Placement placement, const Tint *tint);

// Whether it has been drawn over so many times that only a broken map could want more.
bool canvas_is_spent(const Canvas *canvas);

// Divides the colours by alpha, as SDL expects them.
void canvas_finish(Canvas *canvas);

static inline uint32_t pixel_of(SDL_Color colour)
{
    return 0xFF000000u | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
}

static inline uint32_t pixel_tinted(uint32_t pixel, const Tint *tint)
{
    if (!tint->changes)
        return pixel;
    uint32_t result = 0;
    for (int channel = 0; channel < 4; channel++)
        result |=
            ((pixel >> 8 * channel & 0xFF) * tint->factors[channel] + 128) >> 8 << 8 * channel;
    return result;
}

// Two channels are multiplied at a time, each in its own half of a word.
static inline uint32_t pixel_over(uint32_t top, uint32_t bottom)
{
    const uint32_t halves = 0x00FF00FF, rounding = 0x00800080;
    uint32_t through = 0xFF - (top >> 24);
    if (through == 0 || top == 0)
        return through == 0 ? top : bottom;
    uint32_t even = (bottom & halves) * through, odd = (bottom >> 8 & halves) * through;
    even = (even + (even >> 8 & halves) + rounding) >> 8 & halves;
    odd = (odd + (odd >> 8 & halves) + rounding) & ~halves;
    return top + (even | odd);
}
