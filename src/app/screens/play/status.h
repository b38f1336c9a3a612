// How the level stands: its name, the clock, whether he has been seen, and what he holds.
#pragma once

#include "platform/display.h"
#include "session/session.h"

// `shown` is the moment on screen, which may be a foreseen one.
void status_draw(Display *display, SDL_Rect area, const Session *session, const Sim *shown);
