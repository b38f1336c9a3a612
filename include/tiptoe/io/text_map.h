// Tiptoe's own map format: a grid of symbols with settings round it. docs/maps.md describes it.
#pragma once

#include "tiptoe/io/map_file.h"

// A finished level, or NULL and an error of the form "FILE:LINE:COLUMN: what, and how to mend it".
// `file` is only for messages.
Level *text_map_parse(const char *file, const char *text, size_t length, GError **error);

// The text of a finished level. Release with g_free. Given the `original` text that the level was
// edited from, it keeps the comments, the layout, and every line whose meaning has not changed.
// `original` may be NULL.
char *text_map_format(const Level *level, const char *original);

// Appends one row of the grid, with what stands on it, and no newline.
void text_map_append_row(GString *text, const Level *level, int y);
