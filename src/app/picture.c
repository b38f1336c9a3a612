#include "picture.h"

#include <SDL_image.h>

#include "tiptoe/io/files.h"

bool picture_open(Picture *picture, int width, int height, GError **error)
{
    *picture = (Picture){
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    SDL_Renderer *renderer = picture->surface ? SDL_CreateSoftwareRenderer(picture->surface) : NULL;
    if (stage_open(&picture->stage, renderer, NULL, error))
        return true;
    SDL_FreeSurface(picture->surface);
    return false;
}

void picture_close(Picture *picture)
{
    stage_close(&picture->stage);
    SDL_FreeSurface(picture->surface);
}

bool picture_save(const Picture *picture, const char *path, GError **error)
{
    SDL_RenderFlush(picture->stage.renderer);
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
