// Tile coordinates and the eight directions. x is the column and y the row, from 0 at the top left.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Tile {
    int32_t x, y;
} Tile;

#define NO_TILE ((Tile){-1, -1})

// The straight four come first, in the order that the greedy walk tries them. Opposites are paired.
typedef enum Direction {
    DIR_RIGHT,
    DIR_LEFT,
    DIR_DOWN,
    DIR_UP,
    DIR_DOWN_RIGHT,
    DIR_UP_LEFT,
    DIR_DOWN_LEFT,
    DIR_UP_RIGHT,
    DIR_NONE,
} Direction;

static inline bool tile_equal(Tile a, Tile b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool tile_is_none(Tile tile)
{
    return tile_equal(tile, NO_TILE);
}

// The square of the straight-line distance, which stays a whole number.
static inline int32_t tile_distance_squared(Tile a, Tile b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Whether b is at most `range` tiles from a in a straight line.
static inline bool tile_within(Tile a, Tile b, int range)
{
    return tile_distance_squared(a, b) <= range * range;
}

static inline Tile direction_offset(Direction direction)
{
    static const Tile offsets[] = {{1, 0},   {-1, 0}, {0, 1},  {0, -1}, {1, 1},
                                   {-1, -1}, {-1, 1}, {1, -1}, {0, 0}};
    return offsets[direction];
}

static inline bool direction_is_diagonal(Direction direction)
{
    return direction >= DIR_DOWN_RIGHT && direction != DIR_NONE;
}

static inline Direction direction_opposite(Direction direction)
{
    return direction == DIR_NONE ? DIR_NONE : (Direction)(direction ^ 1u);
}

static inline Tile tile_step(Tile tile, Direction direction)
{
    Tile offset = direction_offset(direction);
    return (Tile){tile.x + offset.x, tile.y + offset.y};
}

// The direction whose offset has the signs of `to - from`. Between neighbours, that is the step.
static inline Direction direction_between(Tile from, Tile to)
{
    static const Direction by_sign[3][3] = {{DIR_UP_LEFT, DIR_UP, DIR_UP_RIGHT},
                                            {DIR_LEFT, DIR_NONE, DIR_RIGHT},
                                            {DIR_DOWN_LEFT, DIR_DOWN, DIR_DOWN_RIGHT}};
    return by_sign[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)];
}
