// Looks from a tile for the corners that can be reached directly: along its row and column, and
// then from each tile of its four diagonals, outward.
#include "corners.h"

#include "step_rule.h"

#include <stdlib.h>

static inline bool is_corner(const Corners *corners, Tile tile)
{
    return bits_get(corners->is_corner, grid_cell(&corners->grid, tile));
}

int corners_at(const Corners *corners, Tile tile)
{
    if (!is_corner(corners, tile))
        return -1;
    int cell = grid_cell(&corners->grid, tile), word = cell / WORD_BITS;
    Word earlier = corners->is_corner[word] & (((Word)1 << cell % WORD_BITS) - 1);
    return corners->count_before[word] + __builtin_popcountll(earlier);
}

// The steps in a straight direction to the first corner or obstacle.
static inline int steps_to_stop(const Corners *corners, Tile tile, Tile way)
{
    const Word *stops = way.x ? corners->row_stops : corners->column_stops;
    int at = way.x ? grid_cell(&corners->grid, tile) : column_cell(&corners->grid, tile);
    return way.x + way.y > 0 ? bits_distance_up(stops, at) : bits_distance_down(stops, at);
}

static inline bool can_step_diagonally(const Corners *corners, Tile tile, Direction direction)
{
    const Grid *grid = &corners->grid;
    Gait gait = {corners->feet, true};
    return step_cost(grid, gait, grid_cell(grid, tile), direction) > 0;
}

// Lists the corner that ends a straight look, if it is nearer than `limit` steps. Returns the limit
// for the next look alongside: what lies further is shadowed by whatever stopped this one.
static inline int look_along(const Corners *corners, Tile tile, Tile way, int limit,
                             CornerList *list)
{
    int steps = steps_to_stop(corners, tile, way);
    if (steps >= limit)
        return limit;
    Tile stop = {tile.x + steps * way.x, tile.y + steps * way.y};
    if (is_corner(corners, stop))
        corner_list_append(list, corners_at(corners, stop));
    return steps;
}

int corners_in_reach(const Corners *corners, Tile tile, CornerList *list)
{
    int limits[DIR_DOWN_RIGHT], looks = 1;
#pragma GCC unroll 4
    for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++)
        limits[direction] = look_along(corners, tile, direction_offset(direction), INT32_MAX, list);

#pragma GCC unroll 4
    for (Direction direction = DIR_DOWN_RIGHT; direction < DIR_NONE; direction++) {
        Tile way = direction_offset(direction);
        int across = limits[way.x > 0 ? DIR_RIGHT : DIR_LEFT];
        int down = limits[way.y > 0 ? DIR_DOWN : DIR_UP];
        for (Tile at = tile; can_step_diagonally(corners, at, direction); looks++) {
            at = tile_step(at, direction);
            if (is_corner(corners, at)) {
                corner_list_append(list, corners_at(corners, at));
                break;
            }
            across = look_along(corners, at, (Tile){way.x, 0}, across, list);
            down = look_along(corners, at, (Tile){0, way.y}, down, list);
        }
    }
    return looks;
}

bool corners_leg_is_open(const Corners *corners, Tile from, Tile to)
{
    Direction diagonal = direction_between(from, to);
    while (from.x != to.x && from.y != to.y) {
        if (!can_step_diagonally(corners, from, diagonal))
            return false;
        from = tile_step(from, diagonal);
    }
    int steps = abs(to.x - from.x) + abs(to.y - from.y);
    Tile way = direction_offset(direction_between(from, to));
    return steps == 0 || steps <= steps_to_stop(corners, from, way);
}
