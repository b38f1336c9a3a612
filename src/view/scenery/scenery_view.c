#include "tiptoe/view/scenery_view.h"

#include <stdlib.h>

#include "compose.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/view/chunk_cache.h"
#include "tiptoe/view/palette.h"

struct SceneryView {
    const Scenery *scenery;
    Composer *composer;
    ChunkCache *below;
    ChunkCache *above; // NULL if no layer covers the actors
    bool is_far;       // in the latest frame
    Bitmap overview;   // has no pixels until a tile's colour is asked for
    int64_t time;
    int64_t next_change; // of any chunk that has been painted
};

// What shows where the map has no tile.
static uint32_t ground_of(const Scenery *scenery)
{
    return scenery->background >> 24 ? scenery->background | 0xFF000000u : pixel_of(COLOUR_NIGHT);
}

// Zoomed out this far, nothing is animated and nothing covers the actors, who are hard enough to
// find. That also saves blending a second picture over the whole screen.
static bool is_far(const Scenery *scenery, double zoom)
{
    enum { LEAST_NEAR_CELL = 8 }; // in pixels
    return zoom < 1 && scenery->cell_width * zoom < LEAST_NEAR_CELL;
}

// The part of a chunk that is on the map. The art is cut off there, as in the exported picture.
static Bitmap bitmap_on_map(const Scenery *scenery, const ChunkJob *job)
{
    Bitmap bitmap = bitmap_of_surface(job->surface, job->x, job->y, job->shrink);
    SDL_Rect part = {0, 0, bitmap.width, bitmap.height};
    SDL_Rect map = {(int)(-job->x * bitmap.scale), (int)(-job->y * bitmap.scale),
                    (int)SDL_ceil(scenery->width * scenery->cell_width * bitmap.scale),
                    (int)SDL_ceil(scenery->height * scenery->cell_height * bitmap.scale)};
    if (!SDL_IntersectRect(&part, &map, &part))
        return (Bitmap){0};
    bitmap.pixels += part.y * bitmap.pitch + part.x;
    bitmap.x += (int)(part.x / bitmap.scale);
    bitmap.y += (int)(part.y / bitmap.scale);
    bitmap.width = part.w;
    bitmap.height = part.h;
    return bitmap;
}

static ChunkContent paint(SceneryView *view, Bitmap *bitmap, LayerSet layers)
{
    int64_t until = composer_paint(view->composer, bitmap, layers, view->time, false);
    view->next_change = SDL_min(view->next_change, until);
    return until == INT64_MAX ? CHUNK_STILL : CHUNK_ANIMATED;
}

// A small picture in flat colours, enlarged. A whole screen of these fits in a frame.
static void paint_roughly(SceneryView *view, Bitmap *bitmap)
{
    enum { BLOCK = 8, SIDE = CHUNK_SIDE / BLOCK };
    uint32_t pixels[SIDE * SIDE];
    Bitmap small = {pixels, SIDE, SIDE, SIDE, bitmap->x, bitmap->y, bitmap->scale / BLOCK, 0};
    bitmap_fill(&small, ground_of(view->scenery));
    composer_paint(view->composer, &small, LAYERS_BOTH, view->time, true);
    for (int y = 0; y < bitmap->height; y++) {
        uint32_t *row = bitmap->pixels + y * bitmap->pitch;
        if (y % BLOCK != 0)
            SDL_memcpy(row, row - bitmap->pitch, (size_t)bitmap->width * sizeof *row);
        for (int x = 0; y % BLOCK == 0 && x < bitmap->width; x++)
            row[x] = pixels[y / BLOCK * SIDE + x / BLOCK];
    }
}

static ChunkContent paint_below(void *context, const ChunkJob *job)
{
    SceneryView *view = context;
    Bitmap bitmap = bitmap_on_map(view->scenery, job);
    if (bitmap.width < job->surface->w || bitmap.height < job->surface->h)
        SDL_FillRect(job->surface, NULL, pixel_of(COLOUR_VOID));
    if (!bitmap.pixels)
        return CHUNK_STILL;
    if (job->hurried) {
        paint_roughly(view, &bitmap);
        return CHUNK_STILL;
    }
    bitmap_fill(&bitmap, ground_of(view->scenery));
    return paint(view, &bitmap, is_far(view->scenery, bitmap.scale) ? LAYERS_BOTH : LAYERS_BELOW);
}

static ChunkContent paint_above(void *context, const ChunkJob *job)
{
    SceneryView *view = context;
    Bitmap bitmap = bitmap_on_map(view->scenery, job);
    if (!bitmap.pixels || job->hurried)
        return CHUNK_EMPTY;
    ChunkContent content = paint(view, &bitmap, LAYERS_ABOVE);
    return content == CHUNK_STILL && bitmap.drawn == 0 ? CHUNK_EMPTY : content;
}

SceneryView *scenery_view_new(SDL_Renderer *renderer, const Atlas *atlas, const Scenery *scenery,
                              const Grid *grid)
{
    SceneryView *view = memory_new(1, sizeof *view);
    *view = (SceneryView){.scenery = scenery,
                          .composer = composer_new(scenery, atlas, grid),
                          .next_change = INT64_MAX};
    if (!renderer)
        return view;
    view->below = chunk_cache_new(renderer, true, paint_below, view);
    for (int i = 0; i < scenery->layer_count && !view->above; i++) {
        if (scenery->layers[i].covers_actors)
            view->above = chunk_cache_new(renderer, false, paint_above, view);
    }
    return view;
}

static void for_each_cache(SceneryView *view, void (*act)(ChunkCache *cache))
{
    if (view->below)
        act(view->below);
    if (view->above)
        act(view->above);
}

void scenery_view_free(SceneryView *view)
{
    if (!view)
        return;
    for_each_cache(view, chunk_cache_free);
    free(view->overview.pixels);
    composer_free(view->composer);
    free(view);
}

void scenery_view_reset(SceneryView *view)
{
    for_each_cache(view, chunk_cache_reset);
}

SDL_Point scenery_view_cell(const SceneryView *view)
{
    return (SDL_Point){view->scenery->cell_width, view->scenery->cell_height};
}

// The animation's clock stops while chunks are waiting to be painted. Otherwise, on a screen full
// of animated tiles, the same chunks would be repainted each frame and the others never.
static void advance_time(SceneryView *view, int64_t time)
{
    if (scenery_view_is_behind(view) || view->is_far)
        return;
    if (time >= view->next_change || time < view->time) {
        view->next_change = INT64_MAX;
        for_each_cache(view, chunk_cache_animate);
    }
    view->time = time;
}

void scenery_view_draw_below(SceneryView *view, const Camera *camera, uint32_t milliseconds)
{
    view->is_far = is_far(view->scenery, camera->zoom);
    advance_time(view, milliseconds);
    chunk_cache_draw(view->below, camera);
}

void scenery_view_draw_above(SceneryView *view, const Camera *camera)
{
    if (view->above && !view->is_far)
        chunk_cache_draw(view->above, camera);
}

bool scenery_view_covers(SceneryView *view, Position position)
{
    enum { SIDE = 8, HALF_OPAQUE = 0x80 };
    if (!view->above || view->is_far)
        return false;
    const Scenery *scenery = view->scenery;
    uint32_t pixels[SIDE * SIDE] = {0};
    double scale = SDL_min(1, (double)SIDE / SDL_max(scenery->cell_width, scenery->cell_height));
    Bitmap cell = {.pixels = pixels,
                   .width = SDL_max((int)(scenery->cell_width * scale), 1),
                   .height = SDL_max((int)(scenery->cell_height * scale), 1),
                   .pitch = SIDE,
                   .x = (int)(position.x * scenery->cell_width),
                   .y = (int)(position.y * scenery->cell_height),
                   .scale = scale};
    composer_paint(view->composer, &cell, LAYERS_ABOVE, view->time, false);
    int hidden = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        hidden += pixels[i] >> 24 >= HALF_OPAQUE;
    return 3 * hidden >= cell.width * cell.height;
}

bool scenery_view_is_behind(const SceneryView *view)
{
    return chunk_cache_is_behind(view->below) ||
           (view->above && !view->is_far && chunk_cache_is_behind(view->above));
}

// The whole map at a pixel a tile, or less if that would be larger than any minimap.
static Bitmap paint_overview(SceneryView *view)
{
    const double most_side = 384;
    const Scenery *scenery = view->scenery;
    int width = scenery->width * scenery->cell_width,
        height = scenery->height * scenery->cell_height;
    double scale = SDL_min(1.0 / SDL_min(scenery->cell_width, scenery->cell_height),
                           most_side / SDL_max(width, height));
    Bitmap bitmap = {.width = (int)SDL_ceil(width * scale),
                     .height = (int)SDL_ceil(height * scale),
                     .scale = scale};
    bitmap.pitch = bitmap.width;
    bitmap.pixels = memory_new((size_t)bitmap.width * (size_t)bitmap.height, sizeof *bitmap.pixels);
    bitmap_fill(&bitmap, ground_of(scenery));
    composer_paint(view->composer, &bitmap, LAYERS_BOTH, 0, false);
    return bitmap;
}

SDL_Color scenery_view_colour(SceneryView *view, Tile tile)
{
    if (!view->overview.pixels)
        view->overview = paint_overview(view);
    int x = (int)((tile.x + 0.5) * view->scenery->cell_width * view->overview.scale);
    int y = (int)((tile.y + 0.5) * view->scenery->cell_height * view->overview.scale);
    uint32_t pixel = view->overview.pixels[y * view->overview.pitch + x];
    return (SDL_Color){(Uint8)(pixel >> 16), (Uint8)(pixel >> 8), (Uint8)pixel, 0xFF};
}

SDL_Surface *scenery_view_paint_map(SceneryView *view)
{
    const Scenery *scenery = view->scenery;
    int width = scenery->width * scenery->cell_width;
    int height = scenery->height * scenery->cell_height;
    if (width > SCENERY_MAX_IMAGE_SIDE || height > SCENERY_MAX_IMAGE_SIDE) {
        SDL_SetError("the picture would be %d x %d, which passes the limit of %d pixels a side",
                     width, height, SCENERY_MAX_IMAGE_SIDE);
        return NULL;
    }
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return NULL;
    Bitmap bitmap = bitmap_of_surface(surface, 0, 0, 0);
    composer_paint(view->composer, &bitmap, LAYERS_ALL, 0, false);
    return surface;
}
