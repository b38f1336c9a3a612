// A Tiled file as a tree in the shape of TMX. JSON is translated into the same shape, so all that
// reads a map, a tileset or a template is written once, for both formats.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { TILED_MAX_NESTING = 64, TILED_MAX_ELEMENTS = 1000000 };

typedef struct Element Element;
struct Element {
    const char *name;
    const char *path; // of its file
    int line;         // 0 in JSON
    char *attributes; // names and values in turn, each ending in a NUL
    size_t attributes_size;
    GString *text; // may be NULL; tile data with no encoding is kept here as raw cells
    Element *parent, *first_child, *last_child, *next;
    const Element *base; // an object's template, which supplies whatever the object leaves out
    const Element *tile; // the <tile> that describes a tile object's tile, or NULL
};

// Owns the elements of all the files of one map.
typedef struct ElementPool {
    GPtrArray *elements;
    GStringChunk *strings;
} ElementPool;

ElementPool element_pool_new(void);
void element_pool_free(ElementPool *pool);

// The parent of a file's root element. It has no name.
Element *element_new_file(ElementPool *pool, const char *path);

// NULL, with an error, past TILED_MAX_ELEMENTS.
Element *element_add(ElementPool *pool, Element *parent, const char *name, GError **error);
void element_set(Element *element, const char *attribute, const char *value);
void element_append_text(Element *element, const char *text, size_t length);
void element_append_cell(Element *element, uint32_t cell);
void element_drop_text(Element *element);

bool element_is(const Element *element, const char *name);
bool element_is_layer(const Element *element); // of any kind, or a group

// These return NULL if there is none. The first two also look in the template.
const char *element_get(const Element *element, const char *attribute);
Element *element_child(const Element *element, const char *name);
const char *element_get_own(const Element *element, const char *attribute);
Element *element_own_child(const Element *element, const char *name);
Element *element_next(const Element *element); // the next sibling of the same name

// These return "" if there is none. An object with no class has its template's, or its tile's.
const char *element_name(const Element *element);
const char *element_class(const Element *element);

// The two syntaxes. Each parses a file's text into a child of `file`.
bool xml_parse(ElementPool *pool, Element *file, const char *text, size_t length, GError **error);

// JSON does not always say what a file holds, so the caller names the root: "map", for example.
bool json_parse(ElementPool *pool, Element *file, const char *root_name, const char *text,
                size_t length, GError **error);
