#include "layout.h"

#include <string.h>

#include "syntax.h"

static bool holds(Span span, char character)
{
    return span_before(span, character).end < span.end;
}

// Within a sentence, only a semicolon that begins a word begins a comment.
static Span before_spaced_comment(Span value)
{
    for (const char *at = value.at; at < value.end; at++)
        if (*at == ';' && (at == value.at || g_ascii_isspace(at[-1])))
            return (Span){value.at, at};
    return value;
}

// A row with a stray colon in it is still a row.
static bool is_key(Span key)
{
    for (const char *at = key.at; at < key.end; at++)
        if (!g_ascii_isalpha(*at) && *at != '_' && *at != '-' && *at != ' ')
            return false;
    return span_length(key) > 1;
}

// '#' is also a wall, so only a line of words counts. A row with a slip in it must stay an error.
static bool is_hash_comment(const Legend *legend, Span line)
{
    if (span_is_empty(line) || *line.at != '#' || line.end[-1] == '#')
        return false;
    int letters = 0, marks = 0, unknown = 0;
    for (const char *at = line.at + 1; at < line.end; at++) {
        SymbolKind kind = legend_symbol(legend, *at).kind;
        bool is_letter = g_ascii_isalnum(*at) || (uint8_t)*at > 0x7f;
        letters += is_letter;
        marks += !is_letter && kind != SYMBOL_SPACE && kind != SYMBOL_UNKNOWN;
        unknown += is_letter && kind == SYMBOL_UNKNOWN;
    }
    return unknown > 1 && letters > marks;
}

Span layout_take_parted_cell(Parting parting, Span *cells)
{
    bool is_single = parting == PARTING_NOTHING;
    Span cell = is_single ? (Span){cells->at, cells->at + !span_is_empty(*cells)}
                          : span_before(*cells, (char)parting);
    cells->at = cell.end + (!is_single && cell.end < cells->end);
    cell = span_trim(cell);
    bool is_quoted = span_length(cell) > 1 && *cell.at == '"' && cell.end[-1] == '"';
    return is_quoted ? (Span){cell.at + 1, cell.end - 1} : cell;
}

// Whether the line has separators, and at most one character between each two.
static bool is_parted_by(Parting parting, Span line)
{
    bool is_parted = holds(line, (char)parting);
    while (is_parted && !span_is_empty(line))
        is_parted = span_length(layout_take_parted_cell(parting, &line)) <= 1;
    return is_parted;
}

// A spreadsheet pads every line to the same number of cells.
static Span without_padding(Parting parting, Span line)
{
    while (parting != PARTING_ANY_SPACE && line.at < line.end && line.end[-1] == (char)parting)
        line.end--;
    return line;
}

static Line split_line(const GridLayout *layout, Span whole)
{
    Span line = without_padding(layout->parting, span_trim(whole));
    bool has_comment = layout->parting != PARTING_SEMICOLON || !is_parted_by(';', line);
    Span content = span_trim(has_comment ? span_before(line, ';') : line);
    if (is_hash_comment(&layout->legend, content))
        return (Line){LINE_BLANK, whole, .value = {content.at, content.at}};
    Span before_colon = span_before(content, ':');
    Span key = span_trim(before_colon);
    if (before_colon.end == content.end || !is_key(key))
        return (Line){span_is_empty(content) ? LINE_BLANK : LINE_ROW, whole, .value = content};

    Span value = {before_colon.end + 1, content.end};
    int setting = setting_by_key(key);
    if (setting >= 0 && setting_at(setting)->is_prose)
        value = before_spaced_comment((Span){value.at, line.end});
    return (Line){LINE_SETTING, whole, key, span_trim(value)};
}

Line layout_line(const GridLayout *layout, Span whole, int rows_before)
{
    bool is_row = rows_before < (int)layout->rows->len &&
                  layout_row(layout, rows_before)->line.whole.at == whole.at;
    return is_row ? layout_row(layout, rows_before)->line : split_line(layout, whole);
}

static Span all_cells(const GridLayout *layout, Line row)
{
    if (layout->parting == PARTING_ANY_SPACE)
        return row.value;
    return layout->parting == PARTING_SEMICOLON && is_parted_by(';', row.whole)
               ? row.whole
               : span_before(row.whole, ';');
}

Span layout_cells(const GridLayout *layout, Line row)
{
    Span cells = all_cells(layout, row);
    for (int x = 0; x < layout->indent; x++)
        layout_take_cell(layout, &cells);
    return cells;
}

// A row's cells: all of them, the first that has a symbol, and the one after the last that has.
typedef struct Extent {
    int count, first, end;
} Extent;

static Extent measure(const GridLayout *layout, Line row)
{
    Span cells = all_cells(layout, row);
    Extent extent = {.first = G_MAXINT};
    if (layout->parting == PARTING_ANY_SPACE) {
        for (const char *at = cells.at; at < cells.end; at++)
            extent.count += *at != ' ' && *at != '\t';
        return (Extent){extent.count, 0, extent.count};
    }
    bool ends_in_empty_cell = layout->parting != PARTING_NOTHING && !span_is_empty(cells) &&
                              cells.end[-1] == (char)layout->parting;
    for (; !span_is_empty(cells); extent.count++) {
        if (!span_is_empty(layout_take_cell(layout, &cells))) {
            extent.first = MIN(extent.first, extent.count);
            extent.end = extent.count + 1;
        }
    }
    extent.count += ends_in_empty_cell;
    return extent;
}

// The grid is the box round the symbols, so empty cells at its edges are left out. Returns whether
// the rows are all as wide.
static bool find_rows(GridLayout *layout, Span text, Parting parting)
{
    layout->parting = parting;
    layout->indent = G_MAXINT;
    GArray *rows = g_array_set_size(layout->rows, 0);
    int end = 0;
    guint count = 0; // up to the last row that has a symbol
    for (Span whole; count <= GRID_MAX_SIDE && span_take_line(&text, &whole);) {
        Line line = split_line(layout, whole);
        bool is_bare = line.kind == LINE_BLANK && count > 0 && rows->len <= GRID_MAX_SIDE &&
                       !span_is_empty(whole) && span_is_empty(without_padding(parting, whole));
        if (line.kind != LINE_ROW && !is_bare)
            continue;
        line.kind = LINE_ROW;
        Extent extent = measure(layout, line);
        g_array_append_val(rows, ((GridRow){line, extent.count}));
        layout->indent = MIN(layout->indent, extent.first);
        end = MAX(end, extent.end);
        count = is_bare ? count : rows->len;
    }
    g_array_set_size(rows, count);
    layout->indent = MIN(layout->indent, end);
    bool is_rectangle = true;
    for (guint y = 0; y < count; y++) {
        GridRow *row = &g_array_index(rows, GridRow, y);
        row->width = CLAMP(row->width, layout->indent, end) - layout->indent;
        is_rectangle &= row->width == end - layout->indent;
    }
    return is_rectangle;
}

// Only the first row is asked. One semicolon after it is more likely a comment.
static Parting find_separator(const GridLayout *layout, Span text)
{
    for (Span whole; span_take_line(&text, &whole);) {
        Line line = split_line(layout, whole);
        Span cells = without_padding(PARTING_SEMICOLON, span_trim(whole));
        bool has_two = holds(cells, ';') && (line.kind == LINE_ROW || cells.end < whole.end);
        if (line.kind != LINE_SETTING && has_two && is_parted_by(PARTING_SEMICOLON, cells))
            return PARTING_SEMICOLON;
        if (line.kind == LINE_ROW)
            return is_parted_by(PARTING_COMMA, line.value) ? PARTING_COMMA : PARTING_ANY_SPACE;
    }
    return PARTING_ANY_SPACE;
}

static bool rows_hold(const GridLayout *layout, char character)
{
    for (int y = 0; y < (int)layout->rows->len; y++)
        if (holds(layout_row(layout, y)->line.value, character))
            return true;
    return false;
}

// The widest gap within a row, or SIZE_MAX unless every symbol stands apart, as in "# . . #".
static size_t widest_gap(const GridLayout *layout)
{
    size_t widest = 0;
    for (int y = 0; y < (int)layout->rows->len; y++) {
        for (Span row = layout_row(layout, y)->line.value; !span_is_empty(row);) {
            const char *gap = row.at;
            Span word = span_take_word(&row);
            if (span_length(word) > 1)
                return SIZE_MAX;
            widest = MAX(widest, (size_t)(word.at - gap));
        }
    }
    return widest;
}

void layout_init(GridLayout *layout, Span text)
{
    *layout = (GridLayout){.rows = g_array_new(FALSE, FALSE, sizeof(GridRow))};
    legend_init(&layout->legend);
    bool usual_fits = find_rows(layout, text, find_separator(layout, text));
    Parting other = rows_hold(layout, '\t') ? PARTING_TAB : PARTING_NOTHING;
    if (layout->parting != PARTING_ANY_SPACE || !rows_hold(layout, (char)other))
        return;
    bool has_dots = other == PARTING_NOTHING && rows_hold(layout, '.');
    size_t gap = widest_gap(layout);
    if ((usual_fits && gap == 1) || (has_dots && gap < SIZE_MAX))
        return; // the spaces are there for the look of it

    bool other_fits = find_rows(layout, text, other);
    layout->is_ambiguous = other_fits && (usual_fits || has_dots);
    if (usual_fits || (!other_fits && has_dots))
        find_rows(layout, text, PARTING_ANY_SPACE);
}

void layout_clear(GridLayout *layout)
{
    g_clear_pointer(&layout->rows, g_array_unref);
}
