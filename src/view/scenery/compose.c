#include "compose.h"

#include <math.h>
#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/view/terrain.h"

// At this many pixels a cell or fewer, there is no detail to show.
#define FLAT_CELL_PIXELS 2.0

// In pixels of art.
typedef struct Box {
    double left, top, right, bottom;
} Box;

struct Composer {
    const Scenery *scenery;
    TileImages *images;
    Grid grid;
    TilePixels stand_ins[TERRAIN_COUNT];
    Box *reaches;       // for each tile layer: how far its tiles stick out of their cells
    Box **object_boxes; // for each object layer: around each object
};

// One layer being drawn on one bitmap.
typedef struct Pass {
    Composer *composer;
    Bitmap *bitmap;
    const SceneryLayer *layer;
    Tint tint;
    int64_t time, until;
} Pass;

static Box join(Box box, SceneryPoint point)
{
    return (Box){fmin(box.left, point.x), fmin(box.top, point.y), fmax(box.right, point.x),
                 fmax(box.bottom, point.y)};
}

static Box box_around(Box box, Placement at)
{
    for (int across = 0; across <= 1; across++) {
        for (int down = 0; down <= 1; down++)
            box = join(box, placement_point(at, (SceneryPoint){across, down}));
    }
    return box;
}

static SceneryPoint size_of(const TilePixels *picture)
{
    return (SceneryPoint){picture->width, picture->height};
}

static Placement place_cell_image(const Scenery *scenery, const TilePixels *picture, uint32_t cell)
{
    return place_in_cell(scenery, picture->tileset, cell, picture->size, size_of(picture));
}

// What the bitmap shows, from the layer's own origin.
static Box view_of(const Pass *pass)
{
    const Bitmap *bitmap = pass->bitmap;
    double left = bitmap->x - pass->layer->offset.x, top = bitmap->y - pass->layer->offset.y;
    return (Box){left, top, left + bitmap->width / bitmap->scale,
                 top + bitmap->height / bitmap->scale};
}

static void draw(Pass *pass, const TilePixels *picture, Placement at)
{
    at.corner.x += pass->layer->offset.x;
    at.corner.y += pass->layer->offset.y;
    bitmap_draw(pass->bitmap, picture, at, &pass->tint);
    pass->until = SDL_min(pass->until, picture->until);
}

// A missing tile shows the terrain that it became, unless that would hide the actors.
static const TilePixels *image_in_cell(const Pass *pass, uint32_t cell, Tile tile)
{
    Composer *composer = pass->composer;
    const TilePixels *picture = tile_images_for_cell(composer->images, cell, pass->time);
    if (picture->is_missing && !pass->layer->covers_actors)
        return &composer->stand_ins[grid_at(&composer->grid, tile)];
    return picture;
}

static void draw_cell(Pass *pass, Tile tile)
{
    const Scenery *scenery = pass->composer->scenery;
    uint32_t cell = pass->layer->cells[tile.y * scenery->width + tile.x];
    if (!(cell & CELL_ID))
        return;
    const TilePixels *picture = image_in_cell(pass, cell, tile);
    pass->until = SDL_min(pass->until, picture->until);
    if (!picture->pixels)
        return;
    Placement at = place_cell_image(scenery, picture, cell);
    at.corner.x += tile.x * scenery->cell_width;
    at.corner.y += tile.y * scenery->cell_height;
    draw(pass, picture, at);
}

static int cell_index(double pixels, int cell_side, int count)
{
    return (int)SDL_clamp(floor(pixels / cell_side), -1, count);
}

// Cells are culled by how far the layer's images reach, so a tall tile shows before its cell does.
static void draw_tiles(Pass *pass, Box reach)
{
    const Scenery *scenery = pass->composer->scenery;
    Box view = view_of(pass);
    int width = scenery->cell_width, height = scenery->cell_height;
    int left = cell_index(view.left - reach.right, width, scenery->width - 1) + 1;
    int top = cell_index(view.top - reach.bottom, height, scenery->height - 1) + 1;
    int right = cell_index(view.right - reach.left, width, scenery->width - 1);
    int bottom = cell_index(view.bottom - reach.top, height, scenery->height - 1);
    for (int row = 0; row <= bottom - top && !bitmap_is_overdrawn(pass->bitmap); row++) {
        for (int column = 0; column <= right - left; column++)
            draw_cell(pass, (Tile){scenery->draws_leftward ? right - column : left + column,
                                   scenery->draws_upward ? bottom - row : top + row});
    }
}

// This goes by pixels and not by cells, so it costs the same however many cells a pixel stands for.
static void draw_flat_tiles(Pass *pass)
{
    const Scenery *scenery = pass->composer->scenery;
    Bitmap *bitmap = pass->bitmap;
    Box view = view_of(pass);
    int *columns = memory_new((size_t)bitmap->width, sizeof *columns);
    for (int x = 0; x < bitmap->width; x++)
        columns[x] =
            cell_index(view.left + (x + 0.5) / bitmap->scale, scenery->cell_width, scenery->width);
    for (int y = 0; y < bitmap->height; y++) {
        int row =
            cell_index(view.top + (y + 0.5) / bitmap->scale, scenery->cell_height, scenery->height);
        if (row < 0 || row == scenery->height)
            continue;
        const uint32_t *cells = pass->layer->cells + row * scenery->width;
        uint32_t *to = bitmap->pixels + y * bitmap->pitch, colour = 0;
        for (int x = 0, column = -1; x < bitmap->width; x++) {
            if (columns[x] != column) {
                column = columns[x];
                colour = 0;
                if (column < scenery->width && (cells[column] & CELL_ID))
                    colour = image_in_cell(pass, cells[column], (Tile){column, row})->mean;
                bitmap->drawn += colour != 0;
            }
            to[x] = pixel_over(colour, &pass->tint, to[x]);
        }
    }
    free(columns);
}

static TilePixels image_of_object(const Composer *composer, const SceneryObject *object,
                                  int64_t time)
{
    return tile_images_for_tile(composer->images, object->tileset, object->cell & CELL_ID, time);
}

static void draw_objects(Pass *pass, const Box *boxes, bool with_actors)
{
    Box view = view_of(pass);
    for (int i = 0; i < pass->layer->object_count; i++) {
        if (boxes[i].right <= view.left || boxes[i].left >= view.right ||
            boxes[i].bottom <= view.top || boxes[i].top >= view.bottom)
            continue;
        const SceneryObject *object = &pass->layer->objects[i];
        if ((object->is_actor && !with_actors) || bitmap_is_overdrawn(pass->bitmap))
            continue;
        TilePixels picture = image_of_object(pass->composer, object, pass->time);
        pass->tint = tint_of_layer(pass->layer, object->opacity);
        draw(pass, &picture, place_object(pass->composer->scenery, object, size_of(&picture)));
    }
}

// A repeating image fills the map, and no more. One too small to see is stretched to a pixel.
static void draw_image(Pass *pass)
{
    const Scenery *scenery = pass->composer->scenery;
    const SceneryLayer *layer = pass->layer;
    TilePixels picture = tile_images_for_image(pass->composer->images, layer->image);
    double least = 1 / pass->bitmap->scale;
    double width = fmax(picture.width, least), height = fmax(picture.height, least);
    Box view = view_of(pass), fill = {0, 0, width, height};
    if (layer->repeats_x) {
        fill.left = floor(fmax(view.left, -layer->offset.x) / width) * width;
        fill.right = fmin(view.right, scenery->width * scenery->cell_width - layer->offset.x);
    }
    if (layer->repeats_y) {
        fill.top = floor(fmax(view.top, -layer->offset.y) / height) * height;
        fill.bottom = fmin(view.bottom, scenery->height * scenery->cell_height - layer->offset.y);
    }
    for (int row = 0; picture.pixels && fill.top + row * height < fill.bottom; row++) {
        for (int column = 0; fill.left + column * width < fill.right; column++)
            draw(pass, &picture,
                 (Placement){{fill.left + column * width, fill.top + row * height},
                             {width, 0},
                             {0, height}});
    }
}

int64_t composer_paint(Composer *composer, Bitmap *bitmap, LayerSet layers, int64_t time,
                       bool is_rough)
{
    const Scenery *scenery = composer->scenery;
    double cell_pixels = SDL_max(scenery->cell_width, scenery->cell_height) * bitmap->scale;
    bool is_flat = is_rough || (bitmap->scale < 1 && cell_pixels <= FLAT_CELL_PIXELS);
    Pass pass = {.composer = composer, .bitmap = bitmap, .time = time, .until = INT64_MAX};
    for (int i = 0; i < scenery->layer_count && !bitmap_is_overdrawn(bitmap); i++) {
        pass.layer = &scenery->layers[i];
        if (layers == (pass.layer->covers_actors ? LAYERS_BELOW : LAYERS_ABOVE))
            continue;
        pass.tint = tint_of_layer(pass.layer, 1);
        if (pass.layer->kind == LAYER_TILES && is_flat)
            draw_flat_tiles(&pass);
        else if (pass.layer->kind == LAYER_TILES)
            draw_tiles(&pass, composer->reaches[i]);
        else if (pass.layer->kind == LAYER_IMAGE)
            draw_image(&pass);
        else if (!is_rough)
            draw_objects(&pass, composer->object_boxes[i], layers == LAYERS_ALL);
    }
    return pass.until;
}

static Box measure_reach(Composer *composer, const SceneryLayer *layer)
{
    enum { REMEMBERED = 1021 }; // a prime, so that the flags count too
    const Scenery *scenery = composer->scenery;
    Box reach = {0, 0, scenery->cell_width, scenery->cell_height};
    uint32_t measured[REMEMBERED] = {0};
    for (int i = 0; i < scenery->width * scenery->height; i++) {
        uint32_t cell = layer->cells[i];
        if (!(cell & CELL_ID) || measured[cell % REMEMBERED] == cell)
            continue;
        measured[cell % REMEMBERED] = cell;
        const TilePixels *picture = tile_images_for_cell(composer->images, cell, 0);
        if (picture->pixels)
            reach = box_around(reach, place_cell_image(scenery, picture, cell));
    }
    return reach;
}

static Box *measure_objects(const Composer *composer, const SceneryLayer *layer)
{
    Box *boxes = memory_new((size_t)layer->object_count, sizeof *boxes);
    for (int i = 0; i < layer->object_count; i++) {
        TilePixels picture = image_of_object(composer, &layer->objects[i], 0);
        boxes[i] =
            box_around((Box){INFINITY, INFINITY, -INFINITY, -INFINITY},
                       place_object(composer->scenery, &layer->objects[i], size_of(&picture)));
    }
    return boxes;
}

static TilePixels stand_in_for(const Atlas *atlas, Terrain terrain)
{
    TilePixels picture = tile_image_of_surface(atlas_surface(atlas),
                                               sprite_frame(terrain_sprite(atlas, terrain), 0));
    picture.mean = pixel_of(terrain_colour(terrain));
    picture.tileset = -1;
    return picture;
}

Composer *composer_new(const Scenery *scenery, const Atlas *atlas, const Grid *grid)
{
    Composer *composer = memory_new(1, sizeof *composer);
    *composer = (Composer){.scenery = scenery,
                           .images = tile_images_new(scenery),
                           .grid = grid_copy(grid),
                           .reaches = memory_new((size_t)scenery->layer_count, sizeof(Box)),
                           .object_boxes = memory_new((size_t)scenery->layer_count, sizeof(Box *))};
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        composer->stand_ins[terrain] = stand_in_for(atlas, terrain);
    for (int i = 0; i < scenery->layer_count; i++) {
        if (scenery->layers[i].kind == LAYER_TILES)
            composer->reaches[i] = measure_reach(composer, &scenery->layers[i]);
        else if (scenery->layers[i].kind == LAYER_OBJECTS)
            composer->object_boxes[i] = measure_objects(composer, &scenery->layers[i]);
    }
    return composer;
}

void composer_free(Composer *composer)
{
    for (int i = 0; i < composer->scenery->layer_count; i++)
        free(composer->object_boxes[i]);
    free(composer->object_boxes);
    free(composer->reaches);
    grid_free(&composer->grid);
    tile_images_free(composer->images);
    free(composer);
}
