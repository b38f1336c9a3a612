// The yellow tile under the pointer.
#include "layers.h"

// Yellow over the hero's green would hide him, so on his tile only its edge is drawn.
static bool hero_overlaps(const Frame *frame, SDL_Rect lit)
{
    SDL_Rect hero =
        camera_position_rect(frame->camera, frame_position(frame, &frame->sim->world->hero.mover));
    hero = rect_inset(hero, hero.w / 4, hero.h / 4);
    return SDL_HasIntersection(&hero, &lit);
}

void cursor_draw(Canvas *canvas, const Frame *frame)
{
    if (tile_is_none(frame->hover))
        return;
    SDL_Rect cell = camera_tile_rect(canvas->camera, frame->hover);
    // Far out, an inset would leave nothing.
    SDL_Rect lit = canvas->tile_size >= DETAIL_AREAS ? rect_inset(cell, 1, 1)
                                                     : square_around(rect_middle(cell), 3);
    const Forecast *bad = frame_bad_forecast(frame);
    bool on_ghost = bad && tile_equal(forecast_worst(bad).tile, frame->hover);
    if (hero_can_stand(frame->sim, frame->hover) && (on_ghost || hero_overlaps(frame, lit)))
        canvas_outline(canvas, lit, canvas->unit, colour_with_alpha(COLOUR_CURSOR, 200));
    else if (hero_can_stand(frame->sim, frame->hover))
        canvas_rect(canvas, lit, colour_with_alpha(COLOUR_CURSOR, ALPHA_35_PERCENT));
    if (frame->marks_hover) {
        cell = canvas_legible_cell(canvas, position_of(frame->hover));
        int unit = canvas->unit;
        canvas->unit = SDL_max(2, unit); // or they would be lost on a small tile
        shape_brackets(canvas, rect_inset(cell, -canvas->unit, -canvas->unit), COLOUR_WHITE);
        canvas->unit = unit;
    }
}
