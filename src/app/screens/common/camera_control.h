// Moving a camera as the player asks: zooming, dragging, held keys and the minimap.
#pragma once

#include "platform/input.h"

// Start from {0}, and go back to that when held keys and buttons are to be forgotten.
typedef struct CameraControl {
    bool on_minimap; // a drag that began there
    unsigned keys;   // a bit for each pan action that is held
} CameraControl;

// Returns whether the intent was for the camera.
bool camera_control_handle(CameraControl *control, Camera *camera, const Intent *intent);

// Pans for the keys that are held, and returns whether any are.
bool camera_control_update(const CameraControl *control, Camera *camera, double seconds);

// Two buttons that zoom, in the top right of `area`. Returns whether one was pressed.
bool camera_control_draw_buttons(Ui *ui, Camera *camera, SDL_Rect area);
