#include <string.h>

#include "element.h"
#include "tiptoe/io/files.h"

// Deeper than groups may nest, to leave room for their contents. model.c limits the groups.
enum { MAX_DEPTH = 2 * TILED_MAX_NESTING };

typedef struct Parse {
    ElementPool *pool;
    Element *open;
    bool takes_cells, takes_text; // cached for `open`, since an old map has millions of <tile>s
    int depth;
    int depth_in_cell; // above 0 within a <tile> that is a cell, and so gets no element
} Parse;

static int line_of(GMarkupParseContext *context)
{
    int line = 0;
    g_markup_parse_context_get_position(context, &line, NULL);
    return line;
}

static void set_open(Parse *parse, Element *open)
{
    bool is_chunk = element_is(open, "chunk");
    parse->open = open;
    parse->takes_cells = is_chunk || element_is(open, "data");
    parse->takes_text = parse->takes_cells
                            ? element_get(is_chunk ? open->parent : open, "encoding") != NULL
                            : element_is(open, "property");
}

static void add_cell(GMarkupParseContext *context, Element *cells, const char **names,
                     const char **values, GError **error)
{
    guint64 cell = 0;
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], "gid") == 0 &&
            !g_ascii_string_to_unsigned(values[i], 10, 0, UINT32_MAX, &cell, NULL)) {
            g_set_error(error, IO_ERROR, IO_ERROR_FORMAT, "%s:%d: '%.40s' is not a tile's id",
                        cells->path, line_of(context), values[i]);
            return;
        }
    }
    element_append_cell(cells, (uint32_t)cell);
}

static void on_start(GMarkupParseContext *context, const char *name, const char **names,
                     const char **values, void *data, GError **error)
{
    Parse *parse = data;
    if (++parse->depth > MAX_DEPTH) {
        g_set_error(error, IO_ERROR, IO_ERROR_LIMIT, "%s:%d: the nesting passes the limit of %d",
                    parse->open->path, line_of(context), TILED_MAX_NESTING);
        return;
    }
    if (parse->depth_in_cell > 0 || (parse->takes_cells && strcmp(name, "tile") == 0)) {
        if (parse->depth_in_cell++ == 0)
            add_cell(context, parse->open, names, values, error);
        return;
    }
    Element *element = element_add(parse->pool, parse->open, name, error);
    if (!element)
        return;
    element->line = line_of(context);
    for (int i = 0; names[i]; i++)
        element_set(element, names[i], values[i]);
    set_open(parse, element);
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                   void *data, G_GNUC_UNUSED GError **error)
{
    Parse *parse = data;
    parse->depth--;
    if (parse->depth_in_cell > 0)
        parse->depth_in_cell--;
    else
        set_open(parse, parse->open->parent);
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                    void *data, G_GNUC_UNUSED GError **error)
{
    const Parse *parse = data;
    if (length > 0 && parse->takes_text)
        element_append_text(parse->open, text, length);
}

// GMarkup is given only good UTF-8: on a bad byte in CDATA it sets its error and parses on.
static bool feed(GMarkupParseContext *context, const char *text, size_t length, GError **error)
{
    const char *end = NULL;
    bool is_valid = g_utf8_validate_len(text, length, &end);
    if (!g_markup_parse_context_parse(context, text, end - text, error))
        return false;
    if (!is_valid)
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_BAD_UTF8, "byte 0x%02X",
                    (unsigned char)*end);
    return is_valid && g_markup_parse_context_end_parse(context, error);
}

bool xml_parse(ElementPool *pool, Element *file, const char *text, size_t length, GError **error)
{
    static const GMarkupParser handlers = {
        .start_element = on_start, .end_element = on_end, .text = on_text};
    Parse parse = {.pool = pool, .open = file};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&handlers, G_MARKUP_TREAT_CDATA_AS_TEXT, &parse, NULL);
    g_autoptr(GError) cause = NULL;
    if (feed(context, text, length, &cause))
        return true;
    if (cause->domain == IO_ERROR)
        g_propagate_error(error, g_steal_pointer(&cause));
    else
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s:%d: this is not whole XML in UTF-8; save it again in Tiled (%.200s)",
                    file->path, line_of(context), cause->message);
    return false;
}
