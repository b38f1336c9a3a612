#include "element.h"

#include <string.h>

#include "tiptoe/io/files.h"

static void free_element(void *data)
{
    Element *element = data;
    element_drop_text(element);
    g_free(element->attributes);
    g_free(element);
}

ElementPool element_pool_new(void)
{
    return (ElementPool){g_ptr_array_new_with_free_func(free_element), g_string_chunk_new(1024)};
}

void element_pool_free(ElementPool *pool)
{
    g_ptr_array_unref(pool->elements);
    g_string_chunk_free(pool->strings);
}

static Element *new_element(ElementPool *pool, const char *name, const char *path)
{
    Element *element = g_new(Element, 1);
    *element = (Element){.name = g_string_chunk_insert_const(pool->strings, name), .path = path};
    g_ptr_array_add(pool->elements, element);
    return element;
}

Element *element_new_file(ElementPool *pool, const char *path)
{
    return new_element(pool, "", g_string_chunk_insert_const(pool->strings, path));
}

Element *element_add(ElementPool *pool, Element *parent, const char *name, GError **error)
{
    if (pool->elements->len >= TILED_MAX_ELEMENTS) {
        g_set_error(error, IO_ERROR, IO_ERROR_LIMIT,
                    "%s: its objects, tiles and properties pass the limit of %d", parent->path,
                    TILED_MAX_ELEMENTS);
        return NULL;
    }
    Element *element = new_element(pool, name, parent->path);
    element->parent = parent;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
    parent->last_child = element;
    return element;
}

void element_set(Element *element, const char *attribute, const char *value)
{
    size_t used = element->attributes_size, name_size = strlen(attribute) + 1,
           value_size = strlen(value) + 1;
    element->attributes_size += name_size + value_size;
    element->attributes = g_realloc(element->attributes, element->attributes_size);
    memcpy(element->attributes + used, attribute, name_size);
    memcpy(element->attributes + used + name_size, value, value_size);
}

void element_append_text(Element *element, const char *text, size_t length)
{
    if (!element->text)
        element->text = g_string_sized_new(length);
    g_string_append_len(element->text, text, (gssize)length);
}

void element_append_cell(Element *element, uint32_t cell)
{
    uint32_t bytes = GUINT32_TO_LE(cell);
    element_append_text(element, (const char *)&bytes, sizeof bytes);
}

void element_drop_text(Element *element)
{
    if (element->text)
        g_string_free(g_steal_pointer(&element->text), TRUE);
}

bool element_is(const Element *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

bool element_is_layer(const Element *element)
{
    static const char *const layers[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
    return g_strv_contains(layers, element->name);
}

const char *element_get_own(const Element *element, const char *attribute)
{
    for (size_t at = 0; at < element->attributes_size;) {
        const char *name = element->attributes + at, *value = name + strlen(name) + 1;
        if (strcmp(name, attribute) == 0)
            return value;
        at = (size_t)(value - element->attributes) + strlen(value) + 1;
    }
    return NULL;
}

const char *element_get(const Element *element, const char *attribute)
{
    const char *value = NULL;
    for (; element && !value; element = element->base)
        value = element_get_own(element, attribute);
    return value;
}

static Element *first_named(Element *sibling, const char *name)
{
    while (sibling && !element_is(sibling, name))
        sibling = sibling->next;
    return sibling;
}

Element *element_child(const Element *element, const char *name)
{
    Element *child = NULL;
    for (; element && !child; element = element->base)
        child = first_named(element->first_child, name);
    return child;
}

Element *element_next(const Element *element)
{
    return first_named(element->next, element->name);
}

Element *element_own_child(const Element *element, const char *name)
{
    return first_named(element->first_child, name);
}

const char *element_name(const Element *element)
{
    const char *name = element_get(element, "name");
    return name ? name : "";
}

// On a tile or an object, the field is `class` in Tiled 1.9, and `type` before and after.
const char *element_class(const Element *element)
{
    bool may_be_type = element_is(element, "object") || element_is(element, "tile");
    for (const Element *it = element; it; it = it->base) {
        const char *class = element_get_own(it, "class");
        if (may_be_type && (!class || !*class))
            class = element_get_own(it, "type");
        if (class && *class)
            return class;
    }
    return element->tile ? element_class(element->tile) : "";
}
