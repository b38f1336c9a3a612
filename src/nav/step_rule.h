// The step rule itself. It is inline and works on cells, so that the searches can afford to ask it
// about every neighbour. step.c offers it to everyone else, with the reason for a refusal.
#pragma once

#include "tiptoe/nav/step.h"

#include <stdlib.h>

// What a step in this direction adds to a cell.
static inline int cell_offset(const Grid *grid, Direction direction)
{
    Tile offset = direction_offset(direction);
    return offset.y * grid->stride + offset.x;
}

static inline bool gait_equal(Gait one, Gait other)
{
    return one.mobility == other.mobility && one.diagonal == other.diagonal;
}

// What a step in this direction costs over floor.
static inline Cost direction_length(Direction direction)
{
    return direction_is_diagonal(direction) ? COST_DIAGONAL : COST_STRAIGHT;
}

// What the step costs, or 0 if it is refused.
static inline Cost step_cost(const Grid *grid, Gait gait, int cell, Direction direction)
{
    const uint8_t *here = &grid->cells[cell];
    Cost tiles = terrain_cost(gait.mobility, here[cell_offset(grid, direction)]);
    if (!direction_is_diagonal(direction))
        return tiles * COST_STRAIGHT;

    Tile offset = direction_offset(direction);
    bool sides_are_open = terrain_is_passable(gait.mobility, here[offset.x]) &&
                          terrain_is_passable(gait.mobility, here[offset.y * grid->stride]);
    return gait.diagonal && sides_are_open ? tiles * COST_DIAGONAL : 0;
}

// The cost between two tiles over bare floor, which no route can beat: Manhattan distance in four
// directions, octile distance in eight.
static inline Cost open_floor_cost(bool diagonal, Tile from, Tile to)
{
    Cost across = llabs((Cost)to.x - from.x), down = llabs((Cost)to.y - from.y);
    Cost diagonals = !diagonal ? 0 : across < down ? across : down;
    return (across + down - 2 * diagonals) * COST_STRAIGHT + diagonals * COST_DIAGONAL;
}

// Counts through the four or eight directions of a gait. The loop is unrolled, so that all which
// depends on the direction is worked out by the compiler.
// clang-format off
#define FOR_EACH_DIRECTION(direction, gait)                                                        \
    _Pragma("GCC unroll 8")                                                                        \
    for (Direction direction = DIR_RIGHT; (direction) < DIR_NONE; (direction)++)                   \
        if ((gait).diagonal || !direction_is_diagonal(direction))
// clang-format on
