// Where Tiled puts a tile's image: its anchor, offset, scale, flips and turn.
#include <math.h>

#include "tiptoe/scenery/scenery.h"

static SceneryPoint sum(SceneryPoint a, SceneryPoint b)
{
    return (SceneryPoint){a.x + b.x, a.y + b.y};
}

static Placement flipped(Placement at, uint32_t cell)
{
    if (cell & CELL_FLIP_X)
        at = (Placement){sum(at.corner, at.across), {-at.across.x, -at.across.y}, at.down};
    if (cell & CELL_FLIP_Y)
        at = (Placement){sum(at.corner, at.down), at.across, {-at.down.x, -at.down.y}};
    // Tiled flips the pixels diagonally first, which for the edges means last.
    if (cell & CELL_FLIP_DIAGONAL)
        at = (Placement){at.corner, at.down, at.across};
    return at;
}

// Centres an image in a box at the origin. Flipped diagonally, the box keeps its bottom left
// corner.
static Placement fit(const SceneryTileset *tileset, SceneryPoint image, SceneryPoint box,
                     uint32_t cell)
{
    SceneryPoint scale = {box.x / fmax(image.x, 1), box.y / fmax(image.y, 1)};
    SceneryPoint size = box;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        size = (SceneryPoint){image.x * scale.x, image.y * scale.y};
    }
    SceneryPoint corner = {tileset->offset_x * scale.x, tileset->offset_y * scale.y};
    if (cell & CELL_FLIP_DIAGONAL) {
        corner.y += box.y - box.x;
        box = (SceneryPoint){box.y, box.x};
        size = (SceneryPoint){size.y, size.x};
    }
    corner = sum(corner, (SceneryPoint){(box.x - size.x) / 2, (box.y - size.y) / 2});
    return flipped((Placement){corner, {size.x, 0}, {0, size.y}}, cell);
}

// A tile larger than its cell reaches up and to the right.
Placement place_in_cell(const Scenery *scenery, int tileset, uint32_t cell, SceneryPoint tile_size,
                        SceneryPoint image_size)
{
    SceneryPoint box = {scenery->cell_width, scenery->cell_height};
    if (tileset < 0)
        return (Placement){{0, 0}, {box.x, 0}, {0, box.y}};
    if (!scenery->tilesets[tileset].fits_cell)
        box = tile_size;
    Placement at = fit(&scenery->tilesets[tileset], image_size, box, cell);
    at.corner.y += scenery->cell_height - box.y;
    return at;
}

Placement place_object(const Scenery *scenery, const SceneryObject *object, SceneryPoint image_size)
{
    Placement at = fit(&scenery->tilesets[object->tileset], image_size,
                       (SceneryPoint){object->width, object->height}, object->cell);
    return (Placement){
        sum(object->pivot, scenery_turn(sum(object->corner, at.corner), object->rotation)),
        scenery_turn(at.across, object->rotation), scenery_turn(at.down, object->rotation)};
}

SceneryPoint placement_point(Placement at, SceneryPoint share)
{
    return (SceneryPoint){at.corner.x + share.x * at.across.x + share.y * at.down.x,
                          at.corner.y + share.x * at.across.y + share.y * at.down.y};
}

static int whole_cells(double pixels, int cell_side)
{
    const double most = 1e6; // beyond any map, and safe to add to
    return (int)fmax(-most, fmin(most, ceil(pixels / cell_side - 0.5)));
}

SceneryShift scenery_layer_shift(const Scenery *scenery, const SceneryLayer *layer)
{
    return (SceneryShift){whole_cells(layer->offset.x, scenery->cell_width),
                          whole_cells(layer->offset.y, scenery->cell_height)};
}

uint32_t scenery_top_cell(const Scenery *scenery, int x, int y)
{
    for (int i = scenery->layer_count - 1; i >= 0; i--) {
        const SceneryLayer *layer = &scenery->layers[i];
        if (!layer->cells || layer->covers_actors)
            continue;
        SceneryShift shift = scenery_layer_shift(scenery, layer);
        int column = x - shift.columns, row = y - shift.rows;
        if (column >= 0 && row >= 0 && column < scenery->width && row < scenery->height &&
            (layer->cells[row * scenery->width + column] & CELL_ID))
            return layer->cells[row * scenery->width + column];
    }
    return 0;
}
