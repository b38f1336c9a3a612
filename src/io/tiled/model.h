// A Tiled map once it has been read, from either syntax. The rules that make a level of it work on
// this alone. It points into the elements of its loading.
#pragma once

#include "objects.h"

// Groups are gone: each layer has what it inherits from them.
typedef struct TiledLayer {
    Element *element;
    char *name;       // printable, and unlike any other layer's
    SceneryLayer art; // all but the objects
    GArray *objects;  // of TiledObject, for LAYER_OBJECTS
    int count;        // of its tiles or objects
    bool is_drawn;
    bool is_in_scenery; // which then owns its cells
    bool blocks;        // by its name, its class or a flag
    bool is_walls;      // by its name or its class
    bool is_start;      // the same
    bool is_forced;     // to block, by --solid
    unsigned rules;     // those that marked a tile on it, as RULE_BIT
} TiledLayer;

typedef struct TiledMap {
    const Element *element;
    Scenery *scenery; // with no layers until art_add_layers
    Properties *properties;
    Images *images;
    Tilesets *tilesets;
    GArray *layers; // of TiledLayer, from the bottom up
} TiledMap;

// What the <map> itself says: its sizes, its order of drawing and its background.
void tiled_header_read(Loading *loading, const Element *map, Scenery *scenery);

// Free the result even if the loading fails.
TiledMap tiled_map_read(Loading *loading, Element *element);
void tiled_map_free(TiledMap *map);

// Makes the layers block that have this name or class, or are in a group that has. False for none.
bool tiled_force_layers(TiledMap *map, const char *name);

// A new array of the Tile under an object's middle. With `follows_lines`, a polygon or a polyline
// gives the tiles under its corners instead. They may be off the map.
GArray *tiled_object_tiles(Loading *loading, const TiledMap *map, const TiledLayer *layer,
                           const TiledObject *object, bool follows_lines);

static inline TiledLayer *tiled_layer(const TiledMap *map, guint index)
{
    return &g_array_index(map->layers, TiledLayer, index);
}

// A point of a layer, from pixels to tiles of the level.
static inline SceneryPoint tiled_in_tiles(const TiledMap *map, const TiledLayer *layer,
                                          SceneryPoint point)
{
    return (SceneryPoint){(point.x + layer->art.offset.x) / map->scenery->cell_width,
                          (point.y + layer->art.offset.y) / map->scenery->cell_height};
}

// Sets the scenery's size to what the <map> says.
void extent_read_declared(Loading *loading, const Element *map, Scenery *scenery);

// Sets the cells of each tile layer that has any. An infinite map gets its size here: it becomes
// the smallest rectangle that holds its tiles, and its other layers move to match.
void extent_read_tiles(Loading *loading, TiledMap *map);
