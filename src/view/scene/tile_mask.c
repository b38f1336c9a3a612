#include "tile_mask.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/memory.h"

enum { SMALLEST_PATTERNED = 24 }; // pixels a tile

void mask_begin(TileMask *mask, const Canvas *canvas)
{
    int stride = mask->stride = (int)ceil(1 / camera_tile_width(canvas->camera));
    TileRange seen = canvas->visible;
    TileRange range = {seen.left / stride, seen.top / stride, (seen.right + stride - 1) / stride,
                       (seen.bottom + stride - 1) / stride};
    int count = (range.right - range.left) * (range.bottom - range.top);
    mask->values = memory_reserve(mask->values, &mask->capacity, count, 1);
    memset(mask->values, 0, (size_t)count);
    mask->range = range;
    mask->used = (TileRange){range.right, range.bottom, range.left, range.top};
}

void mask_free(TileMask *mask)
{
    free(mask->values);
}

void mask_raise(TileMask *mask, Tile tile, uint8_t value)
{
    if (!tile_range_holds(mask->range, tile))
        return;
    uint8_t *held = &mask->values[mask_index(mask, tile)];
    *held = SDL_max(*held, value);
    TileRange used = mask->used;
    mask->used = (TileRange){SDL_min(used.left, tile.x), SDL_min(used.top, tile.y),
                             SDL_max(used.right, tile.x + 1), SDL_max(used.bottom, tile.y + 1)};
}

void mask_add_disc(TileMask *mask, Tile centre, int radius)
{
    for (int y = centre.y - radius; y <= centre.y + radius; y++)
        for (int x = centre.x - radius; x <= centre.x + radius; x++)
            if (tile_within(centre, (Tile){x, y}, radius))
                mask_add(mask, (Tile){x, y});
}

int mask_find(const TileMask *mask, int y, int left, int right, uint8_t value)
{
    if (left >= right)
        return right;
    const uint8_t *first = &mask->values[mask_index(mask, (Tile){left, y})];
    const uint8_t *found = memchr(first, value, (size_t)(right - left));
    return found ? left + (int)(found - first) : right;
}

void mask_fill(const TileMask *mask, Canvas *canvas, SDL_Color colour)
{
    int stride = mask->stride, right = mask->used.right;
    for (int y = mask->used.top; y < mask->used.bottom; y++) {
        for (int x = mask_find(mask, y, mask->used.left, right, 1); x < right;) {
            int past = mask_find(mask, y, x, right, 0);
            TileRange run = {x * stride, y * stride, past * stride, (y + 1) * stride};
            SDL_Rect rect = camera_range_rect(canvas->camera, run);
            (colour.a == SDL_ALPHA_OPAQUE ? canvas_rect : canvas_shade)(canvas, rect, colour);
            x = mask_find(mask, y, past, right, 1);
        }
    }
}

static void outline_side(Canvas *canvas, Tile tile, Direction side, Rim rim, SDL_Color colour)
{
    static SDL_Rect (*const cut[])(SDL_Rect *, int) = {[DIR_RIGHT] = cut_right,
                                                       [DIR_LEFT] = cut_left,
                                                       [DIR_DOWN] = cut_bottom,
                                                       [DIR_UP] = cut_top};
    SDL_Rect cell = camera_tile_rect(canvas->camera, tile);
    SDL_Rect edge = cut[side](&cell, (2 * canvas->unit + 1) / 3);
    if (rim == RIM_SOLID) {
        canvas_rect(canvas, edge, colour);
        return;
    }
    // Two dashes, spaced so that they run on evenly into the next tile.
    bool across = side == DIR_DOWN || side == DIR_UP;
    SDL_Rect half = across ? cut_left(&edge, edge.w / 2) : cut_top(&edge, edge.h / 2);
    int gap_x = across ? half.w / 4 : 0, gap_y = across ? 0 : half.h / 4;
    canvas_rect(canvas, rect_inset(half, gap_x, gap_y), colour);
    canvas_rect(canvas, rect_inset(edge, gap_x, gap_y), colour);
}

void mask_outline(const TileMask *mask, Canvas *canvas, Rim rim, SDL_Color colour)
{
    for (int y = mask->used.top; y < mask->used.bottom; y++) {
        for (int x = mask->used.left; x < mask->used.right; x++) {
            Tile tile = {x, y};
            if (!mask_at(mask, tile))
                continue;
            for (Direction side = DIR_RIGHT; side <= DIR_UP; side++)
                if (!mask_at(mask, tile_step(tile, side)))
                    outline_side(canvas, tile, side, rim, colour);
        }
    }
}

void mask_pattern(const TileMask *mask, Canvas *canvas, Shape shape, SDL_Color colour)
{
    if (canvas->tile_size < SMALLEST_PATTERNED)
        return;
    for (int y = mask->used.top; y < mask->used.bottom; y++)
        for (int x = mask->used.left; x < mask->used.right; x++)
            if (mask_at(mask, (Tile){x, y}))
                shape_draw(canvas, shape, canvas_point(canvas, (Position){x, y}), colour);
}
