// The tiles that A* has seen and not yet expanded, lowest priority first.
//
// It needs no heap. A tile's priority exceeds that of the tile just taken by one of a few amounts,
// and tiles that rise by the same amount arrive already in order. So each rise has a plain queue,
// its lane. Of equal tiles the newest is taken first, which sends A* straight at its goal over open
// floor.
#pragma once

#include "queue.h"

enum { FRONTIER_MAX_LANES = 32 }; // the step rule's costs make 13 rises at most

// Start from {0}.
typedef struct Frontier {
    Cost priority; // of the tile last taken
    Queue level;   // the tiles that have that priority too
    Queue lanes[FRONTIER_MAX_LANES];
    Cost rises[FRONTIER_MAX_LANES]; // greatest first, and then 0
    int lane_count;
} Frontier;

// Leaves only `start` in it.
void frontier_reset(Frontier *frontier, Tile start, Cost priority);
void frontier_free(Frontier *frontier);

// For the two functions below.
__attribute__((cold)) void frontier_open_lane(Frontier *frontier, int lane, Cost rise);
bool frontier_rise(Frontier *frontier);

// The priority is at least that of the tile last taken.
static inline void frontier_add(Frontier *frontier, Tile tile, Cost priority)
{
    Cost rise = priority - frontier->priority;
    if (rise == 0) {
        queue_add(&frontier->level, tile, 0);
        return;
    }
    int lane = 0;
    while (frontier->rises[lane] > rise)
        lane++;
    if (frontier->rises[lane] != rise)
        frontier_open_lane(frontier, lane, rise);
    queue_add(&frontier->lanes[lane], tile, priority);
}

// Returns false when it is empty.
static inline bool frontier_take(Frontier *frontier, Tile *tile)
{
    if (queue_is_empty(&frontier->level) && !frontier_rise(frontier))
        return false;
    *tile = queue_take_newest(&frontier->level);
    return true;
}
