#include "tiptoe/nav/sight.h"

#include <stdlib.h>

static bool blocks_sight(const Grid *grid, const uint16_t *open_doors, Tile tile)
{
    Opacity opacity = terrain_kinds[grid_at(grid, tile)].opacity;
    if (opacity == OPACITY_UNLESS_OPEN)
        return !open_doors || !open_doors[grid_cell(grid, tile)];
    return opacity == OPACITY_SOLID;
}

bool sight_line_is_clear(const Grid *grid, const uint16_t *open_doors, Tile from, Tile to)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    Tile sign = direction_offset(direction_between(from, to));

    // Positive when the line leaves this tile by a side, negative when by the top or bottom, and 0
    // when through the corner. Whole numbers keep it exact, and so the same both ways.
    int lean = across - down;
    for (Tile tile = from; !tile_equal(tile, to);) {
        Tile beside = {tile.x + sign.x, tile.y}, beyond = {tile.x, tile.y + sign.y};
        if (lean > 0) {
            tile = beside;
            lean -= 2 * down;
        } else if (lean < 0) {
            tile = beyond;
            lean += 2 * across;
        } else {
            if (blocks_sight(grid, open_doors, beside) && blocks_sight(grid, open_doors, beyond))
                return false;
            tile = (Tile){beside.x, beyond.y};
            lean += 2 * (across - down);
        }
        if (!tile_equal(tile, to) && blocks_sight(grid, open_doors, tile))
            return false;
    }
    return true;
}

bool sight_cone_holds(Tile eye, Direction facing, Tile tile)
{
    Tile look = direction_offset(facing), offset = {tile.x - eye.x, tile.y - eye.y};
    int ahead = offset.x * look.x + offset.y * look.y;
    int aside = offset.x * look.y - offset.y * look.x;
    return abs(aside) <= ahead;
}
