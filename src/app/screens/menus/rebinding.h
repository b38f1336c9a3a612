// The rules for changing keys: no two actions share one, and the menus stay usable.
#pragma once

#include "platform/actions.h"

// Gives `action` the key. Another action that had it gets the old key in exchange. Returns NULL, or
// else why nothing was changed.
const char *rebind(Settings *settings, Action action, SDL_Keycode key);
