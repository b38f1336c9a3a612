// A few words in a frame that is just large enough for them, as used by toasts, tips and errors.
#pragma once

#include "stage.h"
#include "tiptoe/view/ui.h"

typedef enum NoticeEdge { NOTICE_AT_TOP, NOTICE_AT_BOTTOM } NoticeEdge;

// Centres it along one edge of `*area`, and cuts that strip off. Clicks pass through.
void notice_draw(Stage *stage, SDL_Rect *area, NoticeEdge edge, UiFrame frame, const char *words);
