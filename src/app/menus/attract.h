// The level that plays behind the title. Its hero goes round its hiding places for ever, and sets
// off only when foresight says that the way is safe, so it shows the game's idea before a word is
// read.
#pragma once

#include "session.h"

typedef struct Attract Attract;

// NULL if its map is missing.
Attract *attract_new(Stage *stage);
void attract_free(Attract *attract);

void attract_update(Attract *attract, double seconds);

// Whether the last draw left the ground unfinished.
bool attract_is_painting(const Attract *attract);

// Fills the window.
void attract_draw(Attract *attract);
