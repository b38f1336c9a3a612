// Builds walls on the tiles that a shape covers. Points are in tiles, so the centre of the tile 0,0
// is at 0.5,0.5. Each call returns whether the shape covers any.
#pragma once

#include <glib.h>

#include "tiptoe/nav/grid.h"
#include "tiptoe/scenery/scenery.h"

// The tiles whose centres are inside.
bool shape_fill_polygon(Grid *grid, const SceneryPoint *points, int count);

// The same for the ellipse that fits a box, given the box's four corners in turn.
bool shape_fill_ellipse(Grid *grid, const SceneryPoint *corners);

// The same for a box with half circles for ends. Its sides are in pixels, in which those are round.
bool shape_fill_capsule(Grid *grid, const SceneryPoint *corners, double width, double height);

// The tiles that a line crosses.
bool shape_trace_polyline(Grid *grid, const SceneryPoint *points, int count);

// Roughly the most steps that any of the above takes.
int64_t shape_work(const Grid *grid, const SceneryPoint *points, int count);
