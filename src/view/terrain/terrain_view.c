#include "tiptoe/view/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "painter.h"
#include "tiptoe/base/memory.h"

enum {
    PHASE_MILLISECONDS = 140,
    PHASE_COUNT = 1 << 20,
    TILES_CHECKED_A_FRAME = 512 * 1024,
    FINEST_FLAT = 2, // the shrink from which a tile is too small for its art
};

struct TerrainView {
    const Atlas *atlas;
    ChunkCache *cache;
    Painter painter;
    TerrainSeed seed;
    Grid shown;   // our own copy, which edits are noticed against
    int next_row; // where the last look for edits stopped
};

Sprite terrain_sprite(const Atlas *atlas, Terrain terrain)
{
    static const char *const NAMES[TERRAIN_COUNT] = {
        [TERRAIN_FLOOR] = "tile.floor",         [TERRAIN_WALL] = "tile.wall",
        [TERRAIN_SHALLOW] = "tile.shallow",     [TERRAIN_DEEP] = "tile.deep",
        [TERRAIN_GRASS] = "tile.grass",         [TERRAIN_DOOR] = "tile.door",
        [TERRAIN_LOCK] = "tile.lock",           [TERRAIN_GATE] = "tile.gate",
        [TERRAIN_OPEN_GATE] = "tile.open_gate", [TERRAIN_PLATE] = "tile.plate",
        [TERRAIN_LEVER] = "tile.lever",         [TERRAIN_LAMP] = "tile.lamp",
    };
    return atlas_sprite(atlas, NAMES[terrain]);
}

static ChunkContent paint_chunk(void *context, const ChunkJob *job)
{
    const Painter *painter = context;
    if (job->hurried || job->shrink >= FINEST_FLAT) {
        paint_flat(painter, job);
        return CHUNK_STILL;
    }
    return paint_in_full(painter, job) ? CHUNK_ANIMATED : CHUNK_STILL;
}

TerrainView *terrain_view_new(SDL_Renderer *renderer, const Atlas *atlas)
{
    TerrainView *view = memory_new(1, sizeof *view);
    view->atlas = atlas;
    view->painter.grid = &view->shown;
    view->cache = chunk_cache_new(renderer, true, paint_chunk, &view->painter);
    return view;
}

void terrain_view_free(TerrainView *view)
{
    if (!view)
        return;
    chunk_cache_free(view->cache);
    grid_free(&view->shown);
    free(view);
}

void terrain_view_reset(TerrainView *view)
{
    chunk_cache_reset(view->cache);
}

static void show_another_map(TerrainView *view, const Grid *grid, TerrainSeed seed)
{
    grid_free(&view->shown);
    view->shown = grid_copy(grid);
    view->seed = seed;
    view->painter.art = terrain_art(view->atlas, seed);
    chunk_cache_reset(view->cache);
}

static void update_row(TerrainView *view, const Grid *grid, int y, int left, int right)
{
    const uint8_t *now = &grid->cells[grid_cell(grid, (Tile){0, y})];
    uint8_t *before = &view->shown.cells[grid_cell(grid, (Tile){0, y})];
    if (memcmp(now + left, before + left, (size_t)(right - left)) == 0)
        return;
    while (now[left] == before[left])
        left++;
    while (now[right - 1] == before[right - 1])
        right--;
    memcpy(before + left, now + left, (size_t)(right - left));
    chunk_cache_invalidate(view->cache, (SDL_Rect){(left - PAINTER_REACH) * ART_TILE,
                                                   (y - PAINTER_REACH) * ART_TILE,
                                                   (right - left + 2 * PAINTER_REACH) * ART_TILE,
                                                   (1 + 2 * PAINTER_REACH) * ART_TILE});
}

// Compares what is in view with our copy. Zoomed far out on a huge map, that takes several frames.
static void notice_edits(TerrainView *view, const Grid *grid, const Camera *camera)
{
    TileRange range = camera_visible(camera, PAINTER_REACH);
    int columns = SDL_min(range.right, grid->width) - range.left;
    int rows = SDL_min(range.bottom, grid->height) - range.top;
    if (columns <= 0)
        return;
    for (int i = SDL_min(rows, TILES_CHECKED_A_FRAME / columns); i > 0; i--) {
        view->next_row = (view->next_row + 1) % rows;
        update_row(view, grid, range.top + view->next_row, range.left, range.left + columns);
    }
}

void terrain_view_draw(TerrainView *view, const Grid *grid, TerrainSeed seed, const Camera *camera,
                       uint32_t milliseconds)
{
    if (grid->width != view->shown.width || grid->height != view->shown.height ||
        seed.place != view->seed.place || seed.hash != view->seed.hash ||
        seed.unlit != view->seed.unlit)
        show_another_map(view, grid, seed);
    notice_edits(view, grid, camera);

    // A slow machine skips phases, and far out there is too little to see for too much painting.
    int phase = (int)(milliseconds / PHASE_MILLISECONDS % PHASE_COUNT);
    if (phase != view->painter.phase && camera->zoom > 1 && !chunk_cache_is_behind(view->cache)) {
        view->painter.phase = phase;
        chunk_cache_animate(view->cache);
    }
    chunk_cache_draw(view->cache, camera);
}

bool terrain_view_is_behind(const TerrainView *view)
{
    return chunk_cache_is_behind(view->cache);
}
