#include "tiptoe/nav/grid.h"

#include "tiptoe/base/memory.h"

#include <stdlib.h>
#include <string.h>

Grid grid_new(int width, int height)
{
    Grid grid = {.width = width, .height = height, .stride = width + 2};
    size_t count = (size_t)grid_cell_count(&grid);
    grid.cells = memset(memory_new(count, 1), TERRAIN_WALL, count);
    for (int y = 0; y < height; y++)
        memset(&grid.cells[grid_cell(&grid, (Tile){0, y})], TERRAIN_FLOOR, (size_t)width);
    return grid;
}

Grid grid_copy(const Grid *grid)
{
    Grid copy = *grid;
    copy.cells = memory_copy(grid->cells, (size_t)grid_cell_count(grid), 1);
    return copy;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}
