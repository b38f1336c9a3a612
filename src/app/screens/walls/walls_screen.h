// The panel in which the player says what blocks in a Tiled map, and where the hero starts.
#pragma once

#include "screens/common/screen.h"

Screen *walls_screen_new(ScreenContext context);

// Whether it should open by itself: the map marks nothing, and the player has yet to choose.
bool walls_screen_is_needed(const Session *session);
