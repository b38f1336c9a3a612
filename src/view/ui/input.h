// Input as one frame's widgets see it.
#pragma once

#include "ui_state.h"

// Whether a click, a key or typing still waits for a frame.
bool input_is_unseen(const UiInput *input);

// Uses up this frame's key, if it is that one.
bool ui_take_key(Ui *ui, WidgetKey key);

// -1 for the left arrow, 1 for the right, and otherwise 0.
int ui_take_sideways(Ui *ui);

// Where the pointer is, or where it let go in this frame.
SDL_Point ui_drag_point(const Ui *ui);
