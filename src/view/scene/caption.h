// A few words beside a tile, on whichever side hides least of what the player is looking at.
#pragma once

#include "canvas.h"

// `route` is the one to keep clear of, or NULL.
void caption_draw(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                  SDL_Color colour, const char *words);

// On a red plate.
void caption_draw_warning(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                          const char *words);
