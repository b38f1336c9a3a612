// Moving a camera by hand: the wheel, a middle drag, the arrows and the minimap. Any screen that
// shows a map can use it.
#pragma once

#include "platform/actions.h"
#include "tiptoe/view/camera.h"

typedef enum CameraDrag { DRAG_NONE, DRAG_MAP, DRAG_MINIMAP } CameraDrag;

// Start from {0}, and go back to that when held keys and buttons are to be forgotten.
typedef struct CameraControl {
    CameraDrag drag;
    SDL_Point dragged_to;
    double wheel;  // turned, but not yet by a whole step of zoom
    unsigned keys; // a bit for each pan action that is held
} CameraControl;

// `pointer` already includes the event. Returns whether the event was for the camera.
bool camera_control_event(CameraControl *control, Camera *camera, const Settings *settings,
                          Pointer pointer, const SDL_Event *event);

// Pans for the keys that are held, and returns whether any are.
bool camera_control_update(const CameraControl *control, Camera *camera, double seconds);

// Two buttons that zoom, in the top right of `area`. Returns whether one was pressed.
bool camera_control_draw_buttons(Ui *ui, Camera *camera, SDL_Rect area);
