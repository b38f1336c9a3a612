// Draws stamps into pixels: moved, flipped, scaled, turned and tinted. SDL's surfaces cannot turn,
// and its renderers each round differently, whereas this gives the same picture everywhere.
#pragma once

#include "pixel.h"
#include "stamps.h"

// A window onto the map's picture. Its pixels are ARGB8888 with straight alpha.
typedef struct Canvas {
    uint32_t *pixels;
    int width, height, pitch;
    int x, y;      // its top left corner, in pixels of art
    double scale;  // its pixels for each pixel of art: at most 1
    int64_t drawn; // pixels so far
} Canvas;

// The parallelogram that a stamp fills, in pixels of art: its top left corner, and the two edges
// that leave it.
typedef struct Placement {
    SceneryPoint corner, across, down;
} Placement;

Canvas canvas_of_surface(SDL_Surface *surface, int x, int y, int shrink);

// `opacity` is that of one thing on the layer.
Tint tint_of_layer(const SceneryLayer *layer, float opacity);

void canvas_fill(Canvas *canvas, uint32_t colour);
void canvas_draw(Canvas *canvas, const Stamp *stamp, Placement placement, const Tint *tint);

// Whether it has been drawn over so many times that only a broken map could want more.
bool canvas_is_spent(const Canvas *canvas);
