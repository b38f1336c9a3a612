// Places on the map, in tiles, and on the screen, in pixels.
#pragma once

#include "tiptoe/view/camera.h"

static inline Position position_of(Tile tile)
{
    return (Position){tile.x, tile.y};
}

static inline Position position_between(Position from, Position to, double share)
{
    return (Position){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline SDL_Point rect_middle(SDL_Rect rect)
{
    return (SDL_Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline SDL_Rect square_around(SDL_Point middle, int side)
{
    return (SDL_Rect){middle.x - side / 2, middle.y - side / 2, side, side};
}
