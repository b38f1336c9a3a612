// Small pictures of actors, items and tiles, for panels and palettes.
#pragma once

#include "platform/display.h"
#include "tiptoe/view/atlas.h"
#include "tiptoe/view/ui.h"

// Of "hero", a kind of enemy or an item, by its name.
Sprite portrait_of(const Display *display, const char *name);

// A button with the picture in place of a label.
bool portrait_button(Display *display, SDL_Rect box, Sprite sprite, UiButton button);
