// Which widget the pointer or the keyboard is on.
#pragma once

#include "input.h"

// What the player is doing to a widget.
typedef struct Interaction {
    bool focused;
    bool lit;  // pointed at, or showing the keyboard's focus
    bool held; // a press began on it, wherever the pointer is now
    bool clicked;
    bool entered; // clicked by the keyboard
} Interaction;

// Every widget calls this once. It makes the box a stop for the focus.
Interaction ui_interact(Ui *ui, SDL_Rect box);

// The same for something that only the pointer works.
Interaction ui_interact_by_pointer(Ui *ui, SDL_Rect box);

bool ui_points_at(const Ui *ui, SDL_Rect box);

// Keeps presses in the box from reaching the map.
void ui_cover(Ui *ui, SDL_Rect box);

void ui_move_focus(Ui *ui);
