// Chooses a level's ideas, and lays out the rooms that need them.
#pragma once

#include "tiptoe/base/dice.h"
#include "tiptoe/sim/level.h"

// A finished level with its name, look and idea, or NULL if the rooms would not fit.
Level *draft_level(Dice *dice, int difficulty);
