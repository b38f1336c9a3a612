// A route as a line of marks, at a cost that follows what is on screen.
#pragma once

#include "shapes.h"

typedef struct TrailStyle {
    Shape shape; // on each tile
    SDL_Color colour;
    bool linked; // by a speck between tiles
    bool edged;
} TrailStyle;

// Marks the tiles from index `first` up to but not including `past`.
void trail_draw(Canvas *canvas, const Route *route, int first, int past, TrailStyle style);
