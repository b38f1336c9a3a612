#include "tiptoe/view/layout.h"

static int within(int size, int room)
{
    return SDL_max(0, SDL_min(size, room));
}

SDL_Rect cut_left(SDL_Rect *area, int width)
{
    SDL_Rect strip = {area->x, area->y, within(width, area->w), area->h};
    area->x += strip.w;
    area->w -= strip.w;
    return strip;
}

SDL_Rect cut_right(SDL_Rect *area, int width)
{
    width = within(width, area->w);
    area->w -= width;
    return (SDL_Rect){area->x + area->w, area->y, width, area->h};
}

SDL_Rect cut_top(SDL_Rect *area, int height)
{
    SDL_Rect strip = {area->x, area->y, area->w, within(height, area->h)};
    area->y += strip.h;
    area->h -= strip.h;
    return strip;
}

SDL_Rect cut_bottom(SDL_Rect *area, int height)
{
    height = within(height, area->h);
    area->h -= height;
    return (SDL_Rect){area->x, area->y + area->h, area->w, height};
}

SDL_Rect rect_inset(SDL_Rect area, int margin_x, int margin_y)
{
    return (SDL_Rect){area.x + margin_x, area.y + margin_y, SDL_max(0, area.w - 2 * margin_x),
                      SDL_max(0, area.h - 2 * margin_y)};
}

SDL_Rect rect_centred(SDL_Rect area, int width, int height)
{
    width = within(width, area.w);
    height = within(height, area.h);
    return (SDL_Rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}

SDL_Rect rect_column(SDL_Rect area, int index, int count, int gap)
{
    int left = (area.w + gap) * index / count, right = (area.w + gap) * (index + 1) / count - gap;
    return (SDL_Rect){area.x + left, area.y, SDL_max(0, right - left), area.h};
}
