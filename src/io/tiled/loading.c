#include "loading.h"

#include "element.h"
#include "source.h"

enum {
    MAX_WARNINGS = 20,
    HEAD_BYTES = 64 * 1024,
    MAX_TOTAL_BYTES = 2 * FILE_MAX_BYTES, // a file counts each time that it is linked to
};

typedef struct ParsedFile {
    Element *root;
    size_t length;
} ParsedFile;

struct Loading {
    MapFile *map;
    GError *error;
    ElementPool pool;
    GHashTable *parsed; // path -> ParsedFile
    GHashTable *listed; // the paths in map->files
    size_t total_bytes;
    int warning_count;
};

Loading *loading_new(MapFile *map)
{
    Loading *loading = g_new(Loading, 1);
    *loading = (Loading){.map = map,
                         .pool = element_pool_new(),
                         .parsed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         .listed = g_hash_table_new(g_str_hash, g_str_equal)};
    return loading;
}

bool loading_finish(Loading *loading, GError **error)
{
    bool ok = loading_ok(loading);
    if (!ok)
        g_propagate_error(error, loading->error);
    if (loading->warning_count > MAX_WARNINGS)
        g_ptr_array_add(loading->map->warnings,
                        g_strdup_printf("%s: and %d more warnings", loading->map->path,
                                        loading->warning_count - MAX_WARNINGS));
    g_hash_table_unref(loading->parsed);
    g_hash_table_unref(loading->listed);
    element_pool_free(&loading->pool);
    g_free(loading);
    return ok;
}

bool loading_ok(const Loading *loading)
{
    return !loading->error;
}

static const char *place_kind(const Element *element)
{
    if (element_is_layer(element))
        return "layer";
    return element_is(element, "tileset") && *element_name(element) ? "tileset" : NULL;
}

G_GNUC_PRINTF(2, 0)
static char *describe(const Element *at, const char *format, va_list arguments)
{
    GString *text = g_string_new(at->path);
    if (at->line > 0)
        g_string_append_printf(text, ":%d", at->line);
    const Element *place = at;
    while (place && !place_kind(place))
        place = place->parent;
    if (place)
        g_string_append_printf(text, ": %s '%.80s'", place_kind(place), element_name(place));
    if (element_is(at, "object") && element_get_own(at, "id"))
        g_string_append_printf(text, ": object %.20s", element_get_own(at, "id"));
    g_string_append(text, ": ");
    g_string_append_vprintf(text, format, arguments);
    return g_string_free(text, FALSE);
}

void loading_fail(Loading *loading, const Element *at, IoError code, const char *format, ...)
{
    if (loading->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = describe(at, format, arguments);
    va_end(arguments);
    loading->error = g_error_new_literal(IO_ERROR, (int)code, message);
}

void loading_warn(Loading *loading, const Element *at, const char *format, ...)
{
    if (++loading->warning_count > MAX_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = describe(at, format, arguments);
    va_end(arguments);
    if (g_ptr_array_find_with_equal_func(loading->map->warnings, message, g_str_equal, NULL))
        loading->warning_count--;
    else
        g_ptr_array_add(loading->map->warnings, g_steal_pointer(&message));
}

void loading_excuse(Loading *loading, const char *consequence)
{
    if (loading->error)
        g_ptr_array_add(loading->map->warnings,
                        g_strdup_printf("%s; %s", loading->error->message, consequence));
    g_clear_error(&loading->error);
}

char *loading_path(const Element *from, const char *attribute)
{
    const char *value = element_get_own(from, attribute);
    g_autofree char *link = g_strdelimit(g_strdup(value ? value : ""), "\\", '/');
    g_autofree char *file = g_canonicalize_filename(from->path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    return g_canonicalize_filename(link, folder);
}

static void list_file(Loading *loading, const char *path)
{
    if (g_hash_table_contains(loading->listed, path))
        return;
    char *copy = g_strdup(path);
    g_ptr_array_add(loading->map->files, copy);
    g_hash_table_add(loading->listed, copy);
}

static void count_bytes(Loading *loading, const Element *from, size_t length)
{
    loading->total_bytes += length;
    if (from && loading->total_bytes > MAX_TOTAL_BYTES)
        loading_fail(loading, from, IO_ERROR_LIMIT,
                     "the map and all that it links to pass the limit of %d MB",
                     MAX_TOTAL_BYTES / MEGABYTE);
}

char *loading_read(Loading *loading, const Element *from, const char *what, const char *path,
                   size_t *length, bool *missing)
{
    if (loading->error)
        return NULL;
    if (from)
        list_file(loading, path);
    g_autoptr(GError) cause = NULL;
    char *bytes = file_read(path, FILE_MAX_BYTES, length, &cause);
    if (bytes)
        count_bytes(loading, from, *length);
    else if (missing && cause->code == IO_ERROR_MISSING)
        *missing = true;
    else if (from)
        loading_fail(loading, from, (IoError)cause->code, "cannot use the %s %s", what,
                     cause->message);
    else
        loading->error = g_steal_pointer(&cause);
    return bytes;
}

// The first character tells XML from JSON. The extension cannot, since many are in use.
static char first_character(const char *text, size_t length)
{
    return *span_trim(source_body(text, length)).at;
}

static void fail_as_large_json(Loading *loading, const char *path)
{
    loading_fail(loading, element_new_file(&loading->pool, path), IO_ERROR_LIMIT,
                 "it is larger than the limit of %d MB for JSON; compress its layers",
                 JSON_MAX_BYTES / MEGABYTE);
}

const Element *loading_peek(Loading *loading, const char *path)
{
    g_autoptr(GString) head = file_read_head(path, HEAD_BYTES);
    if (!head || head->len < HEAD_BYTES)
        return NULL;
    if (first_character(head->str, head->len) == '{' && !file_check(path, JSON_MAX_BYTES, NULL))
        fail_as_large_json(loading, path);
    Element *file = element_new_file(&loading->pool, path);
    Span body = source_body(head->str, head->len);
    // The text is cut short, so an error is expected.
    xml_parse(&loading->pool, file, body.at, span_length(body), NULL);
    return element_child(file, "map");
}

static Element *parse(Loading *loading, const char *what, const char *path, const char *text,
                      size_t length)
{
    Element *file = element_new_file(&loading->pool, path);
    Span body = source_body(text, length);
    char first = first_character(text, length);
    if (first == '<')
        xml_parse(&loading->pool, file, body.at, span_length(body), &loading->error);
    else if (first != '{' && first != '[')
        loading_fail(loading, file, IO_ERROR_FORMAT, "%s; save it in Tiled as a %s",
                     length == 0 ? "it is empty" : "it is neither XML nor JSON in UTF-8", what);
    else if (length > JSON_MAX_BYTES)
        fail_as_large_json(loading, path);
    else
        json_parse(&loading->pool, file, what, body.at, span_length(body), &loading->error);
    return file->first_child ? file->first_child : file;
}

Element *loading_open(Loading *loading, const Element *from, const char *what, const char *path,
                      bool *missing)
{
    ParsedFile *parsed = g_hash_table_lookup(loading->parsed, path);
    if (parsed) {
        count_bytes(loading, from, parsed->length);
    } else {
        size_t length = 0;
        g_autofree char *text = loading_read(loading, from, what, path, &length, missing);
        if (!text || loading->error)
            return NULL;
        parsed = g_new(ParsedFile, 1);
        *parsed = (ParsedFile){parse(loading, what, path, text, length), length};
        g_hash_table_insert(loading->parsed, g_strdup(path), parsed);
    }
    if (!element_is(parsed->root, what))
        loading_fail(loading, parsed->root, IO_ERROR_FORMAT, "it holds '%.40s', not a Tiled %s",
                     parsed->root->name, what);
    return loading->error ? NULL : parsed->root;
}
