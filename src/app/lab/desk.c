#include "desk.h"

#include "form.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/minimap.h"

enum { SIDE_PANEL_WIDTH = 264 };

const Sim *desk_sim(const Desk *desk)
{
    return game_sim(desk->session->game);
}

Frame desk_frame(const Desk *desk, const Camera *camera)
{
    Frame frame = frame_of(desk_sim(desk), camera);
    frame.clock = desk->session->clock;
    frame.reduced_motion = desk->profile->settings->reduced_motion;
    return frame;
}

Tile desk_hover(const Desk *desk, const Camera *camera)
{
    Pointer pointer = desk->stage->pointer;
    SDL_Rect minimap = minimap_rect(camera);
    bool covered = ui_covers(desk->stage->ui, pointer.at) || SDL_PointInRect(&pointer.at, &minimap);
    return pointer.inside && !covered ? camera_tile_at(camera, pointer.at) : NO_TILE;
}

SDL_Rect desk_split(Desk *desk, SDL_Rect body)
{
    SDL_Rect side = cut_right(&body, ui_px(desk->stage->ui, SIDE_PANEL_WIDTH));
    camera_set_viewport(desk->session->camera, body);
    return side;
}

bool desk_steer(Desk *desk, Camera *camera, const SDL_Event *event)
{
    return camera_control_event(&desk->camera_control, camera, desk->profile->settings,
                                desk->stage->pointer, event);
}

bool desk_draw_zoom_buttons(Desk *desk, Camera *camera, SDL_Rect area)
{
    Ui *ui = desk->stage->ui;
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

void desk_draw_map_controls(Desk *desk, Camera *camera)
{
    Frame frame = desk_frame(desk, camera);
    minimap_draw(desk->session->scene, &frame);
    desk_draw_zoom_buttons(desk, camera, camera->viewport);
}

SDL_Keycode plain_key(const SDL_Event *event)
{
    bool plain = event->type == SDL_KEYDOWN && !(event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT));
    return plain ? key_of(&event->key.keysym) : SDLK_UNKNOWN;
}
