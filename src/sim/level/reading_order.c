#include "parts.h"

#include <stdlib.h>

static const void *entry_at(const void *entries, int index, size_t entry_size)
{
    return (const char *)entries + (size_t)index * entry_size;
}

static int compare(const void *first, const void *second)
{
    const Tile *a = first;
    const Tile *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

void reading_order_sort(void *entries, int count, size_t entry_size)
{
    // A grid is read in this order already, and may hold millions.
    for (int i = 1; i < count; i++) {
        if (compare(entry_at(entries, i - 1, entry_size), entry_at(entries, i, entry_size)) > 0) {
            qsort(entries, (size_t)count, entry_size, compare);
            return;
        }
    }
}

int reading_order_first_from(const void *entries, int count, size_t entry_size, Tile tile)
{
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        if (compare(entry_at(entries, middle, entry_size), &tile) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

int reading_order_find(const void *entries, int count, size_t entry_size, Tile tile)
{
    int index = reading_order_first_from(entries, count, entry_size, tile);
    return index < count && compare(entry_at(entries, index, entry_size), &tile) == 0 ? index : -1;
}
