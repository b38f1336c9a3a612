// Writes a text map. With an original, it goes through that line by line and changes only what
// the edited level no longer agrees with.
#include <string.h>

#include "layout.h"
#include "syntax.h"
#include "tiptoe/io/text_map.h"

typedef struct Writer {
    GString *text;
    const char *newline;
    const Level *level;
    const Level *old;         // what the original says
    const GridLayout *layout; // of the original
    bool patches_rows;        // or else they are written out afresh
    GHashTable *old_patrols;  // how many times each is still to come, by patrol_format
    bool is_set[SETTING_COUNT];
    int rows, patrols; // written so far
    int old_rows_met, old_patrols_met;
} Writer;

void text_map_append_row(GString *text, const Level *level, int y)
{
    for (int x = 0; x < level->grid.width; x++)
        g_string_append_c(text, level_symbol_at(level, (Tile){x, y}));
}

static void end_line(Writer *writer)
{
    g_string_append(writer->text, writer->newline);
}

static void keep_line(Writer *writer, Line line)
{
    span_append(writer->text, line.whole);
    end_line(writer);
}

// What follows the value, less any empty cells.
static Span comment_of(const Writer *writer, Line line)
{
    Span tail = {line.value.end, line.whole.end};
    while (!span_is_empty(tail) &&
           (g_ascii_isspace(*tail.at) || *tail.at == (char)writer->layout->parting))
        tail.at++;
    return span_is_empty(tail) || *tail.at == ';' ? tail : (Span){tail.end, tail.end};
}

// Keeps the indentation and the comment.
static void replace_line(Writer *writer, Line line, const char *content)
{
    if (line.kind != LINE_ROW || writer->layout->parting == PARTING_ANY_SPACE)
        span_append(writer->text, (Span){line.whole.at, span_trim(line.whole).at});
    g_string_append(writer->text, content);
    Span tail = {line.value.end, line.whole.end};
    if (line.kind == LINE_ROW && writer->layout->parting != PARTING_ANY_SPACE)
        tail = comment_of(writer, line);
    if (!span_is_empty(tail) && !g_ascii_isspace(*tail.at))
        g_string_append_c(writer->text, ' ');
    span_append(writer->text, tail);
    end_line(writer);
}

// Keeps the comment.
static void drop_line(Writer *writer, Line line)
{
    line.whole = span_trim(comment_of(writer, line));
    if (!span_is_empty(line.whole))
        keep_line(writer, line);
}

static char *setting_value(int setting, const Level *level)
{
    GString *value = g_string_new(NULL);
    setting_at(setting)->write(value, level);
    return g_string_free(value, FALSE);
}

// The setting's new line, which is empty if it has no value any more, or NULL if it is unchanged.
static char *changed_setting(const Writer *writer, int setting)
{
    g_autofree char *value = setting_value(setting, writer->level);
    g_autofree char *old_value = setting_value(setting, writer->old);
    if (strcmp(value, old_value) == 0)
        return NULL;
    return *value ? g_strconcat(setting_at(setting)->key, ": ", value, NULL) : g_strdup("");
}

static void rewrite_setting(Writer *writer, Line line, int setting)
{
    g_autofree char *changed = changed_setting(writer, setting);
    writer->is_set[setting] = true;
    if (!changed)
        keep_line(writer, line);
    else if (*changed)
        replace_line(writer, line, changed);
    else
        drop_line(writer, line);
}

static void count_old_patrol(Writer *writer, const char *patrol, int change)
{
    int count = GPOINTER_TO_INT(g_hash_table_lookup(writer->old_patrols, patrol)) + change;
    if (count > 0)
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to keep a number in a table
        g_hash_table_insert(writer->old_patrols, g_strdup(patrol), GINT_TO_POINTER(count));
    else
        g_hash_table_remove(writer->old_patrols, patrol);
}

// Edits keep patrols in order. So this line is kept if the next patrol equals it, replaced if the
// next patrol is in no later line, and otherwise dropped.
static void rewrite_patrol(Writer *writer, Line line)
{
    g_autofree char *old = patrol_format(&writer->old->patrols[writer->old_patrols_met++]);
    count_old_patrol(writer, old, -1);
    g_autofree char *next = writer->patrols < writer->level->patrol_count
                                ? patrol_format(&writer->level->patrols[writer->patrols])
                                : NULL;
    if (g_strcmp0(next, old) == 0) {
        keep_line(writer, line);
        writer->patrols++;
    } else if (next && !g_hash_table_contains(writer->old_patrols, next)) {
        replace_line(writer, line, next);
        writer->patrols++;
    } else {
        drop_line(writer, line);
    }
}

// Changes cells where they stand, so that their spacing and letter case survive.
static void patch_row(Writer *writer, Line line, int y)
{
    size_t start = writer->text->len;
    keep_line(writer, line);
    Span cells = layout_cells(writer->layout, line);
    for (Tile tile = {0, y}; tile.x < writer->level->grid.width; tile.x++) {
        Span cell = layout_take_cell(writer->layout, &cells);
        char symbol = level_symbol_at(writer->level, tile);
        if (!span_is_empty(cell) && g_ascii_toupper(*cell.at) != symbol)
            writer->text->str[start + (size_t)(cell.at - line.whole.at)] = symbol;
    }
}

// Every cell gets a symbol, and a file of commas or semicolons stays one. Release with g_free.
static char *format_next_row(Writer *writer)
{
    Parting parting = writer->layout->parting;
    GString *row = g_string_new(NULL);
    for (Tile tile = {0, writer->rows++}; tile.x < writer->level->grid.width; tile.x++) {
        if (tile.x > 0 && parting != PARTING_ANY_SPACE && parting != PARTING_NOTHING)
            g_string_append_c(row, (char)parting);
        g_string_append_c(row, level_symbol_at(writer->level, tile));
    }
    return g_string_free(row, FALSE);
}

static void rewrite_row(Writer *writer, Line line)
{
    int height = writer->level->grid.height;
    if (writer->rows == height) {
        drop_line(writer, line);
    } else if (writer->patches_rows) {
        patch_row(writer, line, writer->rows++);
    } else {
        g_autofree char *row = format_next_row(writer);
        replace_line(writer, line, row);
    }
    if (++writer->old_rows_met < writer->old->grid.height)
        return;
    while (writer->rows < height) {
        g_autofree char *row = format_next_row(writer);
        g_string_append_printf(writer->text, "%s%s", row, writer->newline);
    }
}

// Where empty cells are floor, filling one could change how all the others are read.
static bool can_patch_rows(const GridLayout *layout, const Level *level, const Level *old)
{
    if (level->grid.width != old->grid.width)
        return false;
    if (layout->parting == PARTING_ANY_SPACE)
        return true;
    bool is_same = level->grid.height == old->grid.height;
    for (Tile tile = {0, 0}; is_same && tile.y < level->grid.height; tile.y++)
        for (tile.x = 0; tile.x < level->grid.width; tile.x++)
            is_same &= level_symbol_at(level, tile) == level_symbol_at(old, tile);
    return is_same;
}

// Returns whether there were any.
static bool add_settings(Writer *writer)
{
    size_t length = writer->text->len;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        g_autofree char *changed = changed_setting(writer, setting);
        if (changed && !writer->is_set[setting])
            g_string_append_printf(writer->text, "%s%s", changed, writer->newline);
    }
    while (writer->patrols < writer->level->patrol_count) {
        g_autofree char *patrol = patrol_format(&writer->level->patrols[writer->patrols++]);
        g_string_append_printf(writer->text, "%s%s", patrol, writer->newline);
    }
    return writer->text->len > length;
}

// Where the last setting's line starts, or NULL.
static const char *find_last_setting(const GridLayout *layout, Span text)
{
    const char *last = NULL;
    for (Span whole; span_take_line(&text, &whole);)
        if (layout_line(layout, whole, 0).kind == LINE_SETTING)
            last = whole.at;
    return last;
}

// New settings go after the last that there is, or else above the grid.
static void rewrite_lines(Writer *writer, Span text)
{
    const char *last_setting = find_last_setting(writer->layout, text);
    for (Span whole; span_take_line(&text, &whole);) {
        Line line = layout_line(writer->layout, whole, writer->old_rows_met);
        if (line.kind == LINE_ROW && writer->rows == 0 && !last_setting && add_settings(writer))
            end_line(writer);

        if (line.kind == LINE_BLANK)
            keep_line(writer, line);
        else if (line.kind == LINE_ROW)
            rewrite_row(writer, line);
        else if (setting_by_key(line.key) >= 0)
            rewrite_setting(writer, line, setting_by_key(line.key));
        else
            rewrite_patrol(writer, line);

        if (whole.at == last_setting)
            add_settings(writer);
    }
}

char *text_map_format(const Level *level, const char *original)
{
    g_autoptr(Level) old = original ? text_map_parse("", original, strlen(original), NULL) : NULL;
    if (!old)
        return text_map_format(level, "H"); // a new file is written as an edit of "H"

    g_autoptr(GHashTable) patrols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Span body = source_body(original, strlen(original)), steps = text_map_steps(body);
    body.end = steps.at;
    g_auto(GridLayout) layout = {0};
    layout_init(&layout, body);
    Writer writer = {
        .text = g_string_new_len(original, body.at - original),
        .newline = strstr(original, "\r\n") ? "\r\n" : "\n",
        .level = level,
        .old = old,
        .layout = &layout,
        .patches_rows = can_patch_rows(&layout, level, old),
        .old_patrols = patrols,
    };
    for (int i = 0; i < old->patrol_count; i++) {
        g_autofree char *patrol = patrol_format(&old->patrols[i]);
        count_old_patrol(&writer, patrol, +1);
    }
    rewrite_lines(&writer, body);
    span_append(writer.text, steps);
    return g_string_free(writer.text, FALSE);
}
