// The parts of a search's picture that the screen and paper share.
#pragma once

#include "tint_layer.h"
#include "tiptoe/view/layout.h"

void fill_outline(const TintLayer *layer, SDL_Rect box, int width, uint32_t argb);

// Where the middle of the arrow goes, on the tile drawn at `box`.
SDL_Point arrow_place(SDL_Rect box);
