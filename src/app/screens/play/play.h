// The play screen: it turns input into commands, steps the game, and draws the scene and the HUD.
#pragma once

#include "screens/common/screen.h"

Screen *play_screen_new(ScreenContext context);

// For drawing one frame with no loop. The first plays a tick, with its effects and tips. The second
// brings the camera to rest, puts the pointer on a tile or NO_TILE, and finishes the forecast.
void play_screen_step(Screen *screen);
void play_screen_settle(Screen *screen, Tile hover);
