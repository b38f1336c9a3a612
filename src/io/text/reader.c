// Reads a text map: first its settings and the shape of its grid, and then the cells.
#include <string.h>

#include "layout.h"
#include "syntax.h"
#include "tiptoe/io/text_map.h"
#include "tiptoe/sim/enemy_kind.h"

typedef struct Reader {
    const Source *source;
    const GridLayout *layout;
    Level *level;
    // Where things stand in the text, for pointing at them.
    GArray *patrols; // of Span
    const char *settings[SETTING_COUNT];
} Reader;

static const char *find_tile(const Reader *reader, Tile tile)
{
    Span cells = layout_cells(reader->layout, layout_row(reader->layout, tile.y)->line);
    for (int x = 0; x < tile.x; x++)
        layout_take_cell(reader->layout, &cells);
    return layout_take_cell(reader->layout, &cells).at;
}

static int line_of_row(const Reader *reader, int y)
{
    return source_line_of(reader->source, layout_row(reader->layout, y)->line.whole.at);
}

static bool has_room_for_enemy(const Reader *reader, const char *at)
{
    return reader->level->spawn_count + reader->level->patrol_count < LEVEL_MAX_ENEMIES ||
           source_fail_limit(reader->source, at,
                             "there are more enemies than the limit of %d; remove some",
                             LEVEL_MAX_ENEMIES);
}

static bool fail_on_symbol(const Reader *reader, Span row, const char *at)
{
    Span rest = span_before(row, '=');
    Span word = span_take_word(&rest);
    if (setting_by_key(word) >= 0 || patrol_kind_by_key(word) >= 0)
        return source_fail(reader->source, word.end, "a setting needs a colon; write '%.*s:'",
                           source_quote_length(word), word.at);

    gunichar letter = g_utf8_get_char(at);
    g_autofree char *name = g_unichar_isgraph(letter)
                                ? g_strdup_printf("'%.*s'", (int)(g_utf8_next_char(at) - at), at)
                                : g_strdup_printf("U+%04X", letter);
    g_autofree char *symbols = legend_describe(&reader->layout->legend);
    return source_fail(reader->source, at,
                       "unknown symbol %s; use one of %s, or start a comment with ';'", name,
                       symbols);
}

static bool place(Reader *reader, Symbol symbol, Tile tile, const char *at)
{
    Level *level = reader->level;
    if (symbol.kind == SYMBOL_ITEM) {
        level_add_item(level, (ItemKind)symbol.which, tile);
    } else if (symbol.kind == SYMBOL_ENEMY) {
        if (!has_room_for_enemy(reader, at))
            return false;
        level_add_spawn(level, symbol.which, tile);
    } else {
        if (!tile_is_none(level->start))
            return source_fail(reader->source, at,
                               "a second hero; keep either this one or the one on line %d",
                               line_of_row(reader, level->start.y));
        level->start = tile;
    }
    return true;
}

static bool fail_on_size(const Reader *reader, const char *at, const char *what)
{
    return source_fail_limit(reader->source, at,
                             "the map has more %s than the limit of %d; make it smaller", what,
                             GRID_MAX_SIDE);
}

static bool check_row(const Reader *reader, int y)
{
    const GridLayout *layout = reader->layout;
    const GridRow *row = layout_row(layout, y);
    if (y == GRID_MAX_SIDE)
        return fail_on_size(reader, row->line.value.at, "rows");
    Span cells = layout_cells(layout, row->line);
    for (int x = 0; x < row->width; x++) {
        Span cell = layout_take_cell(layout, &cells);
        if (!span_is_empty(cell) && legend_symbol(&layout->legend, *cell.at).kind == SYMBOL_UNKNOWN)
            return fail_on_symbol(reader, row->line.value, cell.at);
        if (span_length(cell) > 1)
            return source_fail(reader->source, cell.at,
                               "this cell has several symbols; part them as in the first row");
        if (x == GRID_MAX_SIDE)
            return fail_on_size(reader, cell.at, "columns");
    }
    return true;
}

// The width that most rows have is taken to be the right one.
static bool check_widths(const Reader *reader)
{
    const GridLayout *layout = reader->layout;
    int height = (int)layout->rows->len, model = 0;
    uint16_t rows_of_width[GRID_MAX_SIDE + 1] = {0};
    for (int y = 0; y < height; y++)
        if (++rows_of_width[layout_row(layout, y)->width] >
            rows_of_width[layout_row(layout, model)->width])
            model = y;
    int wanted = layout_row(layout, model)->width;
    for (int y = 0; y < height; y++) {
        int width = layout_row(layout, y)->width;
        if (width != wanted)
            return source_fail(reader->source, find_tile(reader, (Tile){MIN(width, wanted), y}),
                               "this row is %d wide, but the one on line %d is %d wide%s; make all "
                               "rows the same length",
                               width, line_of_row(reader, model), wanted,
                               layout->parting == PARTING_NOTHING ? ", with spaces as floor" : "");
    }
    return true;
}

static bool fail_on_key(const Reader *reader, Span key)
{
    g_autoptr(GString) keys = g_string_new(setting_at(0)->key);
    for (int setting = 1; setting < SETTING_COUNT; setting++)
        g_string_append_printf(keys, ", %s", setting_at(setting)->key);
    for (int index = 0; index < enemy_kind_count(); index++) {
        const EnemyKind *kind = enemy_kind(index);
        if (!kind->symbol)
            g_string_append_printf(keys, ", %s", kind->name);
        else if (span_is(key, kind->name))
            return source_fail(reader->source, key.at,
                               "a %s takes no route; put '%c' on the grid instead", kind->name,
                               kind->symbol);
    }
    return source_fail(reader->source, key.at, "unknown setting '%.*s'; use one of %s",
                       source_quote_length(key), key.at, keys->str);
}

static bool read_setting(Reader *reader, Line line)
{
    int kind = patrol_kind_by_key(line.key);
    if (kind >= 0) {
        g_array_append_val(reader->patrols, line.value);
        return has_room_for_enemy(reader, line.key.at) &&
               patrol_read(reader->source, line.value, kind, reader->level);
    }
    int setting = setting_by_key(line.key);
    if (setting < 0)
        return fail_on_key(reader, line.key);
    if (reader->settings[setting])
        return source_fail(
            reader->source, line.key.at, "'%s' is already set on line %d; keep one of the two",
            setting_at(setting)->key, source_line_of(reader->source, reader->settings[setting]));
    reader->settings[setting] = line.key.at;
    return setting_at(setting)->read(reader->source, line.value, reader->level);
}

static bool read_lines(Reader *reader, Span text)
{
    Span rest = text;
    int rows = 0;
    for (Span whole; span_take_line(&rest, &whole);) {
        Line line = layout_line(reader->layout, whole, rows);
        if (line.kind == LINE_ROW && !check_row(reader, rows++))
            return false;
        if (line.kind == LINE_SETTING && !read_setting(reader, line))
            return false;
    }
    return rows > 0 ||
           source_fail(reader->source, text.at, "%s; add rows of tiles, such as #H..T#",
                       span_is_empty(text) ? "the map is empty" : "the map has no grid");
}

static bool read_grid(Reader *reader)
{
    const GridLayout *layout = reader->layout;
    Grid *grid = &reader->level->grid;
    grid_free(grid);
    *grid = grid_new(layout_row(layout, 0)->width, (int)layout->rows->len);
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        Span cells = layout_cells(layout, layout_row(layout, tile.y)->line);
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            Span cell = layout_take_cell(layout, &cells);
            if (span_is_empty(cell))
                continue;
            Symbol symbol = legend_symbol(&layout->legend, *cell.at);
            if (symbol.kind == SYMBOL_TERRAIN)
                grid_set(grid, tile, (Terrain)symbol.which);
            else if (!place(reader, symbol, tile, cell.at))
                return false;
        }
    }
    return true;
}

static void warn_of_spaces(const Reader *reader)
{
    bool as_floor = reader->layout->parting != PARTING_ANY_SPACE;
    source_warn(reader->source, find_tile(reader, (Tile){0, 0}),
                "the spaces in the rows were %s, so the map is %d wide; %s",
                as_floor ? "read as floor" : "passed over", reader->level->grid.width,
                as_floor ? "write '.' in their place to be sure" : "for floor, write '.'");
}

static bool finish(const Reader *reader)
{
    for (int i = 0; i < reader->level->link_count; i++) {
        Tile tile = reader->level->links[i].tile;
        bool is_on_map = grid_contains(&reader->level->grid, tile);
        if (!level_can_link(reader->level, tile))
            return source_fail(reader->source, find_tile(reader, is_on_map ? tile : (Tile){0, 0}),
                               "'links' names %d,%d, which is no plate, lever or gate; mend it",
                               tile.x, tile.y);
    }
    LevelProblem problem;
    if (level_finish(reader->level, &problem))
        return true;
    const char *at;
    if (problem.patrol >= 0) {
        Span value = g_array_index(reader->patrols, Span, problem.patrol);
        // A problem that names no waypoint is about the route's 'every', if it has one.
        at = problem.waypoint < 0 ? patrol_find_word(value, "every") : NULL;
        if (!at)
            at = patrol_find_waypoint(value, problem.waypoint);
    } else {
        at = find_tile(reader, grid_contains(&reader->level->grid, problem.tile) ? problem.tile
                                                                                 : (Tile){0, 0});
    }
    return source_fail(reader->source, at, "%s", problem.text);
}

Span text_map_steps(Span text)
{
    Span rest = text;
    for (Span line; span_take_line(&rest, &line);) {
        Span key = span_before(line, ':');
        if (key.end < line.end && span_is(span_trim(key), "step"))
            return (Span){line.at, text.end};
    }
    return rest;
}

Level *text_map_read(const Source *source, Span text)
{
    text.end = text_map_steps(text).at;
    g_autoptr(Level) level = level_new(1, 1);
    g_autoptr(GArray) patrols = g_array_new(FALSE, FALSE, sizeof(Span));
    g_auto(GridLayout) layout = {0};
    layout_init(&layout, text);
    Reader reader = {source, &layout, level, .patrols = patrols};
    if (!read_lines(&reader, text) || !check_widths(&reader) || !read_grid(&reader) ||
        !finish(&reader))
        return NULL;
    if (layout.is_ambiguous)
        warn_of_spaces(&reader);
    Tile gate = level_unworked_gate(level);
    if (!tile_is_none(gate))
        source_warn(source, find_tile(&reader, gate),
                    "no plate '_' or lever '!' works this gate; link one, or for a wall write '#'");
    return g_steal_pointer(&level);
}

Level *text_map_parse(const char *file, const char *text, size_t length, GError **error)
{
    Source source;
    return source_open(&source, file, text, length, error) ? text_map_read(&source, source.text)
                                                           : NULL;
}
