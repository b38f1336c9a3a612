// The two moments that change the whole picture: a capture, and rewinding.
#include "layers.h"

#include <math.h>

enum { TAPE_LINES = 5 };

// Darkens all but a disc, in bands as coarse as the art.
static void darken_around(Canvas *canvas, SDL_Point middle, int radius, SDL_Color shade)
{
    SDL_Rect view = canvas->camera->viewport;
    int right = view.x + view.w, band = 2 * canvas->unit;
    int top = middle.y - radius, y = top;
    for (; y < middle.y + radius; y += band) {
        double rise = y + band / 2.0 - middle.y;
        int half = (int)(sqrt(fmax(0, (double)radius * radius - rise * rise)) / band + 0.5) * band;
        canvas_shade(canvas, (SDL_Rect){view.x, y, middle.x - half - view.x, band}, shade);
        canvas_shade(canvas, (SDL_Rect){middle.x + half, y, right - middle.x - half, band}, shade);
    }
    canvas_shade(canvas, (SDL_Rect){view.x, view.y, view.w, top - view.y}, shade);
    canvas_shade(canvas, (SDL_Rect){view.x, y, view.w, view.y + view.h - y}, shade);
}

void lighting_draw_capture(Canvas *canvas, const Frame *frame, double progress)
{
    const World *world = frame->sim->world;
    const Enemy *culprit = world_enemy_by_id(world, world->caught_by);
    if (!culprit)
        return;
    Position at = frame_position(frame, &culprit->mover);
    Position between = position_between(at, frame_position(frame, &world->hero.mover), 0.5);
    double left = frame->reduced_motion ? 0 : pow(1 - progress, 3);
    int radius = (int)(SDL_max(canvas->tile_size, ART_TILE) * (2.2 + 6 * left));
    darken_around(canvas, canvas_point(canvas, between), radius,
                  colour_with_alpha(COLOUR_VOID, (uint8_t)(150 * (1 - left))));

    int margin = 2 * canvas->unit;
    shape_brackets(canvas, rect_inset(camera_position_rect(canvas->camera, at), -margin, -margin),
                   COLOUR_RED);
}

// A blue tint, and streaks that climb the screen as on a tape wound back.
void lighting_draw_rewind(Canvas *canvas)
{
    SDL_Rect view = canvas->camera->viewport;
    canvas_shade(canvas, view, colour_with_alpha(COLOUR_BLUE, 56));
    for (int i = 0; canvas->time > 0 && i < TAPE_LINES; i++) {
        double height = fmod(canvas->time * (0.5 + 0.13 * i) + (double)i / TAPE_LINES, 1);
        SDL_Rect streak = {view.x, view.y + (int)(view.h * (1 - height)), view.w,
                           canvas->unit * (1 + i % 2)};
        canvas_rect(canvas, streak, colour_with_alpha(COLOUR_ICE, 40));
    }
}
