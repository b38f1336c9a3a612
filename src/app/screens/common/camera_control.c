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

// A touchpad sends many small fractions of a notch.
static void turn_wheel(CameraControl *control, Camera *camera, const SDL_MouseWheelEvent *wheel,
                       SDL_Point about)
{
    // Natural scrolling suits a list, but a turn away from the player always zooms in.
    double notches =
        wheel->direction == SDL_MOUSEWHEEL_FLIPPED ? -wheel->preciseY : wheel->preciseY;
    if (notches * control->wheel < 0)
        control->wheel = 0;
    control->wheel += notches;
    int steps = (int)control->wheel;
    control->wheel -= steps;
    if (steps != 0)
        camera_zoom(camera, steps, about);
}

static bool drag_to(CameraControl *control, Camera *camera, SDL_Point at)
{
    if (control->drag == DRAG_MAP)
        camera_pan(camera, at.x - control->dragged_to.x, at.y - control->dragged_to.y);
    else if (control->drag == DRAG_MINIMAP)
        camera_look_at(camera, minimap_place_at(camera, at));
    control->dragged_to = at;
    return control->drag != DRAG_NONE;
}

static bool press(CameraControl *control, Camera *camera, int button, SDL_Point at)
{
    SDL_Rect minimap = minimap_rect(camera);
    if (button == SDL_BUTTON_MIDDLE)
        control->drag = DRAG_MAP;
    else if (button == SDL_BUTTON_LEFT && SDL_PointInRect(&at, &minimap))
        control->drag = DRAG_MINIMAP;
    else
        return false;
    control->dragged_to = at;
    return drag_to(control, camera, at);
}

bool camera_control_event(CameraControl *control, Camera *camera, const Settings *settings,
                          Pointer pointer, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEWHEEL:
        turn_wheel(control, camera, &event->wheel, pointer.at);
        return true;
    case SDL_MOUSEBUTTONDOWN:
        return press(control, camera, event->button.button, pointer.at);
    case SDL_MOUSEMOTION:
        return drag_to(control, camera, pointer.at);
    case SDL_MOUSEBUTTONUP:
        if (event->button.button ==
            (control->drag == DRAG_MAP ? SDL_BUTTON_MIDDLE : SDL_BUTTON_LEFT))
            control->drag = DRAG_NONE;
        return false;
    default:
        return take_key(control, camera, action_of(settings, event), event->type == SDL_KEYDOWN);
    }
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
