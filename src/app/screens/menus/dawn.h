// The picture of the ending: sunrise over the great house, and the hero leaving with the gems.
#pragma once

#include "platform/display.h"

// Fills the window. The sun is up after a few `seconds`, and the walk goes on for ever.
void dawn_draw(Display *display, double seconds);
