// How the level stands: its name, the time against par, what the hero carries, and whether he has
// been seen.
#pragma once

#include "session/session.h"

void status_draw(Display *display, SDL_Rect area, const Session *session);
