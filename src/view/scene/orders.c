// What the hero has been told to do: the rest of his walk, his target, and the stops after it.
#include "layers.h"

void orders_draw(Canvas *canvas, const Frame *frame, RouteCache *routes)
{
    const World *world = frame->sim->world;
    if (world->state != WORLD_PLAYING)
        return;
    Route route = route_cache_hero(routes, frame->sim);
    trail_draw(canvas, &route, 1, route.count,
               (TrailStyle){SHAPE_SPECK, COLOUR_PATH, .linked = true, .edged = true});
    for (int i = 0; i < world->hero.stop_count; i++) {
        SDL_Rect cell = canvas_legible_cell(canvas, position_of(world->hero.stops[i]));
        shape_brackets(canvas, rect_inset(cell, 2 * canvas->unit, 2 * canvas->unit), COLOUR_PATH);
    }
}

void orders_draw_numbers(Canvas *canvas, const World *world)
{
    const Hero *hero = &world->hero;
    if (world->state != WORLD_PLAYING || hero->stop_count < 2)
        return;
    // Where a tile is visited twice, the sooner number goes on top.
    for (int i = hero->stop_count - 1; i >= 0; i--) {
        if (!canvas_shows(canvas, hero->stops[i]))
            continue;
        SDL_Rect cell = canvas_legible_cell(canvas, position_of(hero->stops[i]));
        Words number = format_words("%d", i + 1);
        SDL_Point foot = {cell.x + cell.w - canvas->unit, cell.y + canvas->text_size};
        canvas_label(canvas, canvas_label_rect(canvas, foot, number.text), COLOUR_PATH,
                     number.text);
    }
}
