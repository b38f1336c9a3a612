// Short notices that show over any screen for a few seconds.
#pragma once

#include "stage.h"

typedef enum ToastKind { TOAST_NOTE, TOAST_PROBLEM } ToastKind;

Toasts *toasts_new(void);
void toasts_free(Toasts *toasts);

// The text is UTF-8. One that is showing already starts its time again.
void toasts_add(Toasts *toasts, ToastKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

void toasts_update(Toasts *toasts, double seconds);
void toasts_draw(const Toasts *toasts, Stage *stage);

// Seconds until one leaves, or INFINITY.
double toasts_next_change(const Toasts *toasts);
