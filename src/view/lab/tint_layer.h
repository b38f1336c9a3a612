// A translucent layer over the map, painted in memory and blended in one go. A search may tint
// every tile on screen, and so many separate translucent rectangles are too slow without a GPU.
#pragma once

#include "tiptoe/view/lab_art.h"

struct LabArt {
    SDL_Renderer *renderer;
    Text *text;
    SDL_Texture *texture; // for the tints; as large as the largest so far
    int texture_width, texture_height;
};

typedef struct TintLayer {
    SDL_Rect box; // on screen
    uint32_t *pixels;
    int pitch; // in pixels
} TintLayer;

// Writes the ARGB tints of `count` tiles of row `y`, whose columns are listed.
typedef void TintRow(const void *source, int y, const int *columns, int count, uint32_t *tints);

// Covers what shows of the map, with each tile tinted. The work is bounded by the pixels, however
// large the map. False if there is nothing to cover; otherwise finish with tint_layer_end.
bool tint_layer_begin(LabArt *art, const Camera *camera, TintRow *tint, const void *source,
                      TintLayer *layer);
void tint_layer_end(LabArt *art, const TintLayer *layer);

// Replaces the pixels of a rectangle of the screen.
void tint_layer_fill(const TintLayer *layer, SDL_Rect rect, uint32_t argb);

static inline uint32_t argb_of(SDL_Color colour, uint8_t alpha)
{
    return (uint32_t)alpha << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}
