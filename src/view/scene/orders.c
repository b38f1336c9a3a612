// What the hero has been told to do. It is a solid line, to tell it from the dots of a hovered
// route: blue while it is safe, and red and broken from where he would be seen.
#include "layers.h"

// Trouble this soon after the plan's end belongs to the plan. Later, there is time to move on.
enum { LINGER_TICKS = 4 * TICKS_PER_SECOND };

const char *order_sprite(Command order)
{
    return order.kind == COMMAND_HERO  ? "icon.route"
           : order.kind == COMMAND_TOY ? "icon.toy"
                                       : "icon.pebble";
}

// A straight or slanting run of squares, so that it is as crisp as the art.
static void draw_link(Canvas *canvas, Tile from, Tile to, int width, bool broken, SDL_Color colour)
{
    SDL_Point a = canvas_point(canvas, position_of(from)),
              b = canvas_point(canvas, position_of(to));
    int count = broken ? 4 : a.x == b.x || a.y == b.y ? 1 : 16;
    for (int i = 0; i < count; i++) {
        SDL_Rect start = square_around(
            (SDL_Point){a.x + (b.x - a.x) * i / count, a.y + (b.y - a.y) * i / count}, width);
        SDL_Rect end = square_around(b, width);
        if (count == 1)
            SDL_UnionRect(&start, &end, &start);
        canvas_rect(canvas, start, colour);
    }
}

static void draw_line(Canvas *canvas, const Route *route, int first, int past, bool broken,
                      SDL_Color colour)
{
    if (canvas->tile_size < DETAIL_LABELS) {
        trail_draw(canvas, route, first, past, (TrailStyle){SHAPE_SPECK, colour, .linked = false});
        return;
    }
    int width = (broken ? 2 : 1) * canvas->unit, edge = SDL_max(1, canvas->unit / 2);
    for (int pass = 0; pass < 2; pass++)
        for (int i = SDL_max(first, 1); i < past; i++)
            if (canvas_shows(canvas, route->tiles[i]))
                draw_link(canvas, route->tiles[i - 1], route->tiles[i],
                          pass ? width + edge : width + 3 * edge, broken,
                          pass ? colour : COLOUR_INK);
}

static bool spoils_plan(const Forecast *plan, Moment moment)
{
    return moment.tick >= 0 &&
           (plan->arrives.tick < 0 || moment.tick <= plan->arrives.tick + LINGER_TICKS);
}

// The first trouble that belongs to the plan, or to standing here, or NULL.
static const Moment *plan_trouble(const Frame *frame, bool worst)
{
    if (!frame->plan)
        return NULL;
    Forecast plan = *frame->plan;
    if (plan.arrives.tick >= 0)
        plan.arrives.tick = SDL_max(plan.arrives.tick, frame->sim->world->tick);
    bool seen = spoils_plan(&plan, plan.seen);
    bool caught = spoils_plan(&plan, plan.caught) || (seen && plan.caught.tick >= 0);
    return caught && (worst || !seen) ? &frame->plan->caught : seen ? &frame->plan->seen : NULL;
}

static void draw_target(Canvas *canvas, Tile tile, SDL_Color colour)
{
    SDL_Rect cell = canvas_legible_cell(canvas, position_of(tile));
    if (canvas_shows(canvas, tile))
        shape_brackets(canvas, rect_inset(cell, 2 * canvas->unit, 2 * canvas->unit), colour);
}

void orders_draw(Canvas *canvas, const Frame *frame, RouteCache *routes)
{
    const World *world = frame->sim->world;
    const Forecast *plan = frame->plan;
    if (world->state != WORLD_PLAYING)
        return;
    // What is not foreseen, or he would not live to walk, is neither safe nor dangerous.
    if (!plan || plan->arrives.tick < 0 || plan->caught.tick >= 0) {
        Route route = route_cache_hero(routes, frame->sim);
        trail_draw(canvas, &route, 1, route.count,
                   (TrailStyle){SHAPE_SPECK, plan ? COLOUR_MIST : COLOUR_PATH, .linked = true,
                                .edged = true});
    }
    const Moment *trouble = plan_trouble(frame, false);
    if (plan) {
        int safe = trouble ? SDL_max(1, trouble->route_step) : plan->route.count;
        draw_line(canvas, &plan->route, 1, safe, false, COLOUR_ICE);
        draw_line(canvas, &plan->route, safe, plan->route.count, true, COLOUR_RED);
    }
    SDL_Color colour = !plan ? COLOUR_PATH : trouble ? COLOUR_MIST : COLOUR_ICE;
    for (int i = 0; i < world->hero.stop_count; i++)
        draw_target(canvas, world->hero.stops[i], colour);
    for (int i = orders_before(frame->orders, world->tick); i < frame->orders.count; i++)
        if (command_is_walk(frame->orders.items[i]) ||
            frame->orders.items[i].kind == COMMAND_PEBBLE)
            draw_target(canvas, frame->orders.items[i].tile, colour);
}

static void draw_number(Canvas *canvas, Tile tile, int number)
{
    if (!canvas_shows(canvas, tile))
        return;
    SDL_Rect cell = canvas_legible_cell(canvas, position_of(tile));
    Words words = format_words("%d", number);
    SDL_Point foot = {cell.x + cell.w - canvas->unit, cell.y + canvas->text_size};
    canvas_label(canvas, canvas_label_rect(canvas, foot, words.text), COLOUR_ICE, words.text);
}

void orders_draw_numbers(Canvas *canvas, const Frame *frame)
{
    const World *world = frame->sim->world;
    Orders orders = frame->orders;
    int walks = 0;
    for (int i = 0; i < orders.count; i++)
        walks += command_is_walk(orders.items[i]);
    if (world->state != WORLD_PLAYING)
        return;
    // Where a tile is visited twice, the sooner number goes on top.
    for (int i = world->hero.stop_count; walks == 0 && world->hero.stop_count > 1 && i > 0; i--)
        draw_number(canvas, world->hero.stops[i - 1], i);
    for (int i = orders.count - 1; i >= 0 && orders.items[i].tick >= world->tick; i--) {
        Command order = orders.items[i];
        if (command_is_walk(order))
            draw_number(canvas, order.tile, walks--);
        else if (order.kind == COMMAND_PEBBLE)
            canvas_sprite(canvas, atlas_find(canvas->atlas, order_sprite(order)), 0,
                          canvas_legible_cell(canvas, position_of(order.tile)), (SpriteStyle){0});
    }
}

void orders_draw_warning(Canvas *canvas, const Frame *frame, const SceneSprites *sprites)
{
    const Moment *worst = plan_trouble(frame, true);
    if (!worst || frame->rewinding || !canvas_shows(canvas, worst->tile) ||
        frame_bad_forecast(frame))
        return;
    bool caught = worst == &frame->plan->caught;
    actors_draw_mark(canvas, caught ? sprites->caught : sprites->seen,
                     canvas_legible_cell(canvas, position_of(worst->tile)));
    if (frame->forecast || frame->pebble_forecast) // whose words are about another order
        return;
    const Enemy *culprit = world_enemy_by_id(frame->sim->world, worst->enemy);
    if (culprit)
        shape_hoop(canvas, frame_position(frame, &culprit->mover), COLOUR_RED);
    caption_draw_warning(canvas, frame, &frame->plan->route, worst->tile,
                         trouble_words(frame, frame->plan, caught).text);
}

void orders_draw_hint(Canvas *canvas, const Frame *frame)
{
    const Command *hint = frame->hint;
    if (!hint || !canvas_shows(canvas, hint->tile))
        return;
    draw_target(canvas, hint->tile, COLOUR_LILAC);
    shape_hoop(canvas, position_of(hint->tile), COLOUR_LILAC);
    double wait = (double)(hint->tick - frame->sim->world->tick) / TICKS_PER_SECOND;
    const char *verb = command_is_walk(*hint) ? "Go" : hint->kind == COMMAND_TOY ? "A toy" : "Aim";
    Words words = wait > 0 ? format_words("%s here in %s", verb, seconds_words(wait).text)
                           : format_words("%s here now", verb);
    caption_draw(canvas, frame, NULL, hint->tile, COLOUR_LILAC, words.text);
}
