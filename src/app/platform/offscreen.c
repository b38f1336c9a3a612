#include "offscreen.h"

#include <SDL_image.h>

#include "tiptoe/io/files.h"

bool offscreen_open(Offscreen *picture, int width, int height, GError **error)
{
    *picture = (Offscreen){
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    SDL_Renderer *renderer = picture->surface ? SDL_CreateSoftwareRenderer(picture->surface) : NULL;
    if (display_open(&picture->display, renderer, NULL, error))
        return true;
    SDL_FreeSurface(picture->surface);
    return false;
}

void offscreen_close(Offscreen *picture)
{
    display_close(&picture->display);
    SDL_FreeSurface(picture->surface);
}

bool offscreen_save(const Offscreen *picture, const char *path, GError **error)
{
    SDL_RenderFlush(picture->display.renderer);
    return surface_save(picture->surface, path, error);
}

static size_t append_bytes(SDL_RWops *stream, const void *items, size_t size, size_t count)
{
    g_byte_array_append(stream->hidden.unknown.data1, items, (guint)(size * count));
    return count;
}

bool surface_save(SDL_Surface *surface, const char *path, GError **error)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = png};
    if (IMG_SavePNG_RW(surface, &stream, false) != 0)
        return fail_with_sdl_error(error, "cannot make a PNG");
    return file_write(path, png->data, png->len, error);
}
