// A map's terrain, one byte a tile. A ring of wall surrounds it, so that looking at a neighbour
// needs no bounds check.
#pragma once

#include "tiptoe/nav/terrain.h"
#include "tiptoe/nav/tile.h"

enum { GRID_MAX_SIDE = 4096 };

typedef struct Grid {
    int width, height;
    int stride;     // width + 2
    uint8_t *cells; // a Terrain for each tile and for the ring, indexed by grid_cell
} Grid;

// All floor. Each side is from 1 to GRID_MAX_SIDE.
Grid grid_new(int width, int height);
Grid grid_copy(const Grid *grid);
void grid_free(Grid *grid);

static inline bool grid_contains(const Grid *grid, Tile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < grid->width && tile.y < grid->height;
}

// Where a tile of the map or of the ring is in `cells`, or in any array of grid_cell_count items.
static inline int grid_cell(const Grid *grid, Tile tile)
{
    return (tile.y + 1) * grid->stride + tile.x + 1;
}

static inline Tile grid_tile(const Grid *grid, int cell)
{
    return (Tile){cell % grid->stride - 1, cell / grid->stride - 1};
}

static inline int grid_cell_count(const Grid *grid)
{
    return grid->stride * (grid->height + 2);
}

// Everything off the map is wall.
static inline Terrain grid_at(const Grid *grid, Tile tile)
{
    return grid_contains(grid, tile) ? (Terrain)grid->cells[grid_cell(grid, tile)] : TERRAIN_WALL;
}

// The tile must be on the map.
static inline void grid_set(Grid *grid, Tile tile, Terrain terrain)
{
    grid->cells[grid_cell(grid, tile)] = (uint8_t)terrain;
}
