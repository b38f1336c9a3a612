#include "camera_control.h"

#include "tiptoe/view/minimap.h"
#include "tiptoe/view/ui.h"

enum { BUTTON_GAP = 4 }; // units
static const double PAN_VIEWS_PER_SECOND = 1.2;
static const double PAN_TAP_SECONDS = 0.04; // a tap too short for any frame to see still pans

static double axis(unsigned keys, Action less, Action more)
{
    return (double)(keys >> more & 1) - (double)(keys >> less & 1);
}

static void pan_by_keys(Camera *camera, unsigned keys, double seconds)
{
    double pixels = camera->viewport.h * PAN_VIEWS_PER_SECOND * seconds;
    camera_pan(camera, -pixels * axis(keys, ACTION_PAN_LEFT, ACTION_PAN_RIGHT),
               -pixels * axis(keys, ACTION_PAN_UP, ACTION_PAN_DOWN));
}

static bool take_key(CameraControl *control, Camera *camera, Action action, bool down)
{
    if (action < ACTION_PAN_LEFT || action > ACTION_PAN_DOWN)
        return false;
    unsigned key = 1u << action;
    if (down && !(control->keys & key))
        pan_by_keys(camera, key, PAN_TAP_SECONDS);
    control->keys = down ? control->keys | key : control->keys & ~key;
    return true;
}

bool camera_control_handle(CameraControl *control, Camera *camera, const Intent *intent)
{
    SDL_Rect minimap = minimap_rect(camera);
    SDL_Point at = intent->input.at;
    bool pressed = is_press(intent, BUTTON_PRIMARY);
    bool has_pointer = intent->input.device == DEVICE_MOUSE || intent->input.device == DEVICE_TOUCH;
    if (pressed || is_release(intent, BUTTON_PRIMARY))
        control->on_minimap = pressed && has_pointer && SDL_PointInRect(&at, &minimap);
    bool pans = intent->pans && intent->input.kind == INPUT_MOVE;
    bool looks = !pans && control->on_minimap && (pressed || intent->input.kind == INPUT_MOVE);
    if (pans)
        camera_pan(camera, intent->pan.x, intent->pan.y);
    if (looks)
        camera_look_at(camera, minimap_place_at(camera, at));
    if (intent->zoom)
        camera_zoom(camera, intent->zoom, at);
    bool stops = take_key(control, camera, intent->ended, false);
    return take_key(control, camera, intent->action, true) || stops || pans || looks ||
           intent->zoom;
}

bool camera_control_update(const CameraControl *control, Camera *camera, double seconds)
{
    if (control->keys)
        pan_by_keys(camera, control->keys, seconds);
    return control->keys != 0;
}

static bool zoom_button(Ui *ui, SDL_Rect *row, const char *icon, const char *tip)
{
    SDL_Rect box = cut_right(row, row->h);
    cut_right(row, ui_px(ui, BUTTON_GAP));
    return ui_button(ui, box, (UiButton){.icon = icon, .tip = tip, .key = "Wheel"});
}

bool camera_control_draw_buttons(Ui *ui, Camera *camera, SDL_Rect area)
{
    area = rect_inset(area, ui_px(ui, BUTTON_GAP), ui_px(ui, BUTTON_GAP));
    SDL_Rect row = cut_top(&area, ui_px(ui, UI_SMALL_ROW)), view = camera->viewport;
    int steps = zoom_button(ui, &row, "icon.zoom_in", "Zoom in");
    steps -= zoom_button(ui, &row, "icon.zoom_out", "Zoom out");
    if (steps)
        camera_zoom(camera, steps, (SDL_Point){view.x + view.w / 2, view.y + view.h / 2});
    return steps != 0;
}
