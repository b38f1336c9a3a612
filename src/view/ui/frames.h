// The boxes that widgets are made of, and their tips.
#pragma once

#include "focus.h"

// The colours of a box with notched corners, lit from above.
typedef struct Bevel {
    SDL_Color face, top, side, bottom;
} Bevel;

void ui_bevel(Ui *ui, SDL_Rect box, Bevel bevel);

// Corner brackets round the widget that the keyboard is on.
void ui_draw_focus(Ui *ui, SDL_Rect box, Interaction use);

// The one tip that a frame shows, over everything else.
void ui_set_tip(Ui *ui, SDL_Rect owner, const char *tip, const char *key);
void ui_draw_tip(Ui *ui);
