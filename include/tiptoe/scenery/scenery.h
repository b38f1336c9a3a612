// A Tiled map's art as plain data: images, tilesets, and layers in drawing order. Groups are gone,
// and each layer has what it inherited from them. Lengths are in the art's own pixels, from the top
// left of the level's tile 0,0. A Scenery owns all that it points to, which came from malloc.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCENERY_MAX_IMAGE_SIDE = 16384, SCENERY_NO_IMAGE = -1 };

// A cell is a tile's id across all tilesets, or 0 for none, under four bits of flags.
#define CELL_FLIP_X 0x80000000u
#define CELL_FLIP_Y 0x40000000u
#define CELL_FLIP_DIAGONAL 0x20000000u // swaps x and y, before the other two
#define CELL_ID 0x0FFFFFFFu

typedef struct SceneryRect {
    int x, y, width, height;
} SceneryRect;

typedef struct SceneryPoint {
    double x, y;
} SceneryPoint;

// An image file, not yet decoded. Its size comes from its header, and is within the limit.
typedef struct SceneryImage {
    char *path;
    uint8_t *bytes; // NULL if the file is missing or is no image
    size_t byte_count;
    int width, height;
    bool has_key;
    uint32_t key; // 0xRRGGBB, the colour that stands for transparent
} SceneryImage;

typedef struct SceneryFrame {
    uint32_t id; // within the tileset
    int64_t end; // in milliseconds from the start of the animation
} SceneryFrame;

// A tile with an image of its own, or an animation.
typedef struct SceneryTile {
    uint32_t id; // within the tileset
    int image;
    SceneryRect source;
    SceneryFrame *frames;
    int frame_count;
} SceneryTile;

typedef struct SceneryTileset {
    char *name;
    uint32_t first_id; // above CELL_ID for one that only a template brings in
    int image;         // the sheet, or SCENERY_NO_IMAGE for a collection
    int tile_width, tile_height, margin, spacing;
    int offset_x, offset_y;
    bool fits_cell;     // on a tile layer, tiles are scaled to the cell
    bool keeps_aspect;  // when scaled
    SceneryTile *tiles; // by rising id
    int tile_count;
} SceneryTileset;

// A tile placed freely.
typedef struct SceneryObject {
    int tileset;
    uint32_t cell;       // flags, and the id within the tileset
    SceneryPoint pivot;  // what it turns about
    SceneryPoint corner; // its top left before turning, from the pivot
    double width, height;
    double rotation; // degrees clockwise
    float opacity;
    bool is_actor; // it became the hero, an enemy or an item, which the game draws itself
} SceneryObject;

typedef enum SceneryLayerKind { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } SceneryLayerKind;

typedef struct SceneryLayer {
    SceneryLayerKind kind;
    bool covers_actors;
    SceneryPoint offset;
    float tint[4]; // factors for red, green, blue and alpha; opacity is part of the last

    uint32_t *cells; // LAYER_TILES: one for each tile of the level, in reading order

    SceneryObject *objects; // LAYER_OBJECTS: in drawing order
    int object_count;

    int image; // LAYER_IMAGE
    bool repeats_x, repeats_y;
} SceneryLayer;

typedef struct Scenery {
    int width, height; // in cells, as the level is in tiles
    int cell_width, cell_height;
    bool draws_leftward, draws_upward; // the order of cells, which shows where tiles overlap
    uint32_t background;               // 0xAARRGGBB
    // The game's own painter does better: the map has only our tileset, or none of its images.
    bool is_built_in;

    SceneryImage *images;
    int image_count;
    SceneryTileset *tilesets; // by rising first_id
    int tileset_count;
    SceneryLayer *layers; // only those that are drawn, from the bottom up
    int layer_count;
} Scenery;

// Accepts NULL.
void scenery_free(Scenery *scenery);

// The index of the tileset that a cell's tile is in, or -1.
int scenery_tileset_of(const Scenery *scenery, uint32_t cell);

// The image that holds a tile, and the part of it. SCENERY_NO_IMAGE if there is no such tile.
int scenery_tile_source(const Scenery *scenery, const SceneryTileset *tileset, uint32_t id,
                        SceneryRect *source);

// The tile that shows in place of `id` at a time in milliseconds. Sets `*until` to the time at
// which that changes, or to INT64_MAX.
uint32_t scenery_frame_at(const SceneryTileset *tileset, uint32_t id, int64_t time, int64_t *until);

// Turns a point clockwise about the origin. Quarter turns are exact.
SceneryPoint scenery_turn(SceneryPoint point, double degrees);

// The parallelogram that an image fills, in pixels of art: its top left corner, and the two edges
// that leave it.
typedef struct Placement {
    SceneryPoint corner, across, down;
} Placement;

// The point that is a share of the way across, and a share of the way down.
SceneryPoint placement_point(Placement at, SceneryPoint share);

// From the top left of its cell. With a tileset of -1 it just fills the cell. The two sizes differ
// for a frame of an animation, which is stretched to its tile.
Placement place_in_cell(const Scenery *scenery, int tileset, uint32_t cell, SceneryPoint tile_size,
                        SceneryPoint image_size);

// From the origin of its layer.
Placement place_object(const Scenery *scenery, const SceneryObject *object,
                       SceneryPoint image_size);

// A layer's offset, to the nearest whole cells.
typedef struct SceneryShift {
    int columns, rows;
} SceneryShift;

SceneryShift scenery_layer_shift(const Scenery *scenery, const SceneryLayer *layer);

// The topmost cell that is drawn on a tile of the level and under the actors, or 0.
uint32_t scenery_top_cell(const Scenery *scenery, int x, int y);

typedef struct ImageSize {
    int64_t width, height;
} ImageSize;

// The size that an image file declares. SDL_image cannot tell without decoding it, and a file of a
// few bytes can ask for gigabytes. False unless it is a PNG, JPEG, GIF, BMP or WebP with a pixel.
bool image_size_read(const uint8_t *bytes, size_t count, ImageSize *size);
