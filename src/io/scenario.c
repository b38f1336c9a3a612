// A scenario has a line for each query: bucket, map name, width, height, the two ends, and length.
#include "source.h"
#include "tiptoe/io/moving_ai.h"

enum { WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, LENGTH, FIELD_COUNT };

static bool check_end(const Source *source, const char *at, const Grid *grid, Tile tile)
{
    return grid_contains(grid, tile) ||
           source_fail(source, at, "%d,%d is off the map, whose last tile is %d,%d", tile.x, tile.y,
                       grid->width - 1, grid->height - 1);
}

static bool read_query(const Source *source, Span line, const Grid *grid, ScenarioQuery *query)
{
    // From the right, since a map's name may have spaces in it.
    Span fields[FIELD_COUNT];
    Span rest = line;
    for (int field = FIELD_COUNT - 1; field >= 0; field--)
        fields[field] = span_take_last_word(&rest);
    span_take_last_word(&rest);
    if (span_is_empty(span_trim(rest)))
        return source_fail(source, line.at,
                           "a query needs nine fields: bucket, map, width, height, start x, start "
                           "y, goal x, goal y and length");

    int numbers[LENGTH];
    for (int field = 0; field < LENGTH; field++)
        if (!span_to_int(fields[field], G_MININT, G_MAXINT, &numbers[field]))
            return source_expected(source, fields[field], "a whole number");
    if (!span_to_decimal(fields[LENGTH], &query->length))
        return source_expected(source, fields[LENGTH], "a length, such as 12.5");
    if (numbers[WIDTH] != grid->width || numbers[HEIGHT] != grid->height)
        return source_fail(source, fields[WIDTH].at,
                           "this query is for a map of %d x %d, but the map is %d x %d; give the "
                           "scenario's own map",
                           numbers[WIDTH], numbers[HEIGHT], grid->width, grid->height);
    query->from = (Tile){numbers[FROM_X], numbers[FROM_Y]};
    query->to = (Tile){numbers[TO_X], numbers[TO_Y]};
    return check_end(source, fields[FROM_X].at, grid, query->from) &&
           check_end(source, fields[TO_X].at, grid, query->to);
}

GArray *scenario_parse(const char *file, const char *text, size_t length, const Grid *grid,
                       GError **error)
{
    Source source;
    if (!source_open(&source, file, text, length, error))
        return NULL;
    if (span_is_empty(span_trim(source.text))) {
        source_fail(&source, source.text.at, "the file is empty; give a Moving AI .scen file");
        return NULL;
    }
    g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(ScenarioQuery));
    Span rest = source.text;
    for (Span line; span_take_line(&rest, &line);) {
        Span words = line;
        Span first = span_take_word(&words);
        if (span_is_empty(first) || span_is(first, "version"))
            continue;
        ScenarioQuery query;
        if (!read_query(&source, line, grid, &query))
            return NULL;
        g_array_append_val(queries, query);
    }
    return g_steal_pointer(&queries);
}

GArray *scenario_load(const char *path, const Grid *grid, GError **error)
{
    size_t length;
    g_autofree char *text = file_read_stream(path, FILE_MAX_BYTES, &length, error);
    return text ? scenario_parse(path, text, length, grid, error) : NULL;
}
