// What the hero has been told to do: the rest of his walk, his target, and the stops after it.
#include "layers.h"

#include "tiptoe/view/layout.h"
#include "trail.h"

static void draw_stop(Canvas *canvas, const Hero *hero, int index)
{
    Tile tile = hero->stops[index];
    if (!canvas_shows(canvas, tile))
        return;
    SDL_Rect cell = camera_tile_rect(canvas->camera, tile);
    int inset = canvas->tile_size >= DETAIL_SPRITES ? 2 * canvas->unit : -3;
    shape_brackets(canvas, rect_inset(cell, inset, inset), COLOUR_PATH);
    if (hero->stop_count > 1) {
        Words number = words_printf("%d", index + 1);
        SDL_Rect plate = canvas_label_rect(canvas, rect_middle(cell), number.text);
        plate.y += plate.h / 2;
        canvas_label(canvas, plate, COLOUR_PATH, number.text);
    }
}

void orders_draw(Canvas *canvas, const Frame *frame, RouteCache *routes)
{
    const World *world = frame->sim->world;
    if (world->state != WORLD_PLAYING)
        return;
    Route route = route_cache_hero(routes, frame->sim);
    trail_draw(canvas, &route, 1, route.count,
               (TrailStyle){SHAPE_SPECK, colour_with_alpha(COLOUR_PATH, 190), .linked = true});
    // Where a tile is visited twice, the sooner number goes on top.
    for (int i = world->hero.stop_count - 1; i >= 0; i--)
        draw_stop(canvas, &world->hero, i);
}
