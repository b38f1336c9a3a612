#include "placing.h"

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

// Fits an image to a box at the origin. Flipped diagonally, it keeps its bottom left corner.
static Placement fit(const SceneryTileset *tileset, const TileImage *picture, SceneryPoint box,
                     uint32_t cell)
{
    SceneryPoint scale = {box.x / SDL_max(picture->width, 1), box.y / SDL_max(picture->height, 1)};
    SceneryPoint size = box;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = SDL_min(scale.x, scale.y);
        size = (SceneryPoint){picture->width * scale.x, picture->height * scale.y};
    }
    SceneryPoint corner = {tileset->offset_x * scale.x + (box.x - size.x) / 2,
                           tileset->offset_y * scale.y + (box.y - size.y) / 2};
    if (cell & CELL_FLIP_DIAGONAL) {
        corner.y += size.y - size.x;
        size = (SceneryPoint){size.y, size.x};
    }
    return flipped((Placement){corner, {size.x, 0}, {0, size.y}}, cell);
}

// A tile larger than its cell reaches up and to the right.
Placement place_in_cell(const Scenery *scenery, const TileImage *picture, uint32_t cell)
{
    SceneryPoint box = {scenery->cell_width, scenery->cell_height};
    if (picture->tileset < 0)
        return (Placement){{0, 0}, {box.x, 0}, {0, box.y}};
    const SceneryTileset *tileset = &scenery->tilesets[picture->tileset];
    if (!tileset->fits_cell)
        box = picture->size;
    Placement at = fit(tileset, picture, box, cell);
    at.corner.y += scenery->cell_height - box.y;
    return at;
}

Placement place_object(const Scenery *scenery, const TileImage *picture,
                       const SceneryObject *object)
{
    Placement at = fit(&scenery->tilesets[object->tileset], picture,
                       (SceneryPoint){object->width, object->height}, object->cell);
    return (Placement){
        sum(object->pivot, scenery_turn(sum(object->corner, at.corner), object->rotation)),
        scenery_turn(at.across, object->rotation), scenery_turn(at.down, object->rotation)};
}
