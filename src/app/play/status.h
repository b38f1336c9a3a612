// How the level stands: its name, the time against par, what the hero carries, and whether he has
// been seen.
#pragma once

#include "session.h"

void status_draw(Stage *stage, SDL_Rect area, const Session *session);
