// The open screens and the session beneath them. It is the one place that knows every screen.
#pragma once

#include "screens/common/screen.h"

typedef struct ScreenStack ScreenStack;

// Borrows all three. `options` apply to every map that is played.
ScreenStack *screens_new(Display *display, Profile *profile, const MapOptions *options);

// Returns false if the recording could not be written.
bool screens_free(ScreenStack *screens, GError **error);

// Records the last go on a map, or with NULL on whichever is played last.
void screens_record(ScreenStack *screens, const char *record_path, const char *map_path);

// Carries out a request at once. Returns false if a file could not be used, or if the player is
// first being asked about edits that would be lost.
bool screens_go(ScreenStack *screens, ScreenRequest request);

// For a signal, when nobody may be there to ask.
void screens_quit_at_once(ScreenStack *screens);

// Closes every screen, and plays a session, which it takes over.
void screens_start(ScreenStack *screens, Session *session);

// Both may be NULL.
Screen *screens_top(const ScreenStack *screens);
Session *screens_session(const ScreenStack *screens);

void screens_handle(ScreenStack *screens, const Intent *intent);
void screens_update(ScreenStack *screens, double seconds);
void screens_draw(ScreenStack *screens);
bool screens_are_animating(const ScreenStack *screens);
bool screens_are_quitting(const ScreenStack *screens);
