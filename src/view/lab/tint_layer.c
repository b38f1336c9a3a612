#include "tint_layer.h"

#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/memory.h"

LabArt *lab_art_new(SDL_Renderer *renderer, Text *text)
{
    LabArt *art = memory_new(1, sizeof *art);
    art->renderer = renderer;
    art->text = text;
    return art;
}

void lab_art_reset(LabArt *art)
{
    if (art->texture)
        SDL_DestroyTexture(art->texture);
    *art = (LabArt){.renderer = art->renderer, .text = art->text};
}

void lab_art_free(LabArt *art)
{
    if (art)
        lab_art_reset(art);
    free(art);
}

static bool lock_texture(LabArt *art, TintLayer *layer)
{
    if (layer->box.w > art->texture_width || layer->box.h > art->texture_height) {
        int width = SDL_max(layer->box.w, art->texture_width);
        int height = SDL_max(layer->box.h, art->texture_height);
        lab_art_reset(art);
        art->texture = SDL_CreateTexture(art->renderer, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_STREAMING, width, height);
        art->texture_width = width;
        art->texture_height = height;
        SDL_SetTextureBlendMode(art->texture, SDL_BLENDMODE_BLEND);
    }
    void *pixels;
    int pitch;
    if (SDL_LockTexture(art->texture, &(SDL_Rect){0, 0, layer->box.w, layer->box.h}, &pixels,
                        &pitch))
        return false;
    layer->pixels = pixels;
    layer->pitch = pitch / (int)sizeof *layer->pixels;
    return true;
}

// The tiles under a row or a column of pixels. Tile `tiles[i]` ends before pixel `ends[i]`.
typedef struct TileRuns {
    int *tiles, *ends;
    int count;
} TileRuns;

static TileRuns runs_new(const Camera *camera, SDL_Rect box, bool across)
{
    int length = across ? box.w : box.h;
    TileRuns runs = {memory_new((size_t)length, sizeof(int)),
                     memory_new((size_t)length, sizeof(int)), 0};
    for (int i = 0; i < length; i++) {
        SDL_Point pixel = {box.x + (across ? i : 0), box.y + (across ? 0 : i)};
        Tile under = camera_tile_at(camera, pixel);
        int tile = SDL_max(0, across ? under.x : under.y);
        if (runs.count == 0 || runs.tiles[runs.count - 1] != tile)
            runs.tiles[runs.count++] = tile;
        runs.ends[runs.count - 1] = i + 1;
    }
    return runs;
}

static void runs_free(TileRuns *runs)
{
    free(runs->tiles);
    free(runs->ends);
}

bool tint_layer_begin(LabArt *art, const Camera *camera, TintRow *tint, const void *source,
                      TintLayer *layer)
{
    SDL_Rect map = camera_map_rect(camera);
    if (!SDL_IntersectRect(&map, &camera->viewport, &layer->box) || !lock_texture(art, layer))
        return false;
    TileRuns columns = runs_new(camera, layer->box, true),
             rows = runs_new(camera, layer->box, false);
    uint32_t *tints = memory_new((size_t)columns.count, sizeof *tints);
    for (int row = 0, y = 0; row < rows.count; row++) {
        tint(source, rows.tiles[row], columns.tiles, columns.count, tints);
        uint32_t *line = layer->pixels + y * layer->pitch;
        for (int column = 0, x = 0; column < columns.count; column++)
            for (int end = columns.ends[column]; x < end; x++)
                line[x] = tints[column];
        while (++y < rows.ends[row])
            memcpy(layer->pixels + y * layer->pitch, line, (size_t)layer->box.w * sizeof *line);
    }
    free(tints);
    runs_free(&columns);
    runs_free(&rows);
    return true;
}

void tint_layer_fill(const TintLayer *layer, SDL_Rect rect, uint32_t argb)
{
    SDL_Rect box = layer->box;
    int left = SDL_max(rect.x - box.x, 0), right = SDL_min(rect.x + rect.w - box.x, box.w);
    int top = SDL_max(rect.y - box.y, 0), bottom = SDL_min(rect.y + rect.h - box.y, box.h);
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            layer->pixels[y * layer->pitch + x] = argb;
}

void tint_layer_end(LabArt *art, const TintLayer *layer)
{
    SDL_UnlockTexture(art->texture);
    SDL_RenderCopy(art->renderer, art->texture, &(SDL_Rect){0, 0, layer->box.w, layer->box.h},
                   &layer->box);
}
