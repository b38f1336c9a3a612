// Maps that are opened only to be looked at: behind the title, and in thumbnails.
#pragma once

#include "session/session.h"

// The player is told nothing of the map's warnings.
Session *showcase_open(Display *display, const char *path, GError **error);

// On the middle of the map, at the least whole zoom from `least_zoom` up that leaves no margin.
Camera showcase_camera(const Session *session, SDL_Rect viewport, int least_zoom);
