// Enemies as dots, for when they are too small or too many to be sprites.
#pragma once

#include "roster.h"

// Draws the roster's entries from `first` on.
void crowd_draw(Canvas *canvas, const Roster *roster, int first);
