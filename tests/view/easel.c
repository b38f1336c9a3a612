#include "easel.h"

Easel easel_open(int width, int height)
{
    Easel easel = {0};
    easel.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    assert_non_null(SDL_getenv("TIPTOE_DATA"));
    easel.atlas = atlas_load(easel.renderer, SDL_getenv("TIPTOE_DATA"));
    assert_non_null(easel.atlas);
    return easel;
}

void easel_close(Easel *easel)
{
    atlas_free(easel->atlas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
}
