// What a search knows of each tile: whether it has been seen or expanded, and the best way to it.
#pragma once

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <string.h>

// From the top: the number of the search that last saw the tile, 40 bits that fall as g rises,
// whether it is expanded, and the direction in which it was entered. So a greater mark is a better
// way, any mark beats those of earlier searches, and nothing needs clearing.
typedef uint64_t SearchMark;
enum { MARK_DIRECTION = 15, MARK_EXPANDED = 16, MARK_G_SHIFT = 5, MARK_NUMBER_SHIFT = 45 };

// It only points at the marks, so a search can work on a copy, which stays in registers.
typedef struct SearchMarks {
    SearchMark *by_cell;
    SearchMark start; // the mark for a g of 0 in this search
} SearchMarks;

// Free `by_cell`.
static inline SearchMarks marks_new(const Grid *grid)
{
    return (SearchMarks){memory_new((size_t)grid_cell_count(grid), sizeof(SearchMark)),
                         ((SearchMark)2 << MARK_NUMBER_SHIFT) - ((SearchMark)1 << MARK_G_SHIFT)};
}

// Makes every tile unseen.
static inline void marks_forget(SearchMarks *marks, const Grid *grid)
{
    const SearchMark one_search = (SearchMark)1 << MARK_NUMBER_SHIFT;
    marks->start += one_search;
    if (marks->start < one_search) { // the numbers have run out
        memset(marks->by_cell, 0, (size_t)grid_cell_count(grid) * sizeof(SearchMark));
        marks->start += one_search;
    }
}

static inline bool marks_is_seen(SearchMarks marks, int cell)
{
    return marks.by_cell[cell] >> MARK_NUMBER_SHIFT == marks.start >> MARK_NUMBER_SHIFT;
}

static inline bool marks_is_expanded(SearchMarks marks, int cell)
{
    return (marks.by_cell[cell] & MARK_EXPANDED) && marks_is_seen(marks, cell);
}

// For an unseen tile, it is more than any route costs.
static inline Cost marks_g(SearchMarks marks, int cell)
{
    return (Cost)((marks.start >> MARK_G_SHIFT) - (marks.by_cell[cell] >> MARK_G_SHIFT));
}

// Records a way to the cell that costs `g` and ends with a step in `direction`, unless one at
// least as cheap is known. Returns whether it did.
static inline bool marks_improve(SearchMarks marks, int cell, Direction direction, Cost g)
{
    SearchMark mark = marks.start - ((SearchMark)g << MARK_G_SHIFT);
    if (marks.by_cell[cell] >= mark)
        return false;
    marks.by_cell[cell] = mark | direction;
    return true;
}
