#include "lab.h"

#include "form.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/minimap.h"

enum { SIDE_PANEL_WIDTH = 264 };

const Sim *lab_sim(const Lab *lab)
{
    return game_sim(lab->session->game);
}

Frame lab_frame(const Lab *lab, const Camera *camera)
{
    Frame frame = frame_of(lab_sim(lab), camera);
    frame.clock = lab->session->clock;
    frame.reduced_motion = lab->profile->settings->reduced_motion;
    return frame;
}

Tile lab_hover(const Lab *lab, const Camera *camera)
{
    Pointer pointer = lab->display->pointer;
    SDL_Rect minimap = minimap_rect(camera);
    bool covered =
        ui_covers(lab->display->ui, pointer.at) || SDL_PointInRect(&pointer.at, &minimap);
    return pointer.inside && !covered ? camera_tile_at(camera, pointer.at) : NO_TILE;
}

SDL_Rect lab_split(Lab *lab, SDL_Rect body)
{
    SDL_Rect side = cut_right(&body, ui_px(lab->display->ui, SIDE_PANEL_WIDTH));
    camera_set_viewport(lab->session->camera, body);
    return side;
}

bool lab_steer(Lab *lab, Camera *camera, const SDL_Event *event)
{
    return camera_control_event(&lab->camera_control, camera, lab->profile->settings,
                                lab->display->pointer, event);
}

bool lab_draw_zoom_buttons(Lab *lab, Camera *camera, SDL_Rect area)
{
    Ui *ui = lab->display->ui;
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

void lab_draw_map_controls(Lab *lab, Camera *camera)
{
    Frame frame = lab_frame(lab, camera);
    minimap_draw(lab->session->scene, &frame);
    lab_draw_zoom_buttons(lab, camera, camera->viewport);
}

SDL_Keycode plain_key(const SDL_Event *event)
{
    bool plain = event->type == SDL_KEYDOWN && !(event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT));
    return plain ? key_of(&event->key.keysym) : SDLK_UNKNOWN;
}
