// How a text map is laid out: which lines are settings, which are rows, and where a row's cells
// are. The reader and the writer both go by it.
#pragma once

#include "legend.h"
#include "span.h"

typedef enum LineKind { LINE_BLANK, LINE_ROW, LINE_SETTING } LineKind;

typedef struct Line {
    LineKind kind; // a line with only a comment is blank
    Span whole;
    Span key;   // of a setting
    Span value; // a setting's value or a row's cells, without the comment or the space round it
} Line;

// What parts one cell from the next. Except with PARTING_ANY_SPACE, an empty cell is floor.
typedef enum Parting {
    PARTING_ANY_SPACE = '\0', // the usual way: each symbol is a cell, and spaces mean nothing
    PARTING_NOTHING = ' ',    // each character is a cell, even a space
    PARTING_TAB = '\t',
    PARTING_COMMA = ',',
    PARTING_SEMICOLON = ';',
} Parting;

typedef struct GridRow {
    Line line;
    int width;
} GridRow;

typedef struct GridLayout {
    Legend legend;
    Parting parting;
    GArray *rows;      // of GridRow; at most one more than GRID_MAX_SIDE
    int indent;        // empty cells that every row begins with
    bool is_ambiguous; // spaces within the rows might have been meant the other way
} GridLayout;

// Picks the parting that makes the rows a rectangle, and prefers the usual one. If none does, it
// picks the likeliest. The layout borrows the text.
void layout_init(GridLayout *layout, Span text);
void layout_clear(GridLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GridLayout, layout_clear)

static inline const GridRow *layout_row(const GridLayout *layout, int y)
{
    return &g_array_index(layout->rows, GridRow, y);
}

// Any line of the text. `rows_before` counts the rows above it.
Line layout_line(const GridLayout *layout, Span whole, int rows_before);

// A row's cells from its first column, for layout_take_cell.
Span layout_cells(const GridLayout *layout, Line row);

// The next cell, which is empty for a floor that has no symbol. Call it `width` times at most.
Span layout_take_parted_cell(Parting parting, Span *cells);
static inline Span layout_take_cell(const GridLayout *layout, Span *cells)
{
    if (layout->parting != PARTING_ANY_SPACE)
        return layout_take_parted_cell(layout->parting, cells);
    while (cells->at < cells->end &&
           legend_symbol(&layout->legend, *cells->at).kind == SYMBOL_SPACE)
        cells->at++;
    const char *cell = cells->at;
    cells->at += cell < cells->end;
    return (Span){cell, cells->at};
}
