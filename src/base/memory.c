#include "tiptoe/base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        fputs("tiptoe: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t item_size)
{
    return or_abort(calloc(count > 0 ? count : 1, item_size));
}

void *memory_copy(const void *items, size_t count, size_t item_size)
{
    if (count == 0)
        return memory_new(0, item_size);
    return memcpy(or_abort(malloc(count * item_size)), items, count * item_size);
}

void *memory_reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    int doubled = *capacity < INT_MAX / 2 ? 2 * *capacity + 8 : INT_MAX;
    *capacity = needed > doubled ? needed : doubled;
    return or_abort(realloc(items, (size_t)*capacity * item_size));
}
