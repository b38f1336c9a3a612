// Where Tiled puts a tile's image: its anchor, offset, scale, flips and turn.
#pragma once

#include "canvas.h"

// From the top left of its cell. A stamp of no tileset just fills the cell.
Placement place_in_cell(const Scenery *scenery, const Stamp *stamp, uint32_t cell);

// From the origin of its layer.
Placement place_object(const Scenery *scenery, const Stamp *stamp, const SceneryObject *object);
