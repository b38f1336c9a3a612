// Works out how large a map is, and lays each layer's tile data out over it.
#include "model.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "attributes.h"
#include "tiptoe/base/memory.h"

// What the cells of all layers may take. The rest of a map's allowance is for playing it.
enum { SPARE_BYTES = 32 * MEGABYTE, BYTES_A_TILE = 48 };

// Tiles from (left, top) up to but not including (right, bottom).
typedef struct Bounds {
    int left, top, right, bottom;
} Bounds;

#define NO_BOUNDS ((Bounds){INT_MAX, INT_MAX, INT_MIN, INT_MIN})

// A <chunk> of an infinite map's layer, or the whole layer of a finite one.
typedef struct Chunk {
    TiledLayer *layer;
    Element *element;
    Bounds bounds;
    uint32_t *cells;
} Chunk;

static Bounds join(Bounds a, Bounds b)
{
    return (Bounds){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                    MAX(a.bottom, b.bottom)};
}

static int64_t area(Bounds bounds)
{
    return ((int64_t)bounds.right - bounds.left) * ((int64_t)bounds.bottom - bounds.top);
}

static Bounds read_bounds(Loading *loading, const Element *element, int width, int height)
{
    int left = attribute_offset(loading, element, "x");
    int top = attribute_offset(loading, element, "y");
    return (Bounds){
        left, top, left + (int)attribute_whole(loading, element, "width", 1, GRID_MAX_SIDE, width),
        top + (int)attribute_whole(loading, element, "height", 1, GRID_MAX_SIDE, height)};
}

static bool is_blank(const GString *text)
{
    return !text || strspn(text->str, " \t\r\n") == text->len;
}

static void find_chunks(Loading *loading, TiledLayer *layer, Bounds map, GArray *chunks)
{
    bool is_infinite = map.left > map.right;
    Element *data = element_child(layer->element, "data");
    Element *it = element_child(data, "chunk");
    if (!data && !is_infinite)
        loading_warn(loading, layer->element, "it has no tile data, so it is empty");
    if (data && !it && !(is_infinite && is_blank(data->text))) {
        Chunk chunk = {layer, data, read_bounds(loading, layer->element, map.right, map.bottom),
                       NULL};
        g_array_append_val(chunks, chunk);
    }
    for (; it; it = element_next(it)) {
        Chunk chunk = {layer, it, read_bounds(loading, it, 0, 0), NULL};
        g_array_append_val(chunks, chunk);
    }
}

static void check_memory(Loading *loading, const TiledMap *map, int64_t cell_count, Bounds bounds)
{
    int64_t tile_count = MIN(area(bounds), GRID_MAX_SIDE * GRID_MAX_SIDE);
    if (cell_count * (int64_t)sizeof(uint32_t) > SPARE_BYTES + BYTES_A_TILE * tile_count)
        loading_fail(loading, map->element, IO_ERROR_LIMIT,
                     "its tile layers pass the limit of %d MB and %d bytes a tile; merge some",
                     SPARE_BYTES / MEGABYTE, BYTES_A_TILE);
}

// All the sizes are added up first, since a little compressed data can stand for a great deal.
static void decode_chunks(Loading *loading, const TiledMap *map, GArray *chunks, Bounds declared)
{
    int64_t cell_count = 0;
    Bounds all = NO_BOUNDS;
    for (guint i = 0; i < chunks->len; i++) {
        cell_count += area(g_array_index(chunks, Chunk, i).bounds);
        all = join(all, g_array_index(chunks, Chunk, i).bounds);
    }
    if (chunks->len > 0)
        check_memory(loading, map, cell_count, declared.left > declared.right ? all : declared);
    for (guint i = 0; i < chunks->len && loading_ok(loading); i++) {
        Chunk *chunk = &g_array_index(chunks, Chunk, i);
        chunk->cells = cells_decode(loading, chunk->element, (size_t)area(chunk->bounds));
    }
}

static Bounds bounds_of_tiles(const Chunk *chunk)
{
    Bounds bounds = NO_BOUNDS;
    const uint32_t *cell = chunk->cells;
    for (int y = chunk->bounds.top; y < chunk->bounds.bottom; y++) {
        for (int x = chunk->bounds.left; x < chunk->bounds.right; x++) {
            if (*cell++ & CELL_ID)
                bounds = join(bounds, (Bounds){x, y, x + 1, y + 1});
        }
    }
    return bounds;
}

void extent_read_declared(Loading *loading, const Element *map, Scenery *scenery)
{
    scenery->width = (int)attribute_whole(loading, map, "width", 1, GRID_MAX_SIDE, 0);
    scenery->height = (int)attribute_whole(loading, map, "height", 1, GRID_MAX_SIDE, 0);
}

static Bounds declared_bounds(const Scenery *scenery)
{
    return (Bounds){0, 0, scenery->width, scenery->height};
}

static Bounds measure_infinite(Loading *loading, const TiledMap *map, const GArray *chunks)
{
    Bounds bounds = NO_BOUNDS;
    for (guint i = 0; i < chunks->len; i++)
        bounds = join(bounds, bounds_of_tiles(&g_array_index(chunks, Chunk, i)));
    if (bounds.left > bounds.right) {
        extent_read_declared(loading, map->element, map->scenery);
        return declared_bounds(map->scenery);
    }
    int width = bounds.right - bounds.left, height = bounds.bottom - bounds.top;
    if (width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        loading_fail(loading, map->element, IO_ERROR_LIMIT,
                     "its tiles spread over %d x %d, which passes the limit of %d tiles a side",
                     width, height, GRID_MAX_SIDE);
    return bounds;
}

static void lay_chunk(Chunk *chunk, Bounds map)
{
    uint32_t **cells = &chunk->layer->art.cells;
    Bounds from = chunk->bounds;
    if (!*cells && memcmp(&from, &map, sizeof map) == 0) {
        *cells = g_steal_pointer(&chunk->cells);
        return;
    }
    if (!*cells)
        *cells = memory_new((size_t)area(map), sizeof **cells);
    int left = MAX(from.left, map.left), right = MIN(from.right, map.right);
    for (int y = MAX(from.top, map.top); y < MIN(from.bottom, map.bottom) && left < right; y++)
        memcpy(*cells + (y - map.top) * (map.right - map.left) + (left - map.left),
               chunk->cells + (y - from.top) * (from.right - from.left) + (left - from.left),
               (size_t)(right - left) * sizeof **cells);
    g_clear_pointer(&chunk->cells, free);
}

static void lay_chunks(Loading *loading, TiledMap *map, GArray *chunks, Bounds bounds)
{
    int64_t layer_count = 0;
    for (guint i = 0; i < chunks->len; i++)
        layer_count += i == 0 || g_array_index(chunks, Chunk, i).layer !=
                                     g_array_index(chunks, Chunk, i - 1).layer;
    check_memory(loading, map, layer_count * area(bounds), bounds);
    for (guint i = 0; i < chunks->len && loading_ok(loading); i++)
        lay_chunk(&g_array_index(chunks, Chunk, i), bounds);

    map->scenery->width = bounds.right - bounds.left;
    map->scenery->height = bounds.bottom - bounds.top;
    for (guint i = 0; i < map->layers->len; i++) {
        SceneryLayer *art = &tiled_layer(map, i)->art;
        if (art->kind != LAYER_TILES) {
            art->offset.x -= (double)bounds.left * map->scenery->cell_width;
            art->offset.y -= (double)bounds.top * map->scenery->cell_height;
        }
    }
}

void extent_read_tiles(Loading *loading, TiledMap *map)
{
    bool is_infinite = attribute_truth(map->element, "infinite", false);
    Bounds bounds = is_infinite ? NO_BOUNDS : declared_bounds(map->scenery);
    g_autoptr(GArray) chunks = g_array_new(FALSE, FALSE, sizeof(Chunk));
    for (guint i = 0; i < map->layers->len; i++) {
        if (tiled_layer(map, i)->art.kind == LAYER_TILES)
            find_chunks(loading, tiled_layer(map, i), bounds, chunks);
    }
    decode_chunks(loading, map, chunks, bounds);
    if (is_infinite && loading_ok(loading))
        bounds = measure_infinite(loading, map, chunks);
    if (loading_ok(loading))
        lay_chunks(loading, map, chunks, bounds);
    for (guint i = 0; i < chunks->len; i++)
        free(g_array_index(chunks, Chunk, i).cells);
}
