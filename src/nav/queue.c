#include "queue.h"

#include "tiptoe/base/memory.h"

#include <stdlib.h>
#include <string.h>

void queue_free(Queue *queue)
{
    free(queue->items);
    *queue = (Queue){0};
}

// Slides what is left to the front, and makes sure that as much again will fit.
void queue_make_room(Queue *queue)
{
    int count = 0, capacity = 0;
    if (queue->items) {
        count = (int)(queue->end - queue->oldest);
        capacity = (int)(queue->limit - queue->items);
        memmove(queue->items, queue->oldest, (size_t)count * sizeof(Waiting));
    }
    Waiting *items = memory_reserve(queue->items, &capacity, 2 * count + 64, sizeof(Waiting));
    *queue = (Queue){items, items + capacity, items, items + count};
}
