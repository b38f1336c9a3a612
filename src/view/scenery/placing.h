// Where Tiled puts a tile's image: its anchor, offset, scale, flips and turn.
#pragma once

#include "bitmap.h"

// From the top left of its cell. An image of no tileset just fills the cell.
Placement place_in_cell(const Scenery *scenery, const TileImage *picture, uint32_t cell);

// From the origin of its layer.
Placement place_object(const Scenery *scenery, const TileImage *picture,
                       const SceneryObject *object);
