// The step rule itself. It is inline and works on cells, so that the searches can afford to ask it
// about every neighbour; step.c offers it to everyone else.
#pragma once

#include "tiptoe/nav/step.h"

// A straight step onto each terrain.
static inline Step step_onto_terrain(Feet feet, Terrain terrain)
{
    // clang-format off
#define COSTS(tiles) {REFUSAL_NONE, (tiles) * COST_STRAIGHT}
#define NO(reason) {REFUSAL_##reason, 0}
    static const Step steps[TERRAIN_COUNT][FEET_COUNT] = {
        //                   walking         with a key      shambling       flying
        [TERRAIN_FLOOR]   = {COSTS(1),       COSTS(1),       COSTS(1),       COSTS(1)},
        [TERRAIN_WALL]    = {NO(WALL),       NO(WALL),       NO(WALL),       NO(WALL)},
        [TERRAIN_SHALLOW] = {COSTS(3),       COSTS(3),       COSTS(3),       COSTS(1)},
        [TERRAIN_DEEP]    = {NO(DEEP_WATER), NO(DEEP_WATER), NO(DEEP_WATER), COSTS(1)},
        [TERRAIN_GRASS]   = {COSTS(1),       COSTS(1),       COSTS(1),       COSTS(1)},
        [TERRAIN_DOOR]    = {COSTS(1),       COSTS(1),       NO(DOOR),       NO(DOOR)},
        [TERRAIN_LOCK]    = {NO(LOCK),       COSTS(1),       NO(LOCK),       NO(LOCK)},
    };
#undef COSTS
#undef NO
    // clang-format on
    return steps[terrain][feet];
}

static inline bool terrain_is_passable(Feet feet, Terrain terrain)
{
    return step_onto_terrain(feet, terrain).refusal == REFUSAL_NONE;
}

// What a step in this direction adds to a cell.
static inline int cell_offset(const Grid *grid, Direction direction)
{
    Tile offset = direction_offset(direction);
    return offset.y * grid->stride + offset.x;
}

static inline Step step_from_cell(const Grid *grid, Gait gait, int cell, Direction direction)
{
    const uint8_t *here = &grid->cells[cell];
    Step step = step_onto_terrain(gait.feet, here[cell_offset(grid, direction)]);
    if (step.refusal || !direction_is_diagonal(direction))
        return step;
    if (!gait.diagonal)
        return (Step){REFUSAL_NO_DIAGONALS, 0};

    Tile offset = direction_offset(direction);
    if (!terrain_is_passable(gait.feet, here[offset.x]) ||
        !terrain_is_passable(gait.feet, here[offset.y * grid->stride]))
        return (Step){REFUSAL_CORNER, 0};
    return (Step){REFUSAL_NONE, step.cost / COST_STRAIGHT * COST_DIAGONAL};
}

// The directions worth trying are those before this one.
static inline Direction gait_directions(Gait gait)
{
    return gait.diagonal ? DIR_NONE : DIR_DOWN_RIGHT;
}

// The cost between two tiles over bare floor, which no route can beat: Manhattan distance in four
// directions, octile distance in eight.
static inline Cost open_floor_cost(bool diagonal, Tile from, Tile to)
{
    int across = from.x > to.x ? from.x - to.x : to.x - from.x;
    int down = from.y > to.y ? from.y - to.y : to.y - from.y;
    int diagonals = across < down ? across : down;
    int saving = diagonal ? 2 * COST_STRAIGHT - COST_DIAGONAL : 0;
    return (across + down) * COST_STRAIGHT - diagonals * saving;
}
