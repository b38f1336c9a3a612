// A priority queue of corners, lowest first. No priority is lower than the last one taken, and
// those equal to it skip the heap and come out newest first.
#pragma once

#include "corners.h"

#include <stdlib.h>

enum { HEAP_CORNER_BITS = 20 };

// Start from {0}.
typedef struct Heap {
    uint64_t *keys; // a priority, above a corner's number
    int count, capacity;
    CornerList level;
    Cost priority; // of the corner last taken
} Heap;

static inline void heap_clear(Heap *heap)
{
    heap->count = heap->level.count = 0;
    heap->priority = 0;
}

static inline void heap_free(Heap *heap)
{
    free(heap->keys);
    free(heap->level.items);
}

static inline void heap_rise(uint64_t *keys, int hole, uint64_t key)
{
    for (; hole > 0 && keys[(hole - 1) / 2] > key; hole = (hole - 1) / 2)
        keys[hole] = keys[(hole - 1) / 2];
    keys[hole] = key;
}

static inline void heap_push(Heap *heap, int corner, Cost priority)
{
    if (priority == heap->priority) {
        corner_list_append(&heap->level, corner);
        return;
    }
    if (heap->count == heap->capacity)
        heap->keys = memory_reserve(heap->keys, &heap->capacity, heap->count + 1, sizeof(uint64_t));
    heap_rise(heap->keys, heap->count++, (uint64_t)priority << HEAP_CORNER_BITS | (uint64_t)corner);
}

static inline int heap_pop(Heap *heap)
{
    if (heap->level.count > 0)
        return heap->level.items[--heap->level.count];

    // The gap at the root moves down to a leaf, and the last key rises from there: fewer branches.
    uint64_t *keys = heap->keys, lowest = keys[0];
    int count = --heap->count, hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += keys[child + 1] < keys[child];
        keys[hole] = keys[child];
        hole = child;
    }
    heap_rise(keys, hole, keys[count]);
    heap->priority = (Cost)(lowest >> HEAP_CORNER_BITS);
    return (int)(lowest & ((1u << HEAP_CORNER_BITS) - 1));
}
