// The level that plays behind the title. Its hero goes round its hiding places for ever, and sets
// off only when foresight says that the way is safe, so it shows the game's idea before a word is
// read.
#pragma once

#include "session/session.h"

typedef struct TitleDemo TitleDemo;

// NULL if its map is missing.
TitleDemo *title_demo_new(Display *display);
void title_demo_free(TitleDemo *demo);

void title_demo_update(TitleDemo *demo, double seconds);

// Whether the last draw left the ground unfinished.
bool title_demo_is_painting(const TitleDemo *demo);

// Fills the window.
void title_demo_draw(TitleDemo *demo);
