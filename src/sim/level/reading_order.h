// Arrays whose entries each begin with a Tile, kept row by row and left to right.
#pragma once

#include <stddef.h>

#include "tiptoe/nav/tile.h"

void reading_order_sort(void *entries, int count, size_t entry_size);

// The index of the first entry at or after `tile`, which may be `count`.
int reading_order_first_from(const void *entries, int count, size_t entry_size, Tile tile);

// The index of the entry on `tile`, or -1.
int reading_order_find(const void *entries, int count, size_t entry_size, Tile tile);
