// Reads a text map in one pass. The grid's size is known only at the end, so the terrain is
// gathered first and moved into the level last.
#include "reader.h"

#include <string.h>

#include "legend.h"
#include "line.h"
#include "patrol.h"
#include "settings.h"
#include "tiptoe/io/text_map.h"
#include "tiptoe/sim/enemy_kind.h"

typedef struct Reader {
    const Source *source;
    Legend legend;
    Level *level;
    int width;
    GByteArray *terrain; // row after row
    // Where things stand in the text, for pointing at them.
    GArray *rows;    // of Span
    GArray *patrols; // of Span
    const char *settings[SETTING_COUNT];
} Reader;

static const char *find_tile(const Reader *reader, Tile tile)
{
    Span row = g_array_index(reader->rows, Span, tile.y);
    for (int x = 0; x < tile.x && !span_is_empty(row); x++)
        row = span_trim((Span){row.at + 1, row.end});
    return row.at;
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
    g_autofree char *symbols = legend_describe(&reader->legend);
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
                               source_line_of(reader->source, find_tile(reader, level->start)));
        level->start = tile;
    }
    return true;
}

static bool check_width(Reader *reader, int y, int width)
{
    if (y == 0)
        reader->width = width;
    return width == reader->width ||
           source_fail(reader->source, find_tile(reader, (Tile){MIN(width, reader->width), y}),
                       "this row is %d wide, but the first row, on line %d, is %d wide; make all "
                       "rows the same length",
                       width, source_line_of(reader->source, find_tile(reader, (Tile){0, 0})),
                       reader->width);
}

static bool fail_on_size(const Reader *reader, const char *at, const char *what)
{
    return source_fail_limit(reader->source, at,
                             "the map has more %s than the limit of %d; make it smaller", what,
                             GRID_MAX_SIDE);
}

static bool read_row(Reader *reader, Span row)
{
    Tile tile = {0, (int)reader->rows->len};
    if (tile.y == GRID_MAX_SIDE)
        return fail_on_size(reader, row.at, "rows");
    g_array_append_val(reader->rows, row);

    uint8_t terrain[GRID_MAX_SIDE];
    for (const char *at = row.at; at < row.end; at++) {
        Symbol symbol = reader->legend.by_byte[(uint8_t)*at];
        if (symbol.kind == SYMBOL_SPACE)
            continue;
        if (symbol.kind == SYMBOL_UNKNOWN)
            return fail_on_symbol(reader, row, at);
        if (tile.x == GRID_MAX_SIDE)
            return fail_on_size(reader, at, "columns");
        if (symbol.kind != SYMBOL_TERRAIN && !place(reader, symbol, tile, at))
            return false;
        terrain[tile.x++] = (uint8_t)(symbol.kind == SYMBOL_TERRAIN ? symbol.which : TERRAIN_FLOOR);
    }
    g_byte_array_append(reader->terrain, terrain, (guint)tile.x);
    return check_width(reader, tile.y, tile.x);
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
    for (Span whole; span_take_line(&rest, &whole);) {
        Line line = line_split(whole);
        if (line.kind == LINE_ROW && !read_row(reader, line.value))
            return false;
        if (line.kind == LINE_SETTING && !read_setting(reader, line))
            return false;
    }
    return reader->rows->len > 0 ||
           source_fail(reader->source, text.at, "%s; add rows of tiles, such as #H..T#",
                       span_is_empty(text) ? "the map is empty" : "the map has no grid");
}

static void build_grid(Reader *reader)
{
    Grid *grid = &reader->level->grid;
    grid_free(grid);
    *grid = grid_new(reader->width, (int)reader->rows->len);
    for (int y = 0; y < grid->height; y++)
        memcpy(&grid->cells[grid_cell(grid, (Tile){0, y})], &reader->terrain->data[y * grid->width],
               (size_t)grid->width);
}

static bool finish(const Reader *reader)
{
    LevelProblem problem;
    if (level_finish(reader->level, &problem))
        return true;
    const char *at;
    if (problem.patrol >= 0) {
        Span value = g_array_index(reader->patrols, Span, problem.patrol);
        // What is wrong with no one waypoint is the sending out, if there is any.
        at = problem.waypoint < 0 ? patrol_find_word(value, "every") : NULL;
        if (!at)
            at = patrol_find_waypoint(value, problem.waypoint);
    } else {
        at = find_tile(reader, grid_contains(&reader->level->grid, problem.tile) ? problem.tile
                                                                                 : (Tile){0, 0});
    }
    return source_fail(reader->source, at, "%s", problem.text);
}

Level *text_map_read(const Source *source, Span text)
{
    g_autoptr(Level) level = level_new(1, 1);
    g_autoptr(GByteArray) terrain = g_byte_array_new();
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Span));
    g_autoptr(GArray) patrols = g_array_new(FALSE, FALSE, sizeof(Span));
    Reader reader = {source, .level = level, .terrain = terrain, .rows = rows, .patrols = patrols};
    legend_init(&reader.legend);
    if (!read_lines(&reader, text))
        return NULL;
    build_grid(&reader);
    return finish(&reader) ? g_steal_pointer(&level) : NULL;
}

Level *text_map_parse(const char *file, const char *text, size_t length, GError **error)
{
    Source source;
    return source_open(&source, file, text, length, error) ? text_map_read(&source, source.text)
                                                           : NULL;
}
