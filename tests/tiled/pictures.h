// Making images for a test's tilesets, and looking at what is drawn from them.
#pragma once

#include "tiptoe/io/map_file.h"
#include "tiptoe/view/scenery_view.h"

// The colour that write_image gives a pixel. It tells where the pixel came from.
#define INK(shade, x, y) (0xFF000000u | (shade) << 16 | (x) << 8 | (y))

void write_image(const char *path, int width, int height, uint32_t shade);

// A map's view, with a software renderer that draws on `screen`.
typedef struct TestView {
    SDL_Surface *screen;
    SDL_Renderer *renderer;
    Atlas *atlas;
    SceneryView *view;
} TestView;

TestView test_view_new(const MapFile *map, int width, int height);
void test_view_free(TestView *shown);

// What `render --bare` gives.
SDL_Surface *paint_bare(const MapFile *map);

uint32_t pixel_at(const SDL_Surface *surface, int x, int y);

// The share of pixels that are within `slack` of a file's in each channel. 0 if the sizes differ.
double share_alike(const SDL_Surface *surface, const char *path, int slack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_Surface, SDL_FreeSurface)
