// Reads the objects of an object layer, with what their templates and tiles supply.
#pragma once

#include "tilesets.h"

typedef enum Shape { SHAPE_BOX, SHAPE_ELLIPSE, SHAPE_CAPSULE, SHAPE_POLYGON, SHAPE_POLYLINE } Shape;

typedef struct TiledObject {
    const Element *element;
    const char *class;
    Shape shape;       // a point is a box of no size
    SceneryObject art; // its place, within its layer; the tileset is -1 unless it is a tile
} TiledObject;

// A new array of TiledObject.
GArray *objects_read(Loading *loading, const Element *layer, Tilesets *tilesets,
                     const Scenery *scenery);

// Where a point, given from the object's pivot and before turning, lies in its layer.
SceneryPoint object_place(const TiledObject *object, SceneryPoint point);

// A new array of the SceneryPoint of its outline, in its layer. For a round shape, the corners of
// the box around it.
GArray *object_outline(Loading *loading, const TiledObject *object);
