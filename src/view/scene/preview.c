// What a click on the hovered tile would do. Yellow beads are safe; red diamonds begin where the
// hero would be seen; hollow ones are steps that he would not live to take, or not yet foreseen.
#include "layers.h"

#include <math.h>

enum { PULSE_SPACING = 9, PULSE_TILES_PER_SECOND = 12, MOST_PULSES = 40 };

static bool happens(Moment moment)
{
    return moment.tick >= 0;
}

static const Route *previewed_route(const Frame *frame)
{
    const Route *route = frame->forecast ? &frame->forecast->route : frame->plain_route;
    bool playing = frame->sim->world->state == WORLD_PLAYING;
    return playing && route && route->count > 0 ? route : NULL;
}

// Brighter dots run along the safe part, to show which way the route goes.
static void draw_pulses(Canvas *canvas, const Route *route, int past)
{
    if (canvas->time == 0 || canvas->tile_size < DETAIL_LABELS)
        return;
    int first = 1 + (int)fmod(canvas->time * PULSE_TILES_PER_SECOND, PULSE_SPACING);
    for (int i = first; i < SDL_min(past, PULSE_SPACING * MOST_PULSES); i += PULSE_SPACING)
        trail_draw(canvas, route, i, i + 1, (TrailStyle){SHAPE_DOT, COLOUR_CREAM, .edged = false});
}

void preview_draw_trail(Canvas *canvas, const Frame *frame)
{
    const Route *route = previewed_route(frame);
    if (!route)
        return;
    const Forecast *forecast = frame->forecast;
    int walked = route->count, safe = route->count;
    if (forecast) {
        if (!forecast->finished)
            walked = forecast->known;
        if (happens(forecast->caught))
            walked = forecast->caught.route_step + 1;
        Moment trouble = happens(forecast->seen) ? forecast->seen : forecast->caught;
        safe = happens(trouble) ? trouble.route_step : walked;
    }
    trail_draw(canvas, route, SDL_max(1, walked), route->count,
               (TrailStyle){SHAPE_HOLLOW, COLOUR_MIST, .edged = true});
    trail_draw(canvas, route, 1, safe,
               (TrailStyle){SHAPE_DOT, COLOUR_PATH, .linked = true, .edged = true});
    draw_pulses(canvas, route, safe);
    trail_draw(canvas, route, SDL_max(1, safe), walked,
               (TrailStyle){SHAPE_DIAMOND, COLOUR_RED, .linked = true, .edged = true});
}

// A bar across the side of the last tile that faces the target.
static void draw_dead_end(Canvas *canvas, Tile last, Tile target)
{
    bool sideways = SDL_abs(target.x - last.x) >= SDL_abs(target.y - last.y);
    Tile beyond = tile_step(last, direction_between(last, sideways ? (Tile){target.x, last.y}
                                                                   : (Tile){last.x, target.y}));
    Position edge = position_between(position_of(last), position_of(beyond), 0.42);
    shape_draw_edged(canvas, sideways ? SHAPE_BAR_UPRIGHT : SHAPE_BAR_ACROSS,
                     canvas_point(canvas, edge), COLOUR_WHITE);
}

Words trouble_words(const Frame *frame, const Forecast *forecast, bool caught)
{
    double ticks = (caught ? forecast->caught : forecast->seen).tick - frame->sim->world->tick;
    bool gets_away = forecast->finished && !happens(forecast->caught);
    return format_words("%s in %s%s", caught ? "Caught" : "Seen",
                        seconds_words(ticks / TICKS_PER_SECOND).text,
                        gets_away ? ", gets away" : "");
}

// Under the warning's plate, or over it at the foot of the map.
static void draw_advice(Canvas *canvas, const Frame *frame)
{
    SDL_Rect above = canvas->caption, view = canvas->camera->viewport;
    int gap = canvas->text_size / 4, below = above.y + 2 * above.h + gap;
    SDL_Point foot = {above.x + above.w / 2, below <= view.y + view.h ? below : above.y - gap};
    if (frame->advice && *frame->advice)
        canvas_label(canvas, canvas_label_rect(canvas, foot, frame->advice),
                     frame->advice_is_good ? COLOUR_MINT : COLOUR_SILVER, frame->advice);
}

void preview_draw_warning(Canvas *canvas, const Frame *frame, const SceneSprites *sprites)
{
    const Forecast *forecast = frame_bad_forecast(frame);
    if (!forecast)
        return;
    Moment seen = forecast->seen, caught = forecast->caught;
    // His ghost stands at the worst moment and wears its mark. An earlier one lies on the route.
    Moment worst = forecast_worst(forecast);
    if (happens(seen) && !tile_equal(seen.tile, worst.tile)) {
        SDL_Rect cell = canvas_legible_cell(canvas, position_of(seen.tile));
        cell.y -= (cell.h - sprite_standing_on(sprites->seen, cell).h) / 2;
        canvas_sprite(canvas, sprites->seen, 0, cell, (SpriteStyle){0});
    }
    if (!canvas_shows(canvas, worst.tile))
        return;
    actors_draw_mark(canvas, happens(caught) ? sprites->caught : sprites->seen,
                     canvas_legible_cell(canvas, position_of(worst.tile)));
    caption_draw_warning(canvas, frame, previewed_route(frame), worst.tile,
                         trouble_words(frame, forecast, happens(caught)).text);
    draw_advice(canvas, frame);
}

void preview_draw_ending(Canvas *canvas, const Frame *frame)
{
    const Route *route = previewed_route(frame);
    if (!route)
        return;
    const Forecast *forecast = frame->forecast;
    Tile target = forecast ? forecast->order.tile : frame->hover;
    Tile last = route->tiles[route->count - 1];
    bool wins = forecast && forecast->wins;
    bool stops_short = !tile_equal(last, target) && !tile_is_none(target) && !wins &&
                       !(forecast && forecast->continues);
    if (stops_short)
        draw_dead_end(canvas, last, target);
    if (stops_short && canvas_shows(canvas, frame->compass) && !tile_is_none(frame->compass)) {
        shape_hoop(canvas, position_of(frame->compass), COLOUR_MINT);
        caption_draw(canvas, frame, route, frame->compass, COLOUR_MINT,
                     "With this compass he goes round walls");
    }

    if (frame_bad_forecast(frame))
        return;
    if (forecast && !forecast->finished)
        caption_draw(canvas, frame, route, target, COLOUR_SILVER,
                     forecast->known < route->count ? "Not foreseen this far"
                                                    : "Not foreseen for long");
    else if (stops_short && canvas_shows(canvas, last))
        caption_draw(canvas, frame, route, last, COLOUR_WHITE, "He stops here");
    else if (wins && canvas_shows(canvas, last))
        caption_draw(canvas, frame, route, last, COLOUR_MINT, "Escapes");
}
