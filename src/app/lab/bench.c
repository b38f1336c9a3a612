#include "bench.h"

#include "form.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/minimap.h"

enum { SIDE_PANEL_WIDTH = 264 };

const Sim *bench_sim(const Bench *bench)
{
    return game_sim(bench->session->game);
}

Frame bench_frame(const Bench *bench, const Camera *camera)
{
    Frame frame = frame_of(bench_sim(bench), camera);
    frame.clock = bench->session->clock;
    frame.reduced_motion = bench->profile->settings->reduced_motion;
    return frame;
}

Tile bench_hover(const Bench *bench, const Camera *camera)
{
    Pointer pointer = bench->stage->pointer;
    SDL_Rect minimap = minimap_rect(camera);
    bool covered =
        ui_covers(bench->stage->ui, pointer.at) || SDL_PointInRect(&pointer.at, &minimap);
    return pointer.inside && !covered ? camera_tile_at(camera, pointer.at) : NO_TILE;
}

SDL_Rect bench_split(Bench *bench, SDL_Rect body)
{
    SDL_Rect side = cut_right(&body, ui_px(bench->stage->ui, SIDE_PANEL_WIDTH));
    camera_set_viewport(bench->session->camera, body);
    return side;
}

bool bench_steer(Bench *bench, Camera *camera, const SDL_Event *event)
{
    return camera_control_event(&bench->camera_control, camera, bench->profile->settings,
                                bench->stage->pointer, event);
}

bool bench_draw_zoom_buttons(Bench *bench, Camera *camera, SDL_Rect area)
{
    Ui *ui = bench->stage->ui;
    area = rect_inset(area, ui_px(ui, 4), ui_px(ui, 4));
    SDL_Rect row = cut_top(&area, ui_px(ui, UI_SMALL_ROW)), view = camera->viewport;
    int steps = button_at_right(
        ui, &row, (UiButton){.icon = "icon.zoom_in", .tip = "Zoom in", .key = "Wheel"});
    steps -= button_at_right(
        ui, &row, (UiButton){.icon = "icon.zoom_out", .tip = "Zoom out", .key = "Wheel"});
    if (steps)
        camera_zoom(camera, steps, (SDL_Point){view.x + view.w / 2, view.y + view.h / 2});
    return steps != 0;
}

void bench_draw_map_controls(Bench *bench, Camera *camera)
{
    Frame frame = bench_frame(bench, camera);
    minimap_draw(bench->session->scene, &frame);
    bench_draw_zoom_buttons(bench, camera, camera->viewport);
}

SDL_Keycode plain_key(const SDL_Event *event)
{
    bool plain = event->type == SDL_KEYDOWN && !(event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT));
    return plain ? key_of(&event->key.keysym) : SDLK_UNKNOWN;
}
