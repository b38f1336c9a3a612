// Doors and locks. A door swings as someone steps up to it, so it needs no state of its own.
#include "layers.h"

#include <math.h>

#include "tiptoe/view/terrain.h"

enum { WIDE_OPEN = 255, MOST_DOORS = 600 };

// It is wide open by halfway through the step, when the rules count the mover as standing in it.
static void push_doors(TileMask *openness, const Frame *frame, const Grid *grid, const Mover *mover)
{
    const Tile ends[] = {mover->from, mover->to};
    for (size_t i = 0; i < SDL_arraysize(ends); i++) {
        if (grid_at(grid, ends[i]) != TERRAIN_DOOR)
            continue;
        Position at = frame_position(frame, mover);
        double away = fmax(fabs(at.x - ends[i].x), fabs(at.y - ends[i].y));
        mask_raise(openness, ends[i], (uint8_t)(WIDE_OPEN * fmin(1, 2 * (1 - away))));
    }
}

static int walls_beside(const Grid *grid, Tile tile, Direction side)
{
    return (grid_at(grid, tile_step(tile, side)) == TERRAIN_WALL) +
           (grid_at(grid, tile_step(tile, direction_opposite(side))) == TERRAIN_WALL);
}

static void draw_door(Canvas *canvas, const SceneSprites *sprites, const Grid *grid, Tile tile,
                      int openness)
{
    const DoorSprites *views =
        grid_at(grid, tile) == TERRAIN_LOCK ? &sprites->lock : &sprites->door;
    bool sideways = walls_beside(grid, tile, DIR_UP) > walls_beside(grid, tile, DIR_LEFT);
    Sprite sprite = sideways ? views->side : views->front;
    canvas_sprite(canvas, sprite, openness * (sprite.frame_count - 1) / WIDE_OPEN,
                  camera_tile_rect(canvas->camera, tile), (SpriteStyle){0});
}

void doors_draw(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                const Nearby *nearby, TileMask *mask, bool over_scenery)
{
    if (!frame->sim->level->has_doors || canvas->tile_size < DETAIL_SPRITES)
        return;
    const Grid *grid = sim_grid(frame->sim);
    mask_begin(mask, canvas);
    push_doors(mask, frame, grid, &frame->sim->world->hero.mover);
    for (int i = 0; i < nearby->count; i++)
        push_doors(mask, frame, grid, &nearby->entries[i].enemy->mover);

    int drawn = 0;
    for (int y = canvas->visible.top; y < canvas->visible.bottom; y++) {
        for (int x = canvas->visible.left; x < canvas->visible.right; x++) {
            Tile tile = {x, y};
            Terrain terrain = grid_at(grid, tile);
            if (terrain != TERRAIN_DOOR && terrain != TERRAIN_LOCK)
                continue;
            SDL_Rect cell = camera_tile_rect(canvas->camera, tile);
            if (drawn++ >= MOST_DOORS) {
                canvas_rect(canvas, cell, terrain_colour(terrain));
                continue;
            }
            // A map's own art may show a shut door here, which must not seem to stay shut.
            if (over_scenery)
                canvas_rect(canvas, cell,
                            colour_with_alpha(COLOUR_VOID, (uint8_t)(mask_at(mask, tile) / 2)));
            draw_door(canvas, sprites, grid, tile, mask_at(mask, tile));
        }
    }
}
