// Arithmetic on ARGB8888 pixels. It rounds as Tiled does, so that the two pictures agree exactly.
#pragma once

#include <SDL_pixels.h>
#include <stdbool.h>

// Factors from 0 to 255.
typedef struct Tint {
    uint32_t red, green, blue, alpha;
    bool has_colour; // other than white
} Tint;

static inline uint32_t pixel_of(SDL_Color colour)
{
    return 0xFF000000u | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
}

// Multiplies the colours by factors from 0 to 255, and leaves alpha as it is.
static inline uint32_t pixel_multiplied(uint32_t pixel, uint32_t red, uint32_t green, uint32_t blue)
{
    return (pixel & 0xFF000000) | ((pixel >> 16 & 0xFF) * red + 127) / 0xFF << 16 |
           ((pixel >> 8 & 0xFF) * green + 127) / 0xFF << 8 | ((pixel & 0xFF) * blue + 127) / 0xFF;
}

// As in Tiled, the clear part of a soft pixel counts as white, so it too takes the colour.
static inline uint32_t pixel_tinted(uint32_t pixel, const Tint *tint)
{
    uint32_t alpha = pixel >> 24;
    pixel = pixel_multiplied(pixel + (0xFF - alpha) * 0x010101, tint->red, tint->green, tint->blue);
    return alpha == 0xFF ? pixel : pixel_multiplied(pixel, alpha, alpha, alpha);
}

static inline uint32_t pixel_blended(uint32_t top, uint32_t opacity, uint32_t bottom)
{
    float covered = (float)((top >> 24) * opacity) * (1.0F / (0xFF * 0xFF));
    float bottom_share = (float)(bottom >> 24) * (1 - covered);
    float alpha = 0xFF * covered + bottom_share;
    if (alpha < 0.5F)
        return bottom;
    float top_weight = (float)opacity / alpha, bottom_weight = bottom_share / alpha;
    uint32_t result = (uint32_t)(alpha + 0.5F) << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= (uint32_t)((float)(top >> shift & 0xFF) * top_weight +
                             (float)(bottom >> shift & 0xFF) * bottom_weight + 0.5F)
                  << shift;
    return result;
}

// `top` is an image's, with its colours multiplied by alpha. `bottom` and the result are straight.
static inline uint32_t pixel_over(uint32_t top, const Tint *tint, uint32_t bottom)
{
    if (top == 0)
        return bottom;
    if (tint->has_colour)
        top = pixel_tinted(top, tint);
    return (top >> 24 & tint->alpha) == 0xFF ? top : pixel_blended(top, tint->alpha, bottom);
}
