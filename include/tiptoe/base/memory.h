// Allocation for the layers that do not use GLib, with GLib's policy: sizes are checked against
// the limits before memory is asked for, so running out is fatal and no caller handles NULL.
// Release everything with free().
#pragma once

#include <stddef.h>

// `count` zeroed items.
void *memory_new(size_t count, size_t item_size);

void *memory_copy(const void *items, size_t count, size_t item_size);

// Returns `items`, moved if need be, with room for `needed`. Grows `*capacity` geometrically.
void *memory_reserve(void *items, int *capacity, int needed, size_t item_size);
