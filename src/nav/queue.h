// A growing list of tiles, each with a priority, that can be taken from either end.
#pragma once

#include "tiptoe/nav/step.h"

// A priority, a row and a column, in one word so that adding a tile is one store.
typedef uint64_t Waiting;
enum { WAITING_SIDE_BITS = 12 };
_Static_assert(GRID_MAX_SIDE == 1 << WAITING_SIDE_BITS, "a coordinate must fit");

static inline Tile waiting_tile(Waiting waiting)
{
    return (Tile){(int32_t)(waiting % GRID_MAX_SIDE),
                  (int32_t)(waiting / GRID_MAX_SIDE % GRID_MAX_SIDE)};
}

static inline Cost waiting_priority(Waiting waiting)
{
    return (Cost)(waiting >> 2 * WAITING_SIDE_BITS);
}

// Start from {0}.
typedef struct Queue {
    Waiting *items, *limit; // the memory
    Waiting *oldest, *end;  // the part in use
} Queue;

void queue_free(Queue *queue);
__attribute__((cold)) void queue_make_room(Queue *queue);

static inline void queue_clear(Queue *queue)
{
    queue->oldest = queue->end = queue->items;
}

static inline bool queue_is_empty(const Queue *queue)
{
    return queue->oldest == queue->end;
}

static inline void queue_add(Queue *queue, Tile tile, Cost priority)
{
    if (queue->end == queue->limit)
        queue_make_room(queue);
    *queue->end++ =
        (Waiting)priority << 2 * WAITING_SIDE_BITS | (Waiting)(tile.y * GRID_MAX_SIDE + tile.x);
}

static inline Tile queue_take_oldest(Queue *queue)
{
    return waiting_tile(*queue->oldest++);
}

static inline Tile queue_take_newest(Queue *queue)
{
    return waiting_tile(*--queue->end);
}
