#include "tile_images.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "pixel.h"
#include "tiptoe/base/memory.h"

enum { CACHE_SLOTS = 4096, MEAN_SAMPLES = 8 };

typedef struct CacheSlot {
    uint32_t id; // 0 for none
    int64_t since;
    TilePixels picture;
} CacheSlot;

struct TileImages {
    const Scenery *scenery;
    SDL_Surface **surfaces; // NULL where missing
    CacheSlot cache[CACHE_SLOTS];
};

// SDL_PremultiplyAlpha rounds down, which would darken soft edges.
static void apply_key_and_alpha(SDL_Surface *surface, const SceneryImage *image)
{
    uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->h * (surface->pitch / 4); i++) {
        uint32_t alpha = pixels[i] >> 24;
        if (image->has_key && (pixels[i] & 0xFFFFFF) == image->key)
            pixels[i] = 0;
        else if (alpha != 0xFF)
            pixels[i] = pixel_multiplied(pixels[i], alpha, alpha, alpha);
    }
}

// For a grey PNG with a transparent shade, which optimisers like to write, SDL_image gives pairs of
// grey and alpha but labels them as RGB565. No other PNG comes with two bytes a pixel.
static SDL_Surface *convert_grey_pairs(const SDL_Surface *pairs)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, pairs->w, pairs->h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < pairs->h; y++) {
        const uint8_t *from = (const uint8_t *)pairs->pixels + y * pairs->pitch;
        uint32_t *to = (uint32_t *)surface->pixels + y * (surface->pitch / 4);
        for (int x = 0; x < pairs->w; x++, from += 2)
            to[x] = (uint32_t)from[1] << 24 | from[0] * 0x010101u;
    }
    return surface;
}

static SDL_Surface *decode(const SceneryImage *image)
{
    SDL_RWops *file = SDL_RWFromConstMem(image->bytes, (int)image->byte_count);
    bool is_png = IMG_isPNG(file);
    SDL_Surface *loaded = IMG_Load_RW(file, 1);
    SDL_Surface *surface = NULL;
    if (loaded && (loaded->w != image->width || loaded->h != image->height))
        SDL_SetError("its header gives another size");
    else if (loaded && is_png && loaded->format->BytesPerPixel == 2)
        surface = convert_grey_pairs(loaded);
    else if (loaded)
        surface = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    if (surface)
        apply_key_and_alpha(surface, image);
    return surface;
}

// The path is a stranger's text, which must not steer the terminal.
static void warn_of_broken(const SceneryImage *image)
{
    char *path = SDL_strdup(image->path);
    for (char *letter = path; letter && *letter; letter++) {
        if (!SDL_isprint((unsigned char)*letter))
            *letter = '?';
    }
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION,
                "the image %s is damaged, so built-in art stands in for it", path);
    SDL_free(path);
}

TileImages *tile_images_new(const Scenery *scenery)
{
    TileImages *images = memory_new(1, sizeof *images);
    images->scenery = scenery;
    images->surfaces = memory_new((size_t)scenery->image_count + 1, sizeof(SDL_Surface *));
    for (int i = 0; i < scenery->image_count; i++) {
        if (!scenery->images[i].bytes)
            continue; // the reader has warned of it
        images->surfaces[i] = decode(&scenery->images[i]);
        if (!images->surfaces[i])
            warn_of_broken(&scenery->images[i]);
    }
    return images;
}

void tile_images_free(TileImages *images)
{
    for (int i = 0; i < images->scenery->image_count; i++)
        SDL_FreeSurface(images->surfaces[i]);
    free(images->surfaces);
    free(images);
}

static uint32_t mean_of(const TilePixels *picture)
{
    uint32_t sums[4] = {0}, mean = 0;
    for (int i = 0; i < MEAN_SAMPLES * MEAN_SAMPLES; i++) {
        int x = (2 * (i % MEAN_SAMPLES) + 1) * picture->width / (2 * MEAN_SAMPLES);
        int y = (2 * (i / MEAN_SAMPLES) + 1) * picture->height / (2 * MEAN_SAMPLES);
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += picture->pixels[y * picture->pitch + x] >> 8 * channel & 0xFF;
    }
    for (int channel = 0; channel < 4; channel++)
        mean |= sums[channel] / (MEAN_SAMPLES * MEAN_SAMPLES) << 8 * channel;
    return mean;
}

TilePixels tile_image_of_surface(const SDL_Surface *surface, SDL_Rect part)
{
    TilePixels picture = {
        .width = part.w, .height = part.h, .pitch = surface->pitch / 4, .until = INT64_MAX};
    if (!SDL_RectEmpty(&part))
        picture.pixels = (const uint32_t *)surface->pixels + part.y * picture.pitch + part.x;
    return picture;
}

TilePixels tile_images_for_image(const TileImages *images, int image)
{
    const SDL_Surface *surface = images->surfaces[image];
    if (!surface)
        return (TilePixels){.is_missing = true, .until = INT64_MAX};
    return tile_image_of_surface(surface, (SDL_Rect){0, 0, surface->w, surface->h});
}

TilePixels tile_images_for_tile(const TileImages *images, int tileset, uint32_t id, int64_t time)
{
    if (tileset < 0)
        return (TilePixels){.is_missing = true, .until = INT64_MAX};
    const SceneryTileset *set = &images->scenery->tilesets[tileset];
    int64_t until = 0;
    SceneryRect part;
    int image =
        scenery_tile_source(images->scenery, set, scenery_frame_at(set, id, time, &until), &part);
    int holder = image == SCENERY_NO_IMAGE ? set->image : image;
    TilePixels picture = {.is_missing = holder != SCENERY_NO_IMAGE && !images->surfaces[holder]};
    if (image != SCENERY_NO_IMAGE && !picture.is_missing)
        picture = tile_image_of_surface(images->surfaces[image],
                                        (SDL_Rect){part.x, part.y, part.width, part.height});
    SceneryRect own;
    if (scenery_tile_source(images->scenery, set, id, &own) == SCENERY_NO_IMAGE)
        own = part;
    picture.size = (SceneryPoint){own.width, own.height};
    picture.tileset = tileset;
    picture.until = until;
    return picture;
}

const TilePixels *tile_images_for_cell(TileImages *images, uint32_t cell, int64_t time)
{
    uint32_t id = cell & CELL_ID;
    CacheSlot *slot = &images->cache[id % CACHE_SLOTS];
    if (slot->id != id || time < slot->since || time >= slot->picture.until) {
        int tileset = scenery_tileset_of(images->scenery, id);
        uint32_t first_id = tileset < 0 ? 0 : images->scenery->tilesets[tileset].first_id;
        TilePixels picture = tile_images_for_tile(images, tileset, id - first_id, time);
        picture.mean = picture.pixels ? mean_of(&picture) : 0;
        *slot = (CacheSlot){id, picture.until == INT64_MAX ? 0 : time, picture};
    }
    return &slot->picture;
}
