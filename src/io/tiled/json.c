// Translates Tiled's JSON into the shape of TMX. Plain values become attributes under their own
// names; the table of members says what becomes of the rest.
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "element.h"
#include "tiptoe/io/files.h"

typedef struct Translation {
    ElementPool *pool;
    GError *error;         // the first; after it, nothing more is added
    GPtrArray *cell_lists; // of GString, from take_cell_lists
} Translation;

// The member `key` of `owner`, whose element is `element`.
typedef struct Member {
    Element *element;
    json_t *owner;
    const char *key;
    json_t *value;
    const char *child_name;
} Member;

static void translate(Translation *to, Element *element, json_t *object);

static Element *add(Translation *to, Element *parent, const char *name)
{
    return to->error || !parent ? NULL : element_add(to->pool, parent, name, &to->error);
}

static void refuse(Translation *to, Member member, const char *expected)
{
    const Element *at = member.element;
    while (element_is(at, "chunk") || element_is(at, "data")) // these have no names
        at = at->parent;
    if (!to->error)
        g_set_error(&to->error, IO_ERROR, IO_ERROR_FORMAT, "%s: %s '%.80s': \"%s\" must be %s",
                    at->path, at->name, element_name(at), member.key, expected);
}

static void set(Element *element, const char *attribute, const json_t *value)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (!element)
        return;
    if (json_is_string(value))
        element_set(element, attribute, json_string_value(value));
    else if (json_is_boolean(value))
        element_set(element, attribute, json_is_true(value) ? "true" : "false");
    else if (json_is_number(value))
        element_set(element, attribute,
                    g_ascii_dtostr(number, sizeof number, json_number_value(value)));
}

static Element *add_translated(Translation *to, Element *parent, const char *name, json_t *object)
{
    Element *element = add(to, parent, name);
    if (element)
        translate(to, element, object);
    return element;
}

static void add_one(Translation *to, Member member)
{
    if (json_is_object(member.value) || json_is_true(member.value))
        add_translated(to, member.element, member.child_name, member.value);
}

static void add_each(Translation *to, Member member)
{
    if (!json_is_array(member.value))
        refuse(to, member, "a list");
    for (size_t i = 0; i < json_array_size(member.value) && !to->error; i++) {
        json_t *item = json_array_get(member.value, i);
        const char *type = json_string_value(json_object_get(item, "type"));
        const char *name = member.child_name;
        if (!name)
            name = g_strcmp0(type, "tilelayer") == 0 ? "layer" : type;
        if (name && json_is_object(item))
            add_translated(to, member.element, name, item);
        else
            refuse(to, member, member.child_name ? "a list of objects" : "layers with a type");
    }
}

// Properties are a list, or an object of names and values: before Tiled 1.2, and in a class.
static void add_properties(Translation *to, Member member)
{
    member.element = add(to, member.element, "properties");
    if (member.element && json_is_array(member.value))
        add_each(to, member);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(member.value, name, value)
    {
        Element *property = add(to, member.element, "property");
        if (property)
            element_set(property, "name", name);
        set(property, "value", value);
        if (property && json_is_object(value)) {
            element_set(property, "type", "class");
            add_properties(to, (Member){property, NULL, name, value, "property"});
        }
    }
}

static void add_class_value(Translation *to, Member member)
{
    if (json_is_object(member.value))
        add_properties(to, member);
}

// Before Tiled 1.2, tiles were an object keyed by id, and their properties were another.
static void add_tiles(Translation *to, Member member)
{
    if (json_is_array(member.value))
        add_each(to, member);
    const char *id = NULL;
    json_t *value = NULL;
    bool is_properties = strcmp(member.key, "tileproperties") == 0;
    json_t *tiles = json_object_get(member.owner, "tiles");
    json_object_foreach(member.value, id, value)
    {
        if (is_properties && json_object_get(tiles, id))
            continue;
        Element *tile = add(to, member.element, "tile");
        if (!tile)
            return;
        element_set(tile, "id", id);
        if (!is_properties)
            translate(to, tile, value);
        json_t *properties = json_object_get(json_object_get(member.owner, "tileproperties"), id);
        if (properties)
            add_properties(to, (Member){tile, NULL, member.key, properties, "property"});
    }
}

static void add_animation(Translation *to, Member member)
{
    member.element = add(to, member.element, "animation");
    if (member.element)
        add_each(to, member);
}

static void add_image(Translation *to, Member member)
{
    Element *image = add(to, member.element, "image");
    set(image, "source", member.value);
    set(image, "width", json_object_get(member.owner, "imagewidth"));
    set(image, "height", json_object_get(member.owner, "imageheight"));
    set(image, "trans", json_object_get(member.owner, "transparentcolor"));
}

static void add_points(Translation *to, Member member)
{
    g_autoptr(GString) points = g_string_new(NULL);
    for (size_t i = 0; i < 2 * json_array_size(member.value); i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        json_t *value = json_object_get(json_array_get(member.value, i / 2), i % 2 ? "y" : "x");
        g_string_append(points, g_ascii_dtostr(number, sizeof number, json_number_value(value)));
        g_string_append_c(points, i % 2 ? ' ' : ',');
    }
    Element *shape = json_is_array(member.value) ? add(to, member.element, member.key) : NULL;
    if (shape)
        element_set(shape, "points", points->str);
}

// The encoding is the layer's in JSON. A list of numbers needs none, whatever the layer says.
static Element *add_data(Translation *to, Member member, const json_t *sample)
{
    Element *data = add(to, member.element, "data");
    if (data && json_is_string(sample)) {
        element_set(data, "encoding", "base64");
        set(data, "compression", json_object_get(member.owner, "compression"));
    }
    return data;
}

static void add_chunks(Translation *to, Member member)
{
    member.element = add_data(to, member, json_object_get(json_array_get(member.value, 0), "data"));
    if (member.element)
        add_each(to, member);
}

static void add_cells(Translation *to, Member member)
{
    bool in_chunk = element_is(member.element, "chunk");
    Element *cells = in_chunk ? member.element : add_data(to, member, member.value);
    if (!cells)
        return;
    json_int_t list = -1 - json_integer_value(member.value);
    if (list >= 0 && list < to->cell_lists->len && !cells->text) {
        cells->text = g_steal_pointer(&to->cell_lists->pdata[list]);
        return;
    }
    const char *text = json_string_value(member.value);
    element_append_text(cells, text ? text : "", json_string_length(member.value));
    for (size_t i = 0; i < json_array_size(member.value); i++) {
        json_t *value = json_array_get(member.value, i);
        double cell = json_number_value(value);
        if (!json_is_number(value) || cell < 0 || cell > UINT32_MAX || cell != floor(cell)) {
            refuse(to, member, "a list of tile ids, from 0 to 4294967295");
            return;
        }
        element_append_cell(cells, (uint32_t)cell);
    }
}

static const struct {
    const char *key;
    void (*add)(Translation *to, Member member);
    const char *child_name;
} members[] = {
    {"layers", add_each, NULL},
    {"tilesets", add_each, "tileset"},
    {"objects", add_each, "object"},
    {"tileset", add_one, "tileset"},
    {"object", add_one, "object"},
    {"objectgroup", add_one, "objectgroup"},
    {"tileoffset", add_one, "tileoffset"},
    {"ellipse", add_one, "ellipse"},
    {"capsule", add_one, "capsule"},
    {"polygon", add_points, NULL},
    {"polyline", add_points, NULL},
    {"properties", add_properties, "property"},
    {"value", add_class_value, "property"},
    {"members", add_properties, "property"},
    {"propertyTypes", add_each, "propertytype"},
    {"tiles", add_tiles, "tile"},
    {"tileproperties", add_tiles, "tile"},
    {"animation", add_animation, "frame"},
    {"image", add_image, NULL},
    {"chunks", add_chunks, "chunk"},
    {"data", add_cells, NULL},
};

static void translate(Translation *to, Element *element, json_t *object)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value)
    {
        if (strcmp(key, "data") != 0)
            set(element, key, value);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        value = json_object_get(object, members[i].key);
        if (value && !json_is_null(value))
            members[i].add(to,
                           (Member){element, object, members[i].key, value, members[i].child_name});
    }
}

static bool nests_within(json_t *value, int depth)
{
    if (!json_is_array(value) && !json_is_object(value))
        return true;
    bool within = depth > 0;
    for (size_t i = 0; within && i < json_array_size(value); i++)
        within = nests_within(json_array_get(value, i), depth - 1);
    for (void *it = json_object_iter(value); within && it; it = json_object_iter_next(value, it))
        within = nests_within(json_object_iter_value(it), depth - 1);
    return within;
}

static const char *skip_spaces(const char *at, const char *end)
{
    while (at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
        at++;
    return at;
}

// Reads `: [1, 2, 3]` into raw cells, and returns its end. NULL for anything else.
static const char *read_cell_list(const char *at, const char *end, GString *cells)
{
    at = skip_spaces(at, end);
    if (at == end || *at != ':')
        return NULL;
    at = skip_spaces(at + 1, end);
    for (char before = '['; at < end && *at == before; before = ',') {
        const char *digits = skip_spaces(at + 1, end);
        uint64_t cell = 0;
        for (at = digits; at < end && *at >= '0' && *at <= '9' && cell <= UINT32_MAX; at++)
            cell = cell * 10 + (uint64_t)(*at - '0');
        if (at == digits || cell > UINT32_MAX || (*digits == '0' && at - digits > 1))
            return NULL;
        for (int shift = 0; shift < 32; shift += 8)
            g_string_append_c(cells, (char)(cell >> shift));
        at = skip_spaces(at, end);
    }
    return cells->len > 0 && at < end && *at == ']' ? at + 1 : NULL;
}

// Jansson allocates a node for each number, which would take most of a large map's time and memory.
// So each plain list of cells is read here, and left in the text as -1 for the first, -2 for the
// next, and so on.
static GString *take_cell_lists(const char *text, size_t length, GPtrArray *lists)
{
    static const char key[] = "\"data\"";
    GString *rest = g_string_new(NULL);
    const char *end = text + length;
    for (const char *found; (found = g_strstr_len(text, end - text, key));) {
        g_string_append_len(rest, text, found + strlen(key) - text);
        text = found + strlen(key);
        g_autoptr(GString) cells = g_string_new(NULL);
        const char *after = read_cell_list(text, end, cells);
        if (!after || lists->len == TILED_MAX_ELEMENTS)
            continue;
        g_ptr_array_add(lists, g_steal_pointer(&cells));
        g_string_append_printf(rest, ":-%u ", lists->len);
        text = after;
    }
    return g_string_append_len(rest, text, end - text);
}

static void free_cell_list(void *cells)
{
    if (cells)
        g_string_free(cells, TRUE);
}

bool json_parse(ElementPool *pool, Element *file, const char *root_name, const char *text,
                size_t length, GError **error)
{
    json_error_t cause;
    g_autoptr(GPtrArray) cell_lists = g_ptr_array_new_with_free_func(free_cell_list);
    g_autoptr(GString) rest = take_cell_lists(text, length, cell_lists);
    json_t *root = json_loadb(rest->str, rest->len, JSON_ALLOW_NUL, &cause);
    if (!root) // again, for the line and column in the file
        root = json_loadb(text, length, JSON_ALLOW_NUL, &cause);
    Translation to = {.pool = pool, .cell_lists = cell_lists};
    if (root ? !nests_within(root, TILED_MAX_NESTING)
             : json_error_code(&cause) == json_error_stack_overflow)
        g_set_error(&to.error, IO_ERROR, IO_ERROR_LIMIT,
                    "%s: the nesting of its JSON passes the limit of %d", file->path,
                    TILED_MAX_NESTING);
    else if (!root)
        g_set_error(&to.error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s:%d:%d: this is not whole JSON in UTF-8; save it again in Tiled (%s)",
                    file->path, cause.line, cause.column, cause.text);
    const char *type = json_string_value(json_object_get(root, "type"));
    add_translated(&to, file, type ? type : root_name, root);
    json_decref(root);
    if (to.error)
        g_propagate_error(error, to.error);
    return !to.error;
}
