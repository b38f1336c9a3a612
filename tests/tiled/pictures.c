#include "pictures.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "support/unit.h"

static SDL_Surface *new_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

void write_image(const char *path, int width, int height, uint32_t shade)
{
    g_autoptr(SDL_Surface) surface = new_surface(width, height);
    for (int i = 0; i < width * height; i++)
        ((uint32_t *)surface->pixels)[i] = INK(shade, (uint32_t)(i % width), (uint32_t)(i / width));
    assert_int_equal(IMG_SavePNG(surface, path), 0);
}

Easel easel_new(const MapFile *map, int width, int height)
{
    Easel easel = {.screen = new_surface(width, height)};
    easel.renderer = SDL_CreateSoftwareRenderer(easel.screen);
    easel.atlas = atlas_load(NULL, g_getenv("TIPTOE_DATA"));
    assert_non_null(easel.atlas);
    assert_non_null(map->scenery);
    easel.view = scenery_view_new(easel.renderer, easel.atlas, map->scenery, &map->level->grid);
    return easel;
}

void easel_free(Easel *easel)
{
    scenery_view_free(easel->view);
    atlas_free(easel->atlas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->screen);
}

SDL_Surface *paint_bare(const MapFile *map)
{
    Easel easel = easel_new(map, 1, 1);
    SDL_Surface *picture = scenery_view_paint_map(easel.view);
    easel_free(&easel);
    assert_non_null(picture);
    return picture;
}

uint32_t pixel_at(const SDL_Surface *surface, int x, int y)
{
    return ((const uint32_t *)surface->pixels)[y * (surface->pitch / 4) + x];
}

static bool are_alike(uint32_t a, uint32_t b, int slack)
{
    for (int shift = 0; shift < 32 && a != b && (a | b) >> 24; shift += 8) {
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > slack)
            return false;
    }
    return true;
}

double share_alike(const SDL_Surface *surface, const char *path, int slack)
{
    g_autoptr(SDL_Surface) file = IMG_Load(path);
    g_autoptr(SDL_Surface) other = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!other || other->w != surface->w || other->h != surface->h)
        return 0;
    int alike = 0;
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++)
            alike += are_alike(pixel_at(surface, x, y), pixel_at(other, x, y), slack);
    }
    return (double)alike / (surface->w * surface->h);
}
