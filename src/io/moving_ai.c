#include "tiptoe/io/moving_ai.h"

#include "source.h"

typedef struct Header {
    int width, height;
} Header;

// Which cells are read as floor.
typedef enum Surface { LAND, WATER } Surface;

static bool read_side(const Source *source, Span rest, int *side)
{
    Span word = span_take_word(&rest);
    double size;
    if (span_to_decimal(word, &size) && size > GRID_MAX_SIDE)
        return source_fail_limit(source, word.at,
                                 "the map is past the limit of %d tiles a side; make it smaller",
                                 GRID_MAX_SIDE);
    if (!span_to_int(word, 1, GRID_MAX_SIDE, side))
        return source_expected(source, word, "a number of tiles, from 1 up");
    return source_expect_end(source, rest);
}

// Reads up to the line "map", which the rows follow.
static bool read_header(const Source *source, Span *rest, Header *header)
{
    for (Span line; span_take_line(rest, &line);) {
        Span key = span_take_word(&line);
        if (span_is(key, "map"))
            return (header->width && header->height) ||
                   source_fail(source, key.at, "the header has no %s; add it above this line",
                               header->width ? "height" : "width");
        if (span_is(key, "width") || span_is(key, "height")) {
            if (!read_side(source, line, span_is(key, "width") ? &header->width : &header->height))
                return false;
        } else if (!span_is_empty(key) && !span_is(key, "type")) {
            return source_expected(source, key,
                                   "type, height, width or map, as a Moving AI map begins (name a "
                                   "text map .txt)");
        }
    }
    return source_fail(source, rest->end,
                       "the file ends before its rows; a Moving AI map has the lines 'type "
                       "octile', 'height H', 'width W' and 'map', and then the rows");
}

static bool read_row(const Source *source, Span row, Surface surface, Grid *grid, int y)
{
    // A space is a tile like any other, unless the row is the wrong length with it.
    if (span_length(row) != (size_t)grid->width)
        row = span_trim(row);
    if (span_length(row) != (size_t)grid->width)
        return source_fail(source, row.at,
                           "this row is %d wide, but the header says %d; make them agree",
                           (int)span_length(row), grid->width);
    for (int x = 0; x < grid->width; x++) {
        bool is_land = row.at[x] == '.' || row.at[x] == 'G' || row.at[x] == 'S';
        bool is_passable = surface == LAND ? is_land : row.at[x] == 'W';
        grid_set(grid, (Tile){x, y}, is_passable ? TERRAIN_FLOOR : TERRAIN_WALL);
    }
    return true;
}

static bool read_rows(const Source *source, Span rest, Surface surface, Grid *grid)
{
    int y = 0;
    for (Span row; span_take_line(&rest, &row);) {
        if (span_is_empty(span_trim(row)))
            continue;
        if (y == grid->height)
            return source_fail(
                source, row.at,
                "there are more rows than the header's height of %d; make them agree",
                grid->height);
        if (!read_row(source, row, surface, grid, y++))
            return false;
    }
    return y == grid->height ||
           source_fail(source, rest.end,
                       "the file ends after %d of its %d rows; add the rest, or mend the height", y,
                       grid->height);
}

Level *moving_ai_parse(const char *file, const char *text, size_t length, GError **error)
{
    Source source;
    if (!source_open(&source, file, text, length, error))
        return NULL;
    Span rest = source.text;
    Header header = {0};
    if (!read_header(&source, &rest, &header))
        return NULL;

    g_autoptr(Level) level = level_new(header.width, header.height);
    if (!read_rows(&source, rest, LAND, &level->grid))
        return NULL;
    LevelProblem problem;
    if (level_finish(level, &problem))
        return g_steal_pointer(&level);
    source_fail(&source, rest.at, "%s", problem.text);
    return NULL;
}

// A level does not tell water from wall, so this reads the file again. Few queries make it needed.
int moving_ai_count_water(const MapFile *map, const Tile *tiles, int count)
{
    size_t length = 0;
    g_autofree char *text = count > 0 && map->format == MAP_MOVING_AI
                                ? file_read(map->path, FILE_MAX_BYTES, &length, NULL)
                                : NULL;
    Source source;
    if (!text || !source_open(&source, map->path, text, length, NULL))
        return 0;
    Span rest = source.text;
    Grid water = grid_new(map->level->grid.width, map->level->grid.height);
    bool is_read =
        read_header(&source, &rest, &(Header){0}) && read_rows(&source, rest, WATER, &water);
    int found = 0;
    for (int i = 0; is_read && i < count; i++)
        found += grid_at(&water, tiles[i]) == TERRAIN_FLOOR;
    grid_free(&water);
    return found;
}
