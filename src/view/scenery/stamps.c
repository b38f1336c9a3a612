#include "stamps.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "pixel.h"
#include "tiptoe/base/memory.h"

enum { REMEMBERED = 4096, MEAN_SAMPLES = 8 };

typedef struct Remembered {
    uint32_t id; // 0 for none
    int64_t since;
    Stamp stamp;
} Remembered;

struct Stamps {
    const Scenery *scenery;
    SDL_Surface **images; // NULL where missing
    Remembered remembered[REMEMBERED];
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

Stamps *stamps_new(const Scenery *scenery)
{
    Stamps *stamps = memory_new(1, sizeof *stamps);
    stamps->scenery = scenery;
    stamps->images = memory_new((size_t)scenery->image_count + 1, sizeof(SDL_Surface *));
    for (int i = 0; i < scenery->image_count; i++) {
        if (!scenery->images[i].bytes)
            continue; // the reader has warned of it
        stamps->images[i] = decode(&scenery->images[i]);
        if (!stamps->images[i])
            warn_of_broken(&scenery->images[i]);
    }
    return stamps;
}

void stamps_free(Stamps *stamps)
{
    for (int i = 0; i < stamps->scenery->image_count; i++)
        SDL_FreeSurface(stamps->images[i]);
    free(stamps->images);
    free(stamps);
}

static uint32_t mean_of(const Stamp *stamp)
{
    uint32_t sums[4] = {0}, mean = 0;
    for (int i = 0; i < MEAN_SAMPLES * MEAN_SAMPLES; i++) {
        int x = (2 * (i % MEAN_SAMPLES) + 1) * stamp->width / (2 * MEAN_SAMPLES);
        int y = (2 * (i / MEAN_SAMPLES) + 1) * stamp->height / (2 * MEAN_SAMPLES);
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += stamp->pixels[y * stamp->pitch + x] >> 8 * channel & 0xFF;
    }
    for (int channel = 0; channel < 4; channel++)
        mean |= sums[channel] / (MEAN_SAMPLES * MEAN_SAMPLES) << 8 * channel;
    return mean;
}

Stamp stamp_of_surface(const SDL_Surface *surface, SDL_Rect part)
{
    Stamp stamp = {
        .width = part.w, .height = part.h, .pitch = surface->pitch / 4, .until = INT64_MAX};
    if (!SDL_RectEmpty(&part))
        stamp.pixels = (const uint32_t *)surface->pixels + part.y * stamp.pitch + part.x;
    return stamp;
}

Stamp stamps_for_image(const Stamps *stamps, int image)
{
    const SDL_Surface *surface = stamps->images[image];
    if (!surface)
        return (Stamp){.is_missing = true, .until = INT64_MAX};
    return stamp_of_surface(surface, (SDL_Rect){0, 0, surface->w, surface->h});
}

Stamp stamps_for_tile(const Stamps *stamps, int tileset, uint32_t id, int64_t time)
{
    if (tileset < 0)
        return (Stamp){.is_missing = true, .until = INT64_MAX};
    const SceneryTileset *set = &stamps->scenery->tilesets[tileset];
    int64_t until = 0;
    SceneryRect part;
    int image =
        scenery_tile_source(stamps->scenery, set, scenery_frame_at(set, id, time, &until), &part);
    int holder = image == SCENERY_NO_IMAGE ? set->image : image;
    Stamp stamp = {.is_missing = holder != SCENERY_NO_IMAGE && !stamps->images[holder]};
    if (image != SCENERY_NO_IMAGE && !stamp.is_missing)
        stamp = stamp_of_surface(stamps->images[image],
                                 (SDL_Rect){part.x, part.y, part.width, part.height});
    SceneryRect own;
    if (scenery_tile_source(stamps->scenery, set, id, &own) == SCENERY_NO_IMAGE)
        own = part;
    stamp.size = (SceneryPoint){own.width, own.height};
    stamp.tileset = tileset;
    stamp.until = until;
    return stamp;
}

const Stamp *stamps_for_cell(Stamps *stamps, uint32_t cell, int64_t time)
{
    uint32_t id = cell & CELL_ID;
    Remembered *slot = &stamps->remembered[id % REMEMBERED];
    if (slot->id != id || time < slot->since || time >= slot->stamp.until) {
        int tileset = scenery_tileset_of(stamps->scenery, id);
        uint32_t first_id = tileset < 0 ? 0 : stamps->scenery->tilesets[tileset].first_id;
        Stamp stamp = stamps_for_tile(stamps, tileset, id - first_id, time);
        stamp.mean = stamp.pixels ? mean_of(&stamp) : 0;
        *slot = (Remembered){id, stamp.until == INT64_MAX ? 0 : time, stamp};
    }
    return &slot->stamp;
}
