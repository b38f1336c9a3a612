// A picture of the moment when a walk would go wrong. The enemy to blame is red, and is ringed
// where he stands now.
#include "layers.h"

#include <math.h>

enum { MOST_GHOSTS = 16, GHOST_RANGE = 10, DOTS_PER_TILE = 3 };

static bool is_clear(const SDL_Surface *art, int x, int y)
{
    return x < 0 || y < 0 || x >= art->w || y >= art->h || *surface_pixel(art, x, y) >> 24 == 0;
}

// A tint can only darken, so a ghost needs pale pixels: a bright rim round a misty body.
static uint32_t ghostly(const SDL_Surface *art, int x, int y)
{
    if (is_clear(art, x, y))
        return 0;
    if (is_clear(art, x - 1, y) || is_clear(art, x + 1, y) || is_clear(art, x, y - 1) ||
        is_clear(art, x, y + 1))
        return 0xffffffff;
    uint32_t pixel = *surface_pixel(art, x, y);
    uint32_t light = ((pixel >> 16 & 0xff) + 2 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 4;
    return 0xd0000000 | (uint32_t)sqrt(light * 255.0) * 0x010101;
}

static SDL_Texture *new_sheet(SDL_Renderer *renderer, SDL_Surface *art)
{
    SDL_Surface *pale = SDL_DuplicateSurface(art);
    if (!pale)
        return NULL;
    for (int y = 0; y < art->h; y++)
        for (int x = 0; x < art->w; x++)
            *surface_pixel(pale, x, y) = ghostly(art, x, y);
    SDL_Texture *sheet = SDL_CreateTextureFromSurface(renderer, pale);
    SDL_SetTextureBlendMode(sheet, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(pale);
    return sheet;
}

static void draw_ghost(SDL_Texture *sheet, Canvas *canvas, const Costume *costume,
                       const Mover *mover, SDL_Color glow)
{
    if (!canvas_shows(canvas, mover_tile(mover)))
        return;
    Pose pose = costume_pose(costume, mover->facing);
    SDL_Rect cell = camera_position_rect(canvas->camera, mover_position(mover, 0));
    SDL_Rect from = sprite_frame(pose.sprite, 0), to = sprite_standing_on(pose.sprite, cell);
    canvas_flush(canvas);
    SDL_SetTextureColorMod(sheet, glow.r, glow.g, glow.b);
    SDL_SetTextureAlphaMod(sheet, glow.a);
    SDL_RenderCopyEx(canvas->renderer, sheet, &from, &to, 0, NULL,
                     pose.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

// A ghost would only blur someone who stays where he is.
static bool stays_put(const Mover *now, const Mover *then)
{
    return !mover_is_stepping(now) && !mover_is_stepping(then) && tile_equal(now->to, then->to);
}

static void draw_bystanders(SDL_Texture *sheet, Canvas *canvas, const SceneSprites *sprites,
                            const World *now, const World *then, Moment moment)
{
    for (int i = 0, room = MOST_GHOSTS; i < then->enemy_count && room > 0; i++) {
        const Enemy *enemy = &then->enemies[i];
        if (enemy->id == moment.enemy ||
            !tile_within(mover_tile(&enemy->mover), moment.tile, GHOST_RANGE))
            continue;
        const Enemy *present = world_enemy_by_id(now, enemy->id);
        if (present && stays_put(&present->mover, &enemy->mover))
            continue;
        draw_ghost(sheet, canvas, sprites_costume(sprites, enemy), &enemy->mover,
                   colour_with_alpha(COLOUR_ICE, 105));
        room--;
    }
}

// Dots stream from the eye to the hero.
static void draw_line_of_sight(Canvas *canvas, Position eye, Position hero)
{
    double dots = hypot(hero.x - eye.x, hero.y - eye.y) * DOTS_PER_TILE;
    double drift = fmod(canvas->time * 3, 1);
    for (int i = 1; i < dots - 2; i++) {
        Position at = position_between(eye, hero, (i + drift) / dots);
        shape_draw(canvas, SHAPE_SPECK, canvas_point(canvas, at), COLOUR_PINK);
    }
}

static void ring_as_he_is_now(Canvas *canvas, const Frame *frame, int id)
{
    const Enemy *enemy = world_enemy_by_id(frame->sim->world, id);
    if (enemy)
        shape_hoop(canvas, frame_position(frame, &enemy->mover), COLOUR_RED);
}

void ghosts_draw(SDL_Texture **sheet, Canvas *canvas, const Frame *frame,
                 const SceneSprites *sprites)
{
    const Forecast *forecast = frame_bad_forecast(frame);
    if (!forecast || canvas->tile_size < DETAIL_SPRITES)
        return;
    if (!*sheet)
        *sheet = new_sheet(canvas->renderer, atlas_surface(canvas->atlas));

    const World *now = frame->sim->world, *then = forecast->ghosts;
    bool caught = forecast->caught.tick >= 0;
    Moment moment = forecast_worst(forecast);
    const Enemy *culprit = world_enemy_by_id(then, moment.enemy);
    ring_as_he_is_now(canvas, frame, moment.enemy);
    draw_bystanders(*sheet, canvas, sprites, now, then, moment);
    if (culprit && !caught)
        draw_line_of_sight(canvas, mover_position(&culprit->mover, 0),
                           mover_position(&then->hero.mover, 0));
    if (!stays_put(&now->hero.mover, &then->hero.mover))
        draw_ghost(*sheet, canvas, &sprites->hero[WORLD_PLAYING], &then->hero.mover,
                   colour_with_alpha(COLOUR_ICE, 230));
    if (culprit)
        draw_ghost(*sheet, canvas, sprites_costume(sprites, culprit), &culprit->mover,
                   COLOUR_HEX(0xff6670));
}
