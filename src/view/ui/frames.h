// The boxes that widgets are made of.
#pragma once

#include "focus.h"

// The colours of a box with notched corners, lit from above.
typedef struct Bevel {
    SDL_Color face, top, side, bottom;
} Bevel;

void ui_bevel(Ui *ui, SDL_Rect box, Bevel bevel);

// Corner brackets round the widget that the keyboard is on.
void ui_draw_focus(Ui *ui, SDL_Rect box, Interaction use);
