// Doors and locks. A door swings as someone steps up to it, so it needs no state of its own.
#include "layers.h"

#include <math.h>

#include "tiptoe/view/terrain.h"

enum { WIDE_OPEN = 255, MOST_DOORS = 600 };

// It is wide open by halfway through the step, when the rules count the mover as standing in it.
static void push_doors(Stencil *openness, const Frame *frame, const Grid *grid, const Mover *mover)
{
    const Tile ends[] = {mover->from, mover->to};
    for (size_t i = 0; i < SDL_arraysize(ends); i++) {
        if (grid_at(grid, ends[i]) != TERRAIN_DOOR)
            continue;
        Position at = frame_position(frame, mover);
        double away = fmax(fabs(at.x - ends[i].x), fabs(at.y - ends[i].y));
        stencil_raise(openness, ends[i], (uint8_t)(WIDE_OPEN * fmin(1, 2 * (1 - away))));
    }
}

static int walls_beside(const Grid *grid, Tile tile, Direction side)
{
    return (grid_at(grid, tile_step(tile, side)) == TERRAIN_WALL) +
           (grid_at(grid, tile_step(tile, direction_opposite(side))) == TERRAIN_WALL);
}

static void draw_door(Canvas *canvas, const Props *props, const Grid *grid, Tile tile, int openness)
{
    const DoorSprites *sprites = grid_at(grid, tile) == TERRAIN_LOCK ? &props->lock : &props->door;
    bool sideways = walls_beside(grid, tile, DIR_UP) > walls_beside(grid, tile, DIR_LEFT);
    Sprite sprite = sideways ? sprites->side : sprites->front;
    canvas_sprite(canvas, sprite, openness * (sprite.frame_count - 1) / WIDE_OPEN,
                  camera_tile_rect(canvas->camera, tile), (SpriteStyle){0});
}

void doors_draw(Canvas *canvas, const Frame *frame, const Props *props, const Roster *roster,
                Stencil *stencil, bool over_scenery)
{
    if (!frame->sim->level->has_doors || canvas->tile_size < DETAIL_SPRITES)
        return;
    const Grid *grid = sim_grid(frame->sim);
    stencil_begin(stencil, canvas);
    push_doors(stencil, frame, grid, &frame->sim->world->hero.mover);
    for (int i = 0; i < roster->count; i++)
        push_doors(stencil, frame, grid, &roster->entries[i].enemy->mover);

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
                canvas_rect(
                    canvas, cell,
                    colour_with_alpha(COLOUR_VOID, (uint8_t)(stencil_at(stencil, tile) / 2)));
            draw_door(canvas, props, grid, tile, stencil_at(stencil, tile));
        }
    }
}
