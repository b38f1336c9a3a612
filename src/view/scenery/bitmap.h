// Draws tile images into pixels: moved, flipped, scaled, turned and tinted. SDL's surfaces cannot
// turn, and its renderers each round differently, whereas this gives the same picture everywhere.
#pragma once

#include "pixel.h"
#include "tile_images.h"

// A window onto the map's picture. Its pixels are ARGB8888 with straight alpha.
typedef struct Bitmap {
    uint32_t *pixels;
    int width, height, pitch;
    int x, y;      // its top left corner, in pixels of art
    double scale;  // its pixels for each pixel of art: at most 1
    int64_t drawn; // pixels so far
} Bitmap;

Bitmap bitmap_of_surface(SDL_Surface *surface, int x, int y, int shrink);

// `opacity` is that of one thing on the layer.
Tint tint_of_layer(const SceneryLayer *layer, float opacity);

void bitmap_fill(Bitmap *bitmap, uint32_t colour);
void bitmap_draw(Bitmap *bitmap, const TilePixels *picture, Placement placement, const Tint *tint);

// Whether each pixel has been drawn hundreds of times. Drawing then stops, to bound its time.
bool bitmap_is_overdrawn(const Bitmap *bitmap);
