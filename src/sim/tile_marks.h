// A small number for each tile, mostly 0, that clears in the time it took to set.
#pragma once

#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/nav/grid.h"

typedef struct TileMarks {
    uint16_t *values; // by grid_cell
    int *marked;      // the cells that are set
    int count, capacity;
} TileMarks;

static inline TileMarks tile_marks_new(const Grid *grid)
{
    return (TileMarks){.values = memory_new((size_t)grid_cell_count(grid), sizeof(uint16_t))};
}

static inline void tile_marks_free(TileMarks *marks)
{
    free(marks->values);
    free(marks->marked);
}

static inline void tile_marks_set(TileMarks *marks, int cell, int value)
{
    if (marks->count == marks->capacity)
        marks->marked =
            memory_reserve(marks->marked, &marks->capacity, marks->count + 1, sizeof(int));
    marks->marked[marks->count++] = cell;
    marks->values[cell] = (uint16_t)value;
}

static inline void tile_marks_clear(TileMarks *marks)
{
    while (marks->count > 0)
        marks->values[marks->marked[--marks->count]] = 0;
}
