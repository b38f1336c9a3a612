// One attempt to load a map: the files that it opens, its warnings, and its first error. After an
// error every call still returns something harmless, so a reader need only check before it relies
// on what it has read.
#pragma once

#include "element.h"
#include "tiptoe/io/map_file.h"

typedef struct Loading Loading;

// Files and warnings are added to `map`.
Loading *loading_new(MapFile *map);

// Frees it and all its elements, and returns whether it went well.
bool loading_finish(Loading *loading, GError **error);

bool loading_ok(const Loading *loading);

// Both put the file, the line and the layer of `at` before the message.
void loading_fail(Loading *loading, const Element *at, IoError code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void loading_warn(Loading *loading, const Element *at, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Turns the error into a warning, which ends with what follows from it, and carries on.
void loading_excuse(Loading *loading, const char *consequence);

// The path that an attribute names, which is relative to the element's file. Release with g_free.
char *loading_path(const Element *from, const char *attribute);

// A file's contents, to release with g_free. `from` is what links to it, and `what` says as what.
// Where `missing` is not NULL, a file that does not exist sets it and is no error.
char *loading_read(Loading *loading, const Element *from, const char *what, const char *path,
                   size_t *length, bool *missing);

// The same for a "map", "tileset", "template" or "project", giving its root element. A file
// is parsed only once. `from` is NULL for the map.
Element *loading_open(Loading *loading, const Element *from, const char *what, const char *path,
                      bool *missing);

// Looks at only the start of a long map, so that it can be refused before it takes any memory.
// Gives its <map>, or NULL if that takes more reading.
const Element *loading_peek(Loading *loading, const char *path);
