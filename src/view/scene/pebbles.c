// Pebbles in flight, and the preview of a throw: its range, its earshot, and who would come.
#include "layers.h"

#include <math.h>

enum { MOST_LURES = 12, ARC_DOTS_PER_TILE = 3 };

// A parabola, higher for a longer throw. Up the screen stands for up in the air.
static Position along_arc(Position from, Position to, double share)
{
    Position at = position_between(from, to, share);
    double height = 0.4 + 0.2 * hypot(to.x - from.x, to.y - from.y);
    at.y -= 4 * height * share * (1 - share);
    return at;
}

static void draw_pebble(Canvas *canvas, const SceneSprites *sprites, Position at)
{
    canvas_sprite(canvas, sprites->pebble, 0, camera_position_rect(canvas->camera, at),
                  (SpriteStyle){0});
}

static void draw_arc(Canvas *canvas, Position from, Position to)
{
    int dots = 3 + (int)(hypot(to.x - from.x, to.y - from.y) * ARC_DOTS_PER_TILE);
    double drift = fmod(canvas->time * 3, 1);
    for (int i = 1; i < dots; i++)
        shape_draw_edged(canvas, SHAPE_SPECK,
                         canvas_point(canvas, along_arc(from, to, (i + drift) / dots)),
                         COLOUR_WHITE);
}

void pebbles_draw_flying(Canvas *canvas, const Frame *frame, const SceneSprites *sprites)
{
    const World *world = frame->sim->world;
    for (int i = 0; i < world->pebble_count; i++) {
        Pebble pebble = world->pebbles[i];
        Position from = position_of(pebble.from), to = position_of(pebble.to);
        double share = fmin(1, 1 - (pebble.ticks_left - frame_ahead(frame)) / PEBBLE_FLIGHT_TICKS);
        shape_draw(canvas, SHAPE_DOT, canvas_point(canvas, position_between(from, to, share)),
                   colour_with_alpha(COLOUR_VOID, 110));
        draw_arc(canvas, from, to);
        shape_hoop(canvas, to, COLOUR_WHITE);
        draw_pebble(canvas, sprites, along_arc(from, to, share));
    }
}

static void draw_range(Canvas *canvas, const Sim *sim, TileMask *mask)
{
    Tile hero = hero_tile(sim);
    mask_begin(mask, canvas);
    for (int y = hero.y - PEBBLE_RANGE; y <= hero.y + PEBBLE_RANGE; y++)
        for (int x = hero.x - PEBBLE_RANGE; x <= hero.x + PEBBLE_RANGE; x++)
            if (!hero_throw_refusal(sim, (Tile){x, y}))
                mask_add(mask, (Tile){x, y});
    mask_fill(mask, canvas, colour_with_alpha(COLOUR_SKY, 40));
    mask_outline(mask, canvas, RIM_SOLID, COLOUR_SKY);
}

static void draw_earshot(Canvas *canvas, Tile aim, int earshot, TileMask *mask)
{
    mask_begin(mask, canvas);
    mask_add_disc(mask, aim, earshot);
    mask_outline(mask, canvas, RIM_DASHED, COLOUR_WHITE);
}

static void draw_lure(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                      RouteCache *routes, Lure lure)
{
    const Enemy *enemy = world_enemy_by_id(frame->sim->world, lure.enemy);
    if (!enemy)
        return;
    Route route = route_cache_lure(routes, frame->sim, enemy, lure.goal);
    trail_draw(canvas, &route, 1, route.count,
               (TrailStyle){SHAPE_DOT, COLOUR_ICE, .linked = true, .edged = true});
    SDL_Rect cell = camera_position_rect(canvas->camera, frame_position(frame, &enemy->mover));
    shape_hoop(canvas, frame_position(frame, &enemy->mover), COLOUR_ICE);
    if (enemy_mode(enemy)->mood == MOOD_CALM)
        actors_draw_mark(canvas, sprites->moods[MOOD_SEARCHING], cell);
}

static Words who_comes(const Forecast *forecast)
{
    if (forecast->lure_count > 0)
        return format_words("%d would come", forecast->lure_count);
    return format_words(forecast->finished ? "Nobody would come" : "Not yet foreseen");
}

// One area at a time: who would hear a throw that can be made, or else where one can.
void pebbles_draw_reach(Canvas *canvas, const Frame *frame, TileMask *mask)
{
    if (tile_is_none(frame->pebble_aim) || canvas->tile_size < DETAIL_AREAS)
        return;
    if (!hero_gadget_refusal(frame->sim, frame->gadget, frame->pebble_aim))
        draw_earshot(canvas, frame->pebble_aim, gadget_kinds[frame->gadget].earshot, mask);
    else if (frame->gadget == GADGET_PEBBLE)
        draw_range(canvas, frame->sim, mask);
}

// On an area's rim: the lower if that shows, or else the upper.
static void label_area(Canvas *canvas, Tile middle, int radius, SDL_Color colour, const char *words)
{
    bool below = canvas_shows(canvas, (Tile){middle.x, middle.y + radius + 1}) || middle.y < radius;
    SDL_Point foot =
        canvas_point(canvas, (Position){middle.x, middle.y + (below ? radius + 0.5 : -radius)});
    canvas_label(canvas, canvas_label_rect(canvas, foot, words), colour, words);
}

void pebbles_draw_aim(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                      RouteCache *routes)
{
    Tile aim = frame->pebble_aim;
    if (tile_is_none(aim))
        return;
    const char *refusal = hero_gadget_refusal(frame->sim, frame->gadget, aim);
    if (refusal) {
        caption_draw(canvas, frame, NULL, aim, COLOUR_SILVER, refusal);
        if (frame->gadget == GADGET_PEBBLE && frame->sim->world->hero.pebbles > 0)
            label_area(canvas, hero_tile(frame->sim), 1, COLOUR_SKY,
                       "He can throw within the blue");
        return;
    }
    const Forecast *forecast = frame->pebble_forecast;
    label_area(canvas, aim, gadget_kinds[frame->gadget].earshot, COLOUR_WHITE, "Heard this far");
    for (int i = 0; forecast && i < SDL_min(forecast->lure_count, MOST_LURES); i++)
        draw_lure(canvas, frame, sprites, routes, forecast->lures[i]);
    if (frame->gadget == GADGET_PEBBLE) {
        draw_arc(canvas, frame_position(frame, &frame->sim->world->hero.mover), position_of(aim));
        draw_pebble(canvas, sprites, position_of(aim));
    }
    if (forecast)
        caption_draw(canvas, frame, NULL, aim, forecast->ghosts ? COLOUR_PINK : COLOUR_ICE,
                     who_comes(forecast).text);
}
