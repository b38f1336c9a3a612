// Small marks built from rectangles, in pixels of art, so that they are as crisp as the sprites.
#pragma once

#include "canvas.h"

typedef enum Shape {
    SHAPE_SPECK,
    SHAPE_DOT,
    SHAPE_BEAD,
    SHAPE_HOLLOW,
    SHAPE_DIAMOND,
    SHAPE_CROSS,
    SHAPE_HATCH,
    SHAPE_BAR_ACROSS,
    SHAPE_BAR_UPRIGHT,
    SHAPE_RIPPLE,
} Shape;

void shape_draw(Canvas *canvas, Shape shape, SDL_Point middle, SDL_Color colour);

// With a dark edge, so that it reads on any ground.
void shape_draw_edged(Canvas *canvas, Shape shape, SDL_Point middle, SDL_Color colour);

// The four corners of a rectangle, with a dark edge.
void shape_brackets(Canvas *canvas, SDL_Rect rect, SDL_Color colour);

// A bold broken circle round whoever stands at `centre`.
void shape_hoop(Canvas *canvas, Position centre, SDL_Color colour);

// A dotted circle. The radius is in tiles.
void shape_ring(Canvas *canvas, Position centre, double radius, SDL_Color colour);

typedef struct TrailStyle {
    Shape shape; // on each tile
    SDL_Color colour;
    bool linked; // by a speck between tiles
    bool edged;
} TrailStyle;

// A route as a line of marks, on its tiles from index `first` up to but not including `past`.
void trail_draw(Canvas *canvas, const Route *route, int first, int past, TrailStyle style);
