// The path lab: it freezes a level, shows how each mover thinks, and lets the player edit the map.
#pragma once

#include "screens/common/screen.h"

// It opens over play: on the Inspect view, a lesson's own, or the Edit view of a map being made.
Screen *lab_screen_new(ScreenContext context);
