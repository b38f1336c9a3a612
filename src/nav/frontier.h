// The tiles that a search has seen and not yet expanded, lowest priority first. Of equal tiles the
// newest comes first, which sends A* straight at its goal over open floor.
//
// It is a ring of buckets, each a sorted list for a narrow band of priorities. Bands a whole lap
// apart share a bucket, so any priorities work, and those close together, as A*'s are, cost no
// sorting.
#pragma once

#include "tiptoe/nav/step.h"

enum { FRONTIER_MAX_BUCKETS = 16384 };

typedef struct FrontierNode {
    Cost priority;
    int16_t x, y;
    int32_t next; // in the same list, or 0
} FrontierNode;

typedef struct Frontier {
    FrontierNode *nodes; // node 0 ends every list, and has the greatest priority there is
    int capacity, used;  // of nodes
    int32_t spare;       // the first of a list of nodes to use again
    int count;
    int band_bits;
    unsigned last_bucket; // of those in use, whose number is a power of two
    Cost band;            // no tile is in a lower one
    int32_t firsts[FRONTIER_MAX_BUCKETS];
    uint64_t filled[FRONTIER_MAX_BUCKETS / 64]; // a bit for each bucket that may hold a tile
} Frontier;

// How priorities are shared among buckets. It affects only the speed.
typedef struct Banding {
    int bits;         // a band holds 2 to this power of priorities
    unsigned buckets; // a power of two, from 64 to FRONTIER_MAX_BUCKETS
} Banding;

// Start from {0}, and call this before anything else.
void frontier_clear(Frontier *frontier, Banding banding);
void frontier_free(Frontier *frontier);

// Gives each tile the priority that `rank` returns, and drops it if that is negative.
void frontier_rank_again(Frontier *frontier, Cost (*rank)(const void *context, Tile tile),
                         const void *context);

// What suits route costs: about a band a tile, or far more where diagonals make costs uneven. A
// small map has few buckets, which are quick to clear.
static inline Banding banding_for(const Grid *grid, Gait gait)
{
    if (grid_cell_count(grid) >= FRONTIER_MAX_BUCKETS)
        return (Banding){gait.diagonal ? 3 : 12, FRONTIER_MAX_BUCKETS};
    return gait.diagonal ? (Banding){6, 1024} : (Banding){12, 64};
}

// For the functions below.
__attribute__((cold)) void frontier_grow(Frontier *frontier);

static inline void frontier_link(Frontier *frontier, int32_t node, Cost priority)
{
    FrontierNode *nodes = frontier->nodes;
    Cost band = priority >> frontier->band_bits;
    unsigned bucket = (unsigned)band & frontier->last_bucket;
    int32_t *link = &frontier->firsts[bucket];
    while (nodes[*link].priority < priority)
        link = &nodes[*link].next;
    nodes[node].priority = priority;
    nodes[node].next = *link;
    *link = node;
    frontier->filled[bucket / 64] |= (uint64_t)1 << bucket % 64;
    frontier->count++;
    if (band < frontier->band)
        frontier->band = band;
}

// The priority is not negative.
static inline void frontier_add(Frontier *frontier, Tile tile, Cost priority)
{
    if (frontier->used == frontier->capacity)
        frontier_grow(frontier);
    int32_t spare = frontier->spare, node = spare | (frontier->used & -!spare); // with no branch
    frontier->used += !spare;
    frontier->spare = frontier->nodes[spare].next;
    frontier->nodes[node].x = (int16_t)tile.x;
    frontier->nodes[node].y = (int16_t)tile.y;
    frontier_link(frontier, node, priority);
}

// The priority of the next tile, or INT64_MAX if there is none.
static inline Cost frontier_lowest(Frontier *frontier)
{
    for (Cost band = frontier->band; frontier->count > 0;) {
        unsigned bucket = (unsigned)band & frontier->last_bucket;
        int32_t first = frontier->firsts[bucket];
        Cost priority = frontier->nodes[first].priority;
        if (priority >> frontier->band_bits == band) {
            frontier->band = band;
            return priority;
        }
        frontier->filled[bucket / 64] &= ~((uint64_t)!first << bucket % 64);
        uint64_t ahead;
        for (band++;
             !(ahead = frontier->filled[(band & frontier->last_bucket) / 64] >> (band & 63));)
            band = (band | 63) + 1;
        band += __builtin_ctzll(ahead);
    }
    return INT64_MAX;
}

// Takes the tile that frontier_lowest has just found.
static inline Tile frontier_take(Frontier *frontier)
{
    int32_t *first = &frontier->firsts[(unsigned)frontier->band & frontier->last_bucket];
    int32_t taken = *first;
    FrontierNode *node = &frontier->nodes[taken];
    *first = node->next;
    node->next = frontier->spare;
    frontier->spare = taken;
    frontier->count--;
    return (Tile){node->x, node->y};
}
