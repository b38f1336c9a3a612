// What a search knows of each tile: whether it has been seen or expanded, and the best way to it.
// A Chart only points at that knowledge, so a search can work on a copy, in registers.
#pragma once

#include "step_rule.h"

// From the top: the number of the search that last saw the tile, 40 bits that fall as g rises,
// whether it is expanded, and the direction in which it was entered. So a greater mark is a better
// way, any mark beats those of earlier searches, and nothing needs clearing.
typedef uint64_t Mark;
enum { MARK_DIRECTION = 15, MARK_EXPANDED = 16, MARK_G_SHIFT = 5, MARK_NUMBER_SHIFT = 45 };

typedef struct Chart {
    Grid grid; // borrowed
    Gait gait;
    Tile goal;
    Mark *marks;     // by cell
    Mark start_mark; // for a g of 0 in this search
} Chart;

// A tile, with its place in the chart.
typedef struct Place {
    Tile tile;
    int cell;
    Mark *mark;
} Place;

static inline Place chart_place(const Chart *chart, Tile tile)
{
    int cell = grid_cell(&chart->grid, tile);
    return (Place){tile, cell, &chart->marks[cell]};
}

static inline Place chart_neighbour(const Chart *chart, Place place, Direction direction)
{
    int offset = cell_offset(&chart->grid, direction);
    return (Place){tile_step(place.tile, direction), place.cell + offset, place.mark + offset};
}

// 0 if the step is refused.
static inline Cost chart_step_cost(const Chart *chart, Place from, Direction direction)
{
    return step_cost(&chart->grid, chart->gait, from.cell, direction);
}

static inline bool chart_is_seen(const Chart *chart, Place place)
{
    return *place.mark >> MARK_NUMBER_SHIFT == chart->start_mark >> MARK_NUMBER_SHIFT;
}

// The place has been seen.
static inline bool place_is_expanded(Place place)
{
    return *place.mark & MARK_EXPANDED;
}

// The place has been seen.
static inline Cost chart_g(const Chart *chart, Place place)
{
    return (Cost)((chart->start_mark >> MARK_G_SHIFT) - (*place.mark >> MARK_G_SHIFT));
}

// Records a way to the place that costs `g` and ends with a step in `direction`, unless one at
// least as cheap is known. Returns whether it did.
static inline bool chart_improve(const Chart *chart, Place place, Direction direction, Cost g)
{
    Mark mark = chart->start_mark - ((Mark)g << MARK_G_SHIFT);
    if (*place.mark >= mark)
        return false;
    *place.mark = mark | direction;
    return true;
}
