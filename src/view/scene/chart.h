// The minimap's picture of the ground, which is kept until the level or the minimap's size changes.
#pragma once

#include "ground.h"

// Start from {0}.
typedef struct Chart {
    SDL_Texture *texture;
    int width, height;
} Chart;

// It is painted again when next needed.
void chart_forget(Chart *chart);

// The whole minimap: the ground, what stands on it, and the camera's view.
void chart_draw(Chart *chart, Canvas *canvas, const Frame *frame, const Ground *ground);
