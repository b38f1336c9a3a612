// A few words in a frame that is just large enough for them, as used by toasts, tips and errors.
#pragma once

#include "display.h"
#include "tiptoe/view/ui.h"

typedef enum NoticeEdge { NOTICE_AT_TOP, NOTICE_AT_BOTTOM } NoticeEdge;

// Centres a box along one edge of `*area`, and cuts that strip off.
SDL_Rect notice_place(const Display *display, SDL_Rect *area, NoticeEdge edge, int width,
                      int height);

// Placed in that way. Clicks pass through.
void notice_draw(Display *display, SDL_Rect *area, NoticeEdge edge, UiFrame frame,
                 const char *words);
