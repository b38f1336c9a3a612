// A still from the future: pale copies of those near the hero at the moment when a walk would go
// wrong. The one to blame is ringed in red, now and then.
#include "layers.h"

#include <math.h>

#include "tiptoe/view/layout.h"

enum { MOST_GHOSTS = 24, GHOST_RANGE = 10, DOTS_PER_TILE = 4 };

static SDL_Rect cell_of(const Canvas *canvas, const Mover *mover)
{
    return camera_position_rect(canvas->camera, mover_position(mover, 0));
}

static void draw_ghost(Canvas *canvas, const Costume *costume, const Mover *mover, SDL_Color tint,
                       uint8_t fade)
{
    Pose pose = costume_pose(costume, mover->facing);
    canvas_sprite(canvas, pose.sprite, 0, cell_of(canvas, mover),
                  (SpriteStyle){pose.mirrored, tint, fade});
}

static void draw_bystanders(Canvas *canvas, const Props *props, const World *then, Moment moment)
{
    for (int i = 0, room = MOST_GHOSTS; i < then->enemy_count && room > 0; i++) {
        const Enemy *enemy = &then->enemies[i];
        if (enemy->id == moment.enemy ||
            !tile_within(mover_tile(&enemy->mover), moment.tile, GHOST_RANGE))
            continue;
        draw_ghost(canvas, &props->enemies[enemy->kind][enemy->mode], &enemy->mover, COLOUR_ICE,
                   165);
        room--;
    }
}

// Dots stream from the eye to the hero.
static void draw_line_of_sight(Canvas *canvas, Position eye, Position hero)
{
    double dots = hypot(hero.x - eye.x, hero.y - eye.y) * DOTS_PER_TILE;
    double drift = fmod(canvas->time * 3, 1);
    for (int i = 2; i < dots - 2; i++)
        canvas_rect(
            canvas,
            square_around(canvas_point(canvas, position_between(eye, hero, (i + drift) / dots)),
                          canvas->unit),
            COLOUR_WHITE);
}

void ghosts_draw(Canvas *canvas, const Frame *frame, const Props *props)
{
    const Forecast *forecast = frame->forecast;
    const World *then = forecast->ghosts;
    if (!then || canvas->tile_size < DETAIL_SPRITES)
        return;
    bool caught = forecast->caught.tick >= 0;
    Moment moment = caught ? forecast->caught : forecast->seen;
    draw_bystanders(canvas, props, then, moment);
    if (!caught)
        draw_ghost(canvas, &props->hero[WORLD_PLAYING], &then->hero.mover, COLOUR_ICE, 130);

    const Enemy *culprit = world_enemy_by_id(then, moment.enemy);
    if (!culprit)
        return;
    if (!caught)
        draw_line_of_sight(canvas, mover_position(&culprit->mover, 0),
                           mover_position(&then->hero.mover, 0));
    draw_ghost(canvas, &props->enemies[culprit->kind][culprit->mode], &culprit->mover, COLOUR_PINK,
               70);
    int unit = canvas->unit;
    shape_brackets(canvas, rect_inset(cell_of(canvas, &culprit->mover), -unit, -unit), COLOUR_RED);

    const Enemy *today = world_enemy_by_id(frame->sim->world, moment.enemy);
    if (today)
        shape_ring(canvas, frame_position(frame, &today->mover), 0.65, COLOUR_RED);
}
