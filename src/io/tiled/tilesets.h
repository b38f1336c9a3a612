// Reads a map's tilesets: their art goes to the scenery, and what their tiles mean stays here.
#pragma once

#include "properties.h"
#include "tiptoe/scenery/scenery.h"

// The image files that a map uses, each once. Their sizes are checked without decoding them.
typedef struct Images Images;

// The images are added to `scenery`.
Images *images_new(Loading *loading, Scenery *scenery);
void images_free(Images *images);

// The index of the image in the <image> child of `owner`, or SCENERY_NO_IMAGE if it names none.
// One that is missing gets a warning, no bytes, and the size that the element declares.
int images_add(Images *images, const Element *owner);

typedef struct Tilesets Tilesets;

typedef struct TileFacts {
    const Element *element; // its <tile>, or NULL
    bool has_flag, has_shape;
    bool has_terrain;
    Terrain terrain;
} TileFacts;

// A tile, and the flags of the cell or object that holds it.
typedef struct TileRef {
    int tileset;   // an index in the scenery, or -1
    uint32_t cell; // flags, and the id within the tileset
} TileRef;

// Reads those that `map` lists.
Tilesets *tilesets_read(Loading *loading, const Element *map, Properties *properties,
                        Images *images, Scenery *scenery);
void tilesets_free(Tilesets *tilesets);

// The tile of a cell of the map.
TileRef tilesets_find(const Tilesets *tilesets, uint32_t cell);

// The same for a template, which numbers tiles by a tileset of its own.
TileRef tilesets_find_in_template(Tilesets *tilesets, const Element *template, uint32_t cell);

TileFacts tilesets_facts(const Tilesets *tilesets, TileRef tile);

// In pixels. The tile must be in a tileset.
SceneryPoint tilesets_tile_size(const Tilesets *tilesets, TileRef tile);

// Whether on a tile layer it is drawn wider or higher than a cell.
bool tilesets_is_large(const Tilesets *tilesets, TileRef tile);

// The point of a tile object that its position gives, from 0,0 at its top left to 1,1.
SceneryPoint tilesets_anchor(const Tilesets *tilesets, int tileset);

// Whether one is Tiptoe's own; and whether there are some, and each is.
bool tilesets_is_ours(const Tilesets *tilesets, int tileset);
bool tilesets_are_ours(const Tilesets *tilesets);
