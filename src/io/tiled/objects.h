// Reads the objects of an object layer, with what their templates and tiles supply.
#pragma once

#include "names.h"
#include "tilesets.h"

typedef enum Shape { SHAPE_BOX, SHAPE_ELLIPSE, SHAPE_CAPSULE, SHAPE_POLYGON, SHAPE_POLYLINE } Shape;

typedef struct TiledObject {
    const Element *element;
    Role role;
    Shape shape;          // a point is a box of no size
    SceneryObject art;    // its place, within its layer; the tileset is -1 unless it is a tile
    SceneryObject *drawn; // its copy in the scenery, or NULL
} TiledObject;

// A new array of TiledObject.
GArray *objects_read(Loading *loading, const Element *layer, Tilesets *tilesets);

// A new array of the SceneryPoint of its outline, in its layer. For a round shape, the corners of
// the box around it.
GArray *object_outline(Loading *loading, const TiledObject *object);

// The average of at least one point.
SceneryPoint points_middle(const SceneryPoint *points, int count);

// Takes the tiles that a shape covers, a row at a time, from `first` up to but not including `end`.
typedef struct Raster {
    int width, height;
    void (*fill)(void *context, int y, int first, int end);
    void *context;
} Raster;

// Fills the tiles whose centres are inside an object's outline, or that its polyline crosses, and
// returns whether there are any. The points are in tiles, so the centre of 0,0 is at 0.5,0.5.
bool shape_fill(const Raster *raster, const TiledObject *object, const SceneryPoint *points,
                int count);
bool shape_fill_point(const Raster *raster, SceneryPoint point);

// Roughly the most steps that shape_fill takes.
int64_t shape_steps(const Raster *raster, const SceneryPoint *points, int count, int tiles_a_step);
