// A still from the future: those near the hero, drawn in light, at the moment when a walk would go
// wrong. The one to blame is red, and is ringed where he stands now.
#pragma once

#include "canvas.h"
#include "props.h"

// Start from {0}.
typedef struct Ghosts {
    SDL_Texture *sheet; // the atlas in shades of light, made when first needed
} Ghosts;

void ghosts_drop_texture(Ghosts *ghosts);

// Draws nothing unless the frame has bad news.
void ghosts_draw(Ghosts *ghosts, Canvas *canvas, const Frame *frame, const Props *props);
