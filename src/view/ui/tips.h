// The one tip that a frame shows, over everything else.
#pragma once

#include "ui_state.h"

void ui_set_tip(Ui *ui, SDL_Rect owner, const char *tip, const char *key);
void ui_draw_tip(Ui *ui);
