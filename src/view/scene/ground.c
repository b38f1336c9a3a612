#include "ground.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/sim/fixture_kind.h"
#include "tiptoe/view/scenery_view.h"
#include "tiptoe/view/terrain.h"

struct Ground {
    TerrainView *terrain; // without scenery
    TerrainSeed seed;
    SceneryView *scenery;
    Grid loaded;   // with scenery
    Route patches; // a list of tiles
};

Ground *ground_new(SDL_Renderer *renderer, const Atlas *atlas, SceneryView *scenery,
                   const Level *level)
{
    Ground *ground = memory_new(1, sizeof(Ground));
    ground->scenery = scenery;
    if (scenery)
        ground->loaded = grid_copy(&level->grid);
    else
        ground->terrain = terrain_view_new(renderer, atlas);
    return ground;
}

void ground_free(Ground *ground)
{
    if (ground->scenery)
        grid_free(&ground->loaded);
    else
        terrain_view_free(ground->terrain);
    route_free(&ground->patches);
    free(ground);
}

// A map's own picture of a gate or a lever cannot move, so floor is laid over it.
static bool is_moving_part(Terrain terrain)
{
    return terrain != TERRAIN_LOCK && fixture_kind_of(terrain) >= 0;
}

static bool shows_scenery(const Ground *ground, const Grid *grid, Tile tile)
{
    return ground->scenery && !is_moving_part(grid_at(grid, tile)) &&
           grid_contains(&ground->loaded, tile) &&
           grid_at(&ground->loaded, tile) == grid_at(grid, tile);
}

void ground_set_level(Ground *ground, const Level *level)
{
    ground->seed = terrain_seed(level);
    ground->patches.count = 0;
    for (int y = 0; ground->scenery && y < level->grid.height; y++)
        for (int x = 0; x < level->grid.width; x++)
            if (!shows_scenery(ground, &level->grid, (Tile){x, y}))
                route_append(&ground->patches, (Tile){x, y});
}

void ground_reset_textures(Ground *ground)
{
    if (ground->scenery)
        scenery_view_reset(ground->scenery);
    else
        terrain_view_reset(ground->terrain);
}

static void draw_patch(Canvas *canvas, Tile tile, Terrain terrain)
{
    SDL_Rect cell = camera_tile_rect(canvas->camera, tile);
    if (canvas->tile_size < DETAIL_SPRITES) {
        canvas_rect(canvas, cell, terrain_colour(terrain));
        return;
    }
    // Doors and fixtures are drawn later, so that they can change.
    bool later = terrain == TERRAIN_DOOR || fixture_kind_of(terrain) >= 0;
    atlas_draw(canvas->atlas, terrain_sprite(canvas->atlas, later ? TERRAIN_FLOOR : terrain), 0,
               cell, (SpriteStyle){0});
}

void ground_draw_below(Ground *ground, Canvas *canvas, const Sim *sim)
{
    uint32_t milliseconds = (uint32_t)(uint64_t)(canvas->time * 1000);
    const Grid *grid = &sim->level->grid;
    if (!ground->scenery) {
        terrain_view_draw(ground->terrain, grid, ground->seed, canvas->camera, milliseconds);
        return;
    }
    scenery_view_draw_below(ground->scenery, canvas->camera, milliseconds);
    for (int i = 0; i < ground->patches.count; i++) {
        Tile tile = ground->patches.tiles[i];
        if (canvas_shows(canvas, tile))
            draw_patch(canvas, tile, grid_at(grid, tile));
    }
}

void ground_draw_above(Ground *ground, Canvas *canvas)
{
    canvas_flush(canvas);
    if (ground->scenery)
        scenery_view_draw_above(ground->scenery, canvas->camera);
}

bool ground_covers(Ground *ground, Position position)
{
    return ground->scenery && scenery_view_covers(ground->scenery, position);
}

SDL_Point ground_cell(const Ground *ground)
{
    return ground->scenery ? scenery_view_cell(ground->scenery) : (SDL_Point){ART_TILE, ART_TILE};
}

bool ground_has_scenery(const Ground *ground)
{
    return ground->scenery != NULL;
}

bool ground_is_behind(const Ground *ground)
{
    return ground->scenery ? scenery_view_is_behind(ground->scenery)
                           : terrain_view_is_behind(ground->terrain);
}

SDL_Color ground_colour(const Ground *ground, const Grid *grid, Tile tile)
{
    return shows_scenery(ground, grid, tile) ? scenery_view_colour(ground->scenery, tile)
                                             : terrain_colour_at(grid, tile);
}
