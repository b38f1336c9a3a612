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

TestView test_view_new(const MapFile *map, int width, int height)
{
    TestView shown = {.screen = new_surface(width, height)};
    shown.renderer = SDL_CreateSoftwareRenderer(shown.screen);
    shown.atlas = atlas_load(NULL, g_getenv("TIPTOE_DATA"));
    assert_non_null(shown.atlas);
    assert_non_null(map->scenery);
    shown.view = scenery_view_new(shown.renderer, shown.atlas, map->scenery, &map->level->grid);
    return shown;
}

void test_view_free(TestView *shown)
{
    scenery_view_free(shown->view);
    atlas_free(shown->atlas);
    SDL_DestroyRenderer(shown->renderer);
    SDL_FreeSurface(shown->screen);
}

SDL_Surface *paint_bare(const MapFile *map)
{
    TestView shown = test_view_new(map, 1, 1);
    SDL_Surface *picture = scenery_view_paint_map(shown.view);
    test_view_free(&shown);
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
