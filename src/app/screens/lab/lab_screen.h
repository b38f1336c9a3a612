// The path lab: it freezes a level, shows how each mover thinks, and lets the player edit the map.
#pragma once

#include "lessons.h"

// Both open over play: on the Inspect view or a lesson's own, and on the Edit view.
Screen *lab_screen_new(ScreenContext context);
Screen *lab_editor_new(ScreenContext context);
