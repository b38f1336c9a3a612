// A few words in a frame, and toasts: notices that show over any screen for a few seconds.
#pragma once

#include <glib.h>

#include "tiptoe/view/ui.h"

typedef enum NoticeEdge { NOTICE_AT_TOP, NOTICE_AT_BOTTOM } NoticeEdge;

// Centres a box along one edge of `*area`, and cuts that strip off.
SDL_Rect notice_place(const Ui *ui, SDL_Rect *area, NoticeEdge edge, int width, int height);

// Placed in that way. Clicks pass through.
void notice_draw(Ui *ui, Text *text, SDL_Rect *area, NoticeEdge edge, UiFrame frame,
                 const char *words);

typedef struct Toasts Toasts;

typedef enum ToastKind { TOAST_NOTE, TOAST_PROBLEM } ToastKind;

Toasts *toasts_new(void);
void toasts_free(Toasts *toasts);

// The text is UTF-8. One that is showing already starts its time again.
void toasts_add(Toasts *toasts, ToastKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Tells of an error, if there is one, and frees it.
void toasts_add_error(Toasts *toasts, GError *error);

// Drops those whose time is up. Returns whether any has come or gone since the last call.
bool toasts_expire(Toasts *toasts);

void toasts_draw(const Toasts *toasts, Ui *ui, Text *text, bool at_very_top);

// The newest one's text, or NULL.
const char *toasts_latest(const Toasts *toasts);
