// Laying out by cutting rectangles: take a strip off one side, and go on with what is left. No
// result has a negative size, however small the window.
#pragma once

#include <SDL.h>

// Each returns the strip, and shrinks `*area`.
SDL_Rect cut_left(SDL_Rect *area, int width);
SDL_Rect cut_right(SDL_Rect *area, int width);
SDL_Rect cut_top(SDL_Rect *area, int height);
SDL_Rect cut_bottom(SDL_Rect *area, int height);

// A negative margin grows it.
SDL_Rect rect_inset(SDL_Rect area, int margin_x, int margin_y);

// In the middle of `area`, and no larger than it.
SDL_Rect rect_centred(SDL_Rect area, int width, int height);

// One of `count` equal columns with `gap` between them.
SDL_Rect rect_column(SDL_Rect area, int index, int count, int gap);

static inline SDL_Point rect_middle(SDL_Rect rect)
{
    return (SDL_Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline SDL_Rect square_around(SDL_Point middle, int side)
{
    return (SDL_Rect){middle.x - side / 2, middle.y - side / 2, side, side};
}
