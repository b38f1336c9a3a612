#include "tiptoe/view/chunk_cache.h"

#include <math.h>
#include <stdlib.h>

#include "tiptoe/base/memory.h"

enum {
    PAINTING_MICROSECONDS = 1000, // for each draw
    LOOK_AHEAD = 32,              // chunk pixels past the viewport, painted when there is time
};

typedef struct ChunkKey {
    int column, row, shrink;
} ChunkKey;

typedef struct Chunk {
    ChunkKey key;
    bool painted, stale;
    ChunkContent content;
    SDL_Rect solid;       // the part that is not transparent
    SDL_Texture *texture; // made when first needed, and kept for the slot's later chunks
} Chunk;

// The slots are a grid just larger than the viewport, indexed by column and row modulo its size. So
// a chunk finds its slot without a search, and takes it from one that has scrolled out of sight.
struct ChunkCache {
    SDL_Renderer *renderer;
    bool opaque;
    ChunkPainter *paint;
    void *context;
    SDL_Surface *surface;
    Chunk *slots;
    int columns, rows;
    uint64_t deadline; // of this draw's painting, on the performance counter
    bool behind;
};

// How chunks lie on the screen for one camera.
typedef struct ChunkLayout {
    SDL_Rect viewport;
    SDL_Point origin;
    double scale; // screen pixels for each pixel of a chunk; more than 1/2
    int shrink;
} ChunkLayout;

// A run of a chunk's pixels along one axis, and where it goes on screen.
typedef struct Strip {
    int from, length, to, to_length;
} Strip;

ChunkCache *chunk_cache_new(SDL_Renderer *renderer, bool opaque, ChunkPainter *paint, void *context)
{
    ChunkCache *cache = memory_new(1, sizeof *cache);
    *cache =
        (ChunkCache){.renderer = renderer, .opaque = opaque, .paint = paint, .context = context};
    cache->surface =
        SDL_CreateRGBSurfaceWithFormat(0, CHUNK_SIDE, CHUNK_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    return cache;
}

void chunk_cache_reset(ChunkCache *cache)
{
    for (int i = 0; i < cache->columns * cache->rows; i++)
        if (cache->slots[i].texture)
            SDL_DestroyTexture(cache->slots[i].texture);
    free(cache->slots);
    cache->slots = NULL;
    cache->columns = cache->rows = 0;
}

void chunk_cache_free(ChunkCache *cache)
{
    if (!cache)
        return;
    chunk_cache_reset(cache);
    SDL_FreeSurface(cache->surface);
    free(cache);
}

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static Chunk *slot_of(const ChunkCache *cache, ChunkKey key)
{
    return &cache->slots[wrap(key.row, cache->rows) * cache->columns +
                         wrap(key.column, cache->columns)];
}

static bool holds(const Chunk *chunk, ChunkKey key)
{
    return chunk->painted && chunk->key.column == key.column && chunk->key.row == key.row &&
           chunk->key.shrink == key.shrink;
}

// Grows the grid of slots until no two chunks near the viewport share a slot, keeping what it can.
static void make_room(ChunkCache *cache, const ChunkLayout *layout)
{
    int columns = ((int)ceil(layout->viewport.w / layout->scale) + 2 * LOOK_AHEAD) / CHUNK_SIDE + 2;
    int rows = ((int)ceil(layout->viewport.h / layout->scale) + 2 * LOOK_AHEAD) / CHUNK_SIDE + 2;
    if (columns <= cache->columns && rows <= cache->rows)
        return;
    ChunkCache old = *cache;
    cache->columns = SDL_max(columns, old.columns);
    cache->rows = SDL_max(rows, old.rows);
    cache->slots = memory_new((size_t)cache->columns * (size_t)cache->rows, sizeof(Chunk));
    for (int i = 0; i < old.columns * old.rows; i++) {
        Chunk *slot = slot_of(cache, old.slots[i].key);
        if (old.slots[i].painted && !slot->painted) {
            *slot = old.slots[i];
            old.slots[i].texture = NULL;
        }
    }
    chunk_cache_reset(&old);
}

static SDL_Rect solid_part(const SDL_Surface *surface)
{
    int left = CHUNK_SIDE, top = CHUNK_SIDE, right = 0, bottom = 0;
    const uint32_t *pixels = surface->pixels;
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int x = 0; x < CHUNK_SIDE; x++)
            if (pixels[y * CHUNK_SIDE + x] >> 24) {
                left = SDL_min(left, x);
                right = SDL_max(right, x + 1);
                top = SDL_min(top, y);
                bottom = y + 1;
            }
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static void upload(const ChunkCache *cache, Chunk *chunk)
{
    if (!chunk->texture) {
        uint32_t format = cache->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
        chunk->texture = SDL_CreateTexture(cache->renderer, format, SDL_TEXTUREACCESS_STATIC,
                                           CHUNK_SIDE, CHUNK_SIDE);
        SDL_SetTextureScaleMode(chunk->texture, SDL_ScaleModeNearest);
        SDL_SetTextureBlendMode(chunk->texture,
                                cache->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    }
    SDL_UpdateTexture(chunk->texture, NULL, cache->surface->pixels, cache->surface->pitch);
    chunk->solid =
        cache->opaque ? (SDL_Rect){0, 0, CHUNK_SIDE, CHUNK_SIDE} : solid_part(cache->surface);
}

static void paint_chunk(ChunkCache *cache, ChunkKey key, bool hurried)
{
    int side = CHUNK_SIDE << key.shrink;
    ChunkJob job = {cache->surface, key.column * side, key.row * side, key.shrink, hurried};
    SDL_FillRect(cache->surface, NULL, 0);
    Chunk *chunk = slot_of(cache, key);
    *chunk = (Chunk){.key = key, .painted = true, .stale = hurried, .texture = chunk->texture};
    chunk->content = cache->paint(cache->context, &job);
    if (chunk->content != CHUNK_EMPTY)
        upload(cache, chunk);
}

static bool has_time(const ChunkCache *cache)
{
    return SDL_GetPerformanceCounter() < cache->deadline;
}

// The chunks that the viewport touches when it is `margin` chunk pixels wider on each side.
static TileRange chunks_near(const ChunkLayout *layout, int margin)
{
    double side = CHUNK_SIDE * layout->scale;
    int left = layout->viewport.x - layout->origin.x;
    int top = layout->viewport.y - layout->origin.y;
    double extra = margin * layout->scale;
    return (TileRange){(int)floor((left - extra) / side), (int)floor((top - extra) / side),
                       (int)ceil((left + layout->viewport.w + extra) / side),
                       (int)ceil((top + layout->viewport.h + extra) / side)};
}

typedef enum PaintPass { FILL_GAPS, REFRESH, FILL_AHEAD } PaintPass;

static void paint_chunks(ChunkCache *cache, const ChunkLayout *layout, PaintPass pass)
{
    TileRange range = chunks_near(layout, pass == FILL_AHEAD ? LOOK_AHEAD : 0);
    for (int row = range.top; row < range.bottom; row++)
        for (int column = range.left; column < range.right; column++) {
            ChunkKey key = {column, row, layout->shrink};
            const Chunk *chunk = slot_of(cache, key);
            bool wanted = pass == REFRESH ? chunk->stale : !holds(chunk, key);
            if (wanted && has_time(cache))
                paint_chunk(cache, key, false);
            else if (wanted && pass == FILL_GAPS)
                paint_chunk(cache, key, true);
        }
}

// A chunk along one axis.
typedef struct ChunkAxis {
    int origin, view_start, view_length; // on screen
    int chunk_start;                     // in chunk pixels from the map's edge
    int solid_start, solid_length;       // within the chunk
} ChunkAxis;

// Cuts what shows into at most three strips, so that a pixel of the chunk that is only partly in
// view has a strip to itself. Left to SDL's software renderer, clipping a scaled copy is slow or
// shifts its pixels. Edges are rounded up, as the camera's are.
static int cut_strips(ChunkAxis axis, double scale, Strip strips[3])
{
    int start = axis.chunk_start + axis.solid_start, past = start + axis.solid_length, count = 0;
    int first = SDL_max((int)ceil(start * scale), axis.view_start - axis.origin);
    int end = SDL_min((int)ceil(past * scale), axis.view_start + axis.view_length - axis.origin);
    while (first < end) {
        int from = (int)floor(first / scale), until = SDL_min((int)floor(end / scale), past);
        if (ceil(from * scale) < first || until <= from)
            until = from + 1;
        int next = SDL_clamp((int)ceil(until * scale), first + 1, end);
        strips[count++] =
            (Strip){from - axis.chunk_start, until - from, axis.origin + first, next - first};
        first = next;
    }
    return count;
}

static void draw_chunk(const ChunkCache *cache, const ChunkLayout *layout, const Chunk *chunk)
{
    SDL_Rect view = layout->viewport, solid = chunk->solid;
    Strip across[3], down[3];
    int across_count = cut_strips((ChunkAxis){layout->origin.x, view.x, view.w,
                                              chunk->key.column * CHUNK_SIDE, solid.x, solid.w},
                                  layout->scale, across);
    int down_count = cut_strips((ChunkAxis){layout->origin.y, view.y, view.h,
                                            chunk->key.row * CHUNK_SIDE, solid.y, solid.h},
                                layout->scale, down);
    for (const Strip *y = down; y < down + down_count; y++)
        for (const Strip *x = across; x < across + across_count; x++)
            SDL_RenderCopy(cache->renderer, chunk->texture,
                           &(SDL_Rect){x->from, y->from, x->length, y->length},
                           &(SDL_Rect){x->to, y->to, x->to_length, y->to_length});
}

void chunk_cache_draw(ChunkCache *cache, const Camera *camera)
{
    if (SDL_RectEmpty(&camera->viewport))
        return;
    int shrink = SDL_max(ilogb(1 / camera->zoom), 0);
    ChunkLayout layout = {.viewport = camera->viewport,
                          .origin = camera_origin(camera),
                          .scale = ldexp(camera->zoom, shrink),
                          .shrink = shrink};
    uint64_t deadline = SDL_GetPerformanceCounter() +
                        SDL_GetPerformanceFrequency() * PAINTING_MICROSECONDS / 1000000;
    cache->deadline = cache->slots ? deadline : UINT64_MAX;
    make_room(cache, &layout);
    paint_chunks(cache, &layout, FILL_GAPS);
    paint_chunks(cache, &layout, REFRESH);
    cache->deadline = deadline;
    paint_chunks(cache, &layout, FILL_AHEAD);

    cache->behind = false;
    TileRange range = chunks_near(&layout, 0);
    for (int row = range.top; row < range.bottom; row++)
        for (int column = range.left; column < range.right; column++) {
            const Chunk *chunk = slot_of(cache, (ChunkKey){column, row, layout.shrink});
            draw_chunk(cache, &layout, chunk);
            cache->behind |= chunk->stale;
        }
}

bool chunk_cache_is_behind(const ChunkCache *cache)
{
    return cache->behind;
}

void chunk_cache_invalidate(ChunkCache *cache, SDL_Rect area)
{
    for (int i = 0; i < cache->columns * cache->rows; i++) {
        ChunkKey key = cache->slots[i].key;
        int side = CHUNK_SIDE << key.shrink;
        SDL_Rect covered = {key.column * side, key.row * side, side, side};
        cache->slots[i].stale |= SDL_HasIntersection(&covered, &area);
    }
}

void chunk_cache_animate(ChunkCache *cache)
{
    for (int i = 0; i < cache->columns * cache->rows; i++)
        cache->slots[i].stale |= cache->slots[i].content == CHUNK_ANIMATED;
}

size_t chunk_cache_bytes(const ChunkCache *cache)
{
    size_t textures = 0;
    for (int i = 0; i < cache->columns * cache->rows; i++)
        textures += cache->slots[i].texture != NULL;
    return textures * CHUNK_SIDE * CHUNK_SIDE * 4;
}
