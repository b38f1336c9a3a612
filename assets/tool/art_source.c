#include "art_source.h"

#include <stdbool.h>

enum { MAX_FRAMES = 32, OUTLINE_SYMBOL = 'k', CLEAR_SYMBOL = '.' };

// One frame of a sprite: which of the drawings, and what is done to it.
typedef struct Take {
    int drawing;
    bool mirrored;
    int lift;
} Take;

// A heading and the rows under it.
typedef struct Block {
    char **rows;
    int width, height, drawing_count;
    int border; // 1 with an outline
    Take takes[MAX_FRAMES];
    int take_count;
} Block;

static gboolean fail(GError **error, const char *problem)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, problem);
    return FALSE;
}

static char **read_lines(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return NULL;
    char **lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strchomp(*line);
    return lines;
}

static bool says_nothing(const char *line)
{
    return line[0] == '\0' || line[0] == ';';
}

gboolean palette_read(Palette *palette, const char *path, GError **error)
{
    g_auto(GStrv) lines = read_lines(path, error);
    for (int i = 0; lines && lines[i]; i++) {
        if (says_nothing(lines[i]))
            continue;
        g_auto(GStrv) words = g_strsplit(lines[i], " ", -1);
        guint64 rgb = 0;
        if (g_strv_length(words) != 3 ||
            !g_ascii_string_to_unsigned(words[2], 16, 0, 0xffffff, &rgb, NULL)) {
            fail(error, "expected a symbol, a name and a colour, such as \"k void 0b0a14\"");
            g_prefix_error(error, "%s:%d: ", path, i + 1);
            return FALSE;
        }
        palette->colours[(guchar)words[0][0]] = 0xff000000 | (uint32_t)rgb;
    }
    return lines != NULL;
}

// The first row sets the size and number of the drawings.
static void measure_rows(Block *block)
{
    while (block->rows[block->height] && !says_nothing(block->rows[block->height]))
        block->height++;
    if (block->height > 0) {
        block->width = (int)strcspn(block->rows[0], " ");
        block->drawing_count = ((int)strlen(block->rows[0]) + 1) / (block->width + 1);
    }
}

static gboolean check_row(const Block *block, const char *row, const Palette *palette,
                          GError **error)
{
    g_auto(GStrv) parts = g_strsplit(row, " ", -1);
    if ((int)g_strv_length(parts) != block->drawing_count)
        return fail(error, "each row needs as many drawings as the first, one space apart");
    for (char **part = parts; *part; part++) {
        if ((int)strlen(*part) != block->width)
            return fail(error, "each drawing must be as wide as the first");
        for (const char *symbol = *part; *symbol; symbol++)
            if (*symbol != CLEAR_SYMBOL && !palette->colours[(guchar)*symbol])
                return fail(error, "a symbol is not in the palette");
    }
    return TRUE;
}

static gboolean read_option(Block *block, const char *word, GError **error)
{
    if (g_str_equal(word, "outline")) {
        block->border = 1;
        return TRUE;
    }
    char *marks = NULL;
    gint64 drawing = g_ascii_strtoll(word, &marks, 10);
    if (marks == word || marks[strspn(marks, "m^")] != '\0')
        return fail(error, "expected \"outline\", or a frame such as 0, 1m or 2^");
    if (drawing < 0 || drawing >= block->drawing_count)
        return fail(error, "a frame names a drawing that is not there; they count from 0");
    if (block->take_count == MAX_FRAMES)
        return fail(error, "a sprite has at most 32 frames");
    Take take = {.drawing = (int)drawing, .mirrored = strchr(marks, 'm') != NULL};
    for (; *marks; marks++)
        take.lift += *marks == '^';
    block->takes[block->take_count++] = take;
    return TRUE;
}

static char symbol_at(const Block *block, Take take, int x, int y)
{
    y += take.lift;
    if (x < 0 || y < 0 || x >= block->width || y >= block->height)
        return CLEAR_SYMBOL;
    int column = take.mirrored ? block->width - 1 - x : x;
    return block->rows[y][take.drawing * (block->width + 1) + column];
}

static char outlined_symbol_at(const Block *block, Take take, int x, int y)
{
    static const SDL_Point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    char symbol = symbol_at(block, take, x, y);
    if (symbol != CLEAR_SYMBOL || !block->border)
        return symbol;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if (symbol_at(block, take, x + sides[i].x, y + sides[i].y) != CLEAR_SYMBOL)
            return OUTLINE_SYMBOL;
    return CLEAR_SYMBOL;
}

static Strip *draw_strip(const char *name, const Block *block, const Palette *palette)
{
    int width = block->width + 2 * block->border;
    int height = block->height + 2 * block->border;
    Strip *strip = g_new(Strip, 1);
    strip->name = g_strdup(name);
    strip->frame_count = block->take_count ? block->take_count : block->drawing_count;
    strip->picture = SDL_CreateRGBSurfaceWithFormat(0, width * strip->frame_count, height, 32,
                                                    SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(strip->picture, SDL_BLENDMODE_NONE);
    for (int frame = 0; frame < strip->frame_count; frame++) {
        Take take = block->take_count ? block->takes[frame] : (Take){.drawing = frame};
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                char symbol = outlined_symbol_at(block, take, x - block->border, y - block->border);
                SDL_FillRect(strip->picture, &(SDL_Rect){frame * width + x, y, 1, 1},
                             palette->colours[(guchar)symbol]);
            }
    }
    return strip;
}

// Reads the sprite whose heading is at `*line`, and leaves that at its last row or at the fault.
static gboolean read_sprite(GPtrArray *strips, const Palette *palette, char **lines, int *line,
                            GError **error)
{
    g_auto(GStrv) words = g_strsplit(lines[*line], " ", -1);
    if (g_strv_length(words) < 2 || !g_str_equal(words[0], "="))
        return fail(error, "expected a heading, such as \"= hero.down\"");
    if (strip_named(strips, words[1]))
        return fail(error, "another sprite has this name");
    Block block = {.rows = lines + *line + 1};
    measure_rows(&block);
    if (block.width == 0)
        return fail(error, "rows of pixels must follow the heading, with no indent");
    for (char **word = words + 2; *word; word++)
        if (!read_option(&block, *word, error))
            return FALSE;
    for (int y = 0; y < block.height; y++)
        if (!check_row(&block, lines[++*line], palette, error))
            return FALSE;
    g_ptr_array_add(strips, draw_strip(words[1], &block, palette));
    return TRUE;
}

gboolean sheet_read(GPtrArray *strips, const Palette *palette, const char *path, GError **error)
{
    g_auto(GStrv) lines = read_lines(path, error);
    for (int line = 0; lines && lines[line]; line++)
        if (!says_nothing(lines[line]) && !read_sprite(strips, palette, lines, &line, error)) {
            g_prefix_error(error, "%s:%d: ", path, line + 1);
            return FALSE;
        }
    return lines != NULL;
}

void strip_free(gpointer strip)
{
    SDL_FreeSurface(((Strip *)strip)->picture);
    g_free(((Strip *)strip)->name);
    g_free(strip);
}

const Strip *strip_named(const GPtrArray *strips, const char *name)
{
    for (guint i = 0; i < strips->len; i++) {
        const Strip *strip = strips->pdata[i];
        if (g_str_equal(strip->name, name))
            return strip;
    }
    return NULL;
}
