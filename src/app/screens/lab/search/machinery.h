// The inside of one search: its pseudocode with the current line lit, its frontier in order, and
// the switch for guessing which tile is next.
#pragma once

#include "experiment_controls.h"

// Returns the tile of the frontier's row that the pointer is on, or NO_TILE.
Tile machinery_draw(Form *form, ExperimentControls *controls);
