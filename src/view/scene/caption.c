// Places a caption where it hides least.
#include "layers.h"

#include <limits.h>

enum { NEARBY_TILES = 8, ACTOR_COST = 3 }; // hiding one step of the route costs 1

static bool hides_step(const Canvas *canvas, SDL_Rect plate, Tile step)
{
    SDL_Rect cell = camera_tile_rect(canvas->camera, step);
    SDL_Rect bead = rect_inset(cell, cell.w / 3, cell.h / 3);
    return SDL_HasIntersection(&plate, &bead);
}

static int actor_hidden(const Canvas *canvas, SDL_Rect plate, const Mover *mover)
{
    return hides_step(canvas, plate, mover_tile(mover)) ? ACTOR_COST : 0;
}

static int enemy_hidden(const Canvas *canvas, SDL_Rect plate, const World *world, int id)
{
    const Enemy *enemy = world ? world_enemy_by_id(world, id) : NULL;
    return enemy ? actor_hidden(canvas, plate, &enemy->mover) : 0;
}

// How much a plate would hide of the route, the hero, and whoever would see or catch him.
static int hiding_cost(const Canvas *canvas, const Frame *frame, const Route *route, Tile about,
                       SDL_Rect plate)
{
    const World *world = frame->sim->world;
    int hidden = actor_hidden(canvas, plate, &world->hero.mover);
    for (int i = 0; route && i < route->count; i++)
        hidden += tile_within(about, route->tiles[i], NEARBY_TILES) &&
                  hides_step(canvas, plate, route->tiles[i]);
    const Forecast *forecast = frame_bad_forecast(frame);
    if (forecast) {
        int culprit = forecast_worst(forecast).enemy;
        hidden += enemy_hidden(canvas, plate, world, culprit) +
                  enemy_hidden(canvas, plate, forecast->ghosts, culprit);
    }
    return hidden;
}

static SDL_Rect place(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                      const char *words)
{
    SDL_Rect cell = canvas_legible_cell(canvas, position_of(tile));
    SDL_Point middle = rect_middle(cell);
    SDL_Rect size = canvas_label_rect(canvas, middle, words);
    int gap = 2 * canvas->unit,
        aside = cell.w * 3 / 4 + size.w / 2 + gap; // a large actor is wider than his tile
    int below = cell.y + cell.h + gap + size.h, level = middle.y + size.h / 2;
    // Above, a tile is left free for the mark that a ghost wears.
    const SDL_Point anchors[] = {{middle.x, below},         {middle.x + aside, level},
                                 {middle.x - aside, level}, {middle.x + aside, below},
                                 {middle.x - aside, below}, {middle.x, cell.y - cell.h - gap}};
    int least = INT_MAX;
    for (size_t i = 0; i < SDL_arraysize(anchors) && least > 0; i++) {
        SDL_Rect plate = canvas_label_rect(canvas, anchors[i], words);
        // The viewport's edge can push a plate back over the tile that it is about.
        int hidden = SDL_HasIntersection(&plate, &cell)
                         ? INT_MAX - 1
                         : hiding_cost(canvas, frame, route, tile, plate);
        if (hidden < least) {
            least = hidden;
            canvas->caption = plate;
        }
    }
    return canvas->caption;
}

void caption_draw(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                  SDL_Color colour, const char *words)
{
    canvas_label(canvas, place(canvas, frame, route, tile, words), colour, words);
}

void caption_draw_warning(Canvas *canvas, const Frame *frame, const Route *route, Tile tile,
                          const char *words)
{
    SDL_Rect plate = place(canvas, frame, route, tile, words);
    int edge = canvas->text_size / 7;
    canvas_plate(canvas, rect_inset(plate, -edge, -edge), COLOUR_RED);
    canvas_plate(canvas, plate, COLOUR_WINE);
    text_draw_in(canvas->text, canvas_text_style(canvas, COLOUR_WHITE), plate, words);
}
