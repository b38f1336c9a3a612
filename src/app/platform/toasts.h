// Short notices that show over any screen for a few seconds.
#pragma once

#include "display.h"

typedef enum ToastKind { TOAST_NOTE, TOAST_PROBLEM } ToastKind;

Toasts *toasts_new(void);
void toasts_free(Toasts *toasts);

// The text is UTF-8. One that is showing already starts its time again.
void toasts_add(Toasts *toasts, ToastKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Tells of an error, if there is one, and frees it.
void toasts_add_error(Toasts *toasts, GError *error);

// Drops those whose time is up. Returns whether any has come or gone since the last call.
bool toasts_expire(Toasts *toasts);

void toasts_draw(const Toasts *toasts, Display *display);

// The newest one's text, or NULL.
const char *toasts_latest(const Toasts *toasts);
