// Seeded maps of several families, for property tests and the benchmark.
#pragma once

#include "tiptoe/base/dice.h"
#include "tiptoe/nav/grid.h"

typedef enum Family {
    FAMILY_SCATTER, // single tiles of wall
    FAMILY_BLOCKS,  // rectangles of wall on open ground
    FAMILY_ROOMS,
    FAMILY_MAZE,
    FAMILY_CAVES,
    FAMILY_COUNT,
} Family;

const char *family_name(Family family);

// Floor and wall only.
Grid sample_map(Family family, int width, int height, Dice *dice);

// One string for each row, at least one, in the symbols of a text map. The list ends with NULL.
Grid drawn_map(const char *const *rows);

Tile any_tile(const Grid *grid, Dice *dice);

// There must be one.
Tile any_floor_tile(const Grid *grid, Dice *dice);

// Paints over `percent` of the tiles or so, whatever they hold.
void sprinkle(Grid *grid, Terrain terrain, int percent, Dice *dice);

// Turns about a quarter of the floor into pools of shallow water.
void add_pools(Grid *grid, Dice *dice);
