// The tiles that an enemy has marked for a dash. They fill up as the wind-up runs out.
#include "layers.h"

#include <math.h>

enum { MOST_DASHES = 48 };

// Seconds until it sets off, or 0 if it has.
static double seconds_left(const Frame *frame, const Enemy *enemy)
{
    const EnemyMode *mode = enemy_mode(enemy);
    if (mode->pace > 0)
        return 0;
    return fmax(0, mode->ticks - enemy->mode_ticks - frame_ahead(frame)) / TICKS_PER_SECOND;
}

// A V that points along the dash.
static void draw_arrow(Canvas *canvas, SDL_Point middle, Direction heading)
{
    Tile ahead = direction_offset(heading);
    for (int wing = -3; wing <= 3; wing++) {
        int along = 1 - SDL_abs(wing);
        SDL_Point at = {middle.x + (along * ahead.x - wing * ahead.y) * canvas->unit,
                        middle.y + (along * ahead.y + wing * ahead.x) * canvas->unit};
        shape_draw(canvas, SHAPE_SPECK, at, COLOUR_WHITE);
    }
}

static void draw_mark(Canvas *canvas, Tile from, Tile tile, double share_left)
{
    int unit = canvas->unit;
    SDL_Rect cell = camera_tile_rect(canvas->camera, tile);
    canvas_shade(canvas, cell, colour_with_alpha(COLOUR_RED, 70));
    canvas_shade(canvas,
                 rect_inset(cell, (int)(cell.w * share_left / 2), (int)(cell.h * share_left / 2)),
                 colour_with_alpha(COLOUR_RED, 130));
    canvas_outline(canvas, cell, unit, COLOUR_RED);
    if (canvas->tile_size >= DETAIL_LABELS)
        draw_arrow(canvas, rect_middle(cell), direction_between(from, tile));
}

static void draw_dash(Canvas *canvas, const Frame *frame, const Enemy *enemy, Route marks)
{
    double seconds = seconds_left(frame, enemy);
    double share_left = seconds > 0 ? seconds * TICKS_PER_SECOND / enemy_mode(enemy)->ticks : 0;
    for (int i = 1; i < marks.count; i++)
        if (canvas_shows(canvas, marks.tiles[i]))
            draw_mark(canvas, marks.tiles[i - 1], marks.tiles[i], share_left);

    if (seconds > 0 && canvas->tile_size >= DETAIL_LABELS && canvas_shows(canvas, enemy->mover.to))
        caption_draw_warning(canvas, frame, &marks, enemy->mover.to, seconds_words(seconds).text);
}

void dash_marks_draw(Canvas *canvas, const Frame *frame, const Nearby *nearby, RouteCache *routes)
{
    if (canvas->tile_size < DETAIL_AREAS)
        return;
    for (int i = 0, room = MOST_DASHES; i < nearby->count && room > 0; i++) {
        const Enemy *enemy = nearby->entries[i].enemy;
        if (enemy_mode(enemy)->guide == GUIDE_MARKS) {
            draw_dash(canvas, frame, enemy, route_cache_next_steps(routes, frame->sim, enemy));
            room--;
        }
    }
}
