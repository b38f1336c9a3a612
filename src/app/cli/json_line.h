// Writes lines of JSON to standard output. Jansson would print the whole number 2 as 2.0, and build
// a tree for each of a crowd's enemies at every tick; these lines hold little but numbers and the
// game's own words, so they are put together directly.
//
// Each call first appends `before`, which holds the punctuation and the key. No number is negative.
#pragma once

#include <glib.h>

#include "tiptoe/nav/tile.h"

void json_put_int(GString *line, const char *before, int64_t number);

// To six decimals, without the zeros at the end, and with a point in every locale.
void json_put_decimal(GString *line, const char *before, double number);

// The word must need no escaping: never pass users' text.
void json_put_word(GString *line, const char *before, const char *word);

// For users' text, such as a file's name.
void json_put_text(GString *line, const char *before, const char *text);

// As [x, y].
void json_put_tile(GString *line, const char *before, Tile tile);

// Appends `last`, prints the line and empties it.
void json_end_line(GString *line, const char *last);
