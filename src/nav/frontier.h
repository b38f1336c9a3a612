// The tiles that a search has seen and not yet expanded, lowest priority first. Of equal tiles the
// newest comes first, which sends A* straight at its goal over open floor.
//
// It is a ring of buckets, each a sorted list for a narrow band of priorities. Bands a whole lap
// apart share a bucket, so any priorities work, and those close together, as A*'s are, cost no
// sorting.
#pragma once

#include "tiptoe/nav/step.h"

enum { FRONTIER_BUCKETS = 2048, FRONTIER_BAND_BITS = 5 };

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
    Cost band; // no tile is in a lower one
    int32_t firsts[FRONTIER_BUCKETS];
    uint64_t filled[FRONTIER_BUCKETS / 64]; // a bit for each bucket that may hold a tile
} Frontier;

// Start from {0}, and call this before anything else.
void frontier_clear(Frontier *frontier);
void frontier_free(Frontier *frontier);

// Gives each tile the priority that `rank` returns, and drops it if that is negative.
void frontier_rank_again(Frontier *frontier, Cost (*rank)(const void *context, Tile tile),
                         const void *context);

// For the functions below.
__attribute__((cold)) void frontier_grow(Frontier *frontier);

static inline void frontier_link(Frontier *frontier, int32_t node, Cost priority)
{
    FrontierNode *nodes = frontier->nodes;
    Cost band = priority >> FRONTIER_BAND_BITS;
    unsigned bucket = (unsigned)band % FRONTIER_BUCKETS;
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
    int32_t node = frontier->spare;
    if (node) {
        frontier->spare = frontier->nodes[node].next;
    } else {
        if (frontier->used == frontier->capacity)
            frontier_grow(frontier);
        node = frontier->used++;
    }
    frontier->nodes[node].x = (int16_t)tile.x;
    frontier->nodes[node].y = (int16_t)tile.y;
    frontier_link(frontier, node, priority);
}

// The priority of the next tile, or INT64_MAX if there is none.
static inline Cost frontier_lowest(Frontier *frontier)
{
    for (Cost band = frontier->band; frontier->count > 0;) {
        unsigned bucket = (unsigned)band % FRONTIER_BUCKETS;
        int32_t first = frontier->firsts[bucket];
        Cost priority = frontier->nodes[first].priority;
        if (priority >> FRONTIER_BAND_BITS == band) {
            frontier->band = band;
            return priority;
        }
        frontier->filled[bucket / 64] &= ~((uint64_t)!first << bucket % 64);
        uint64_t ahead;
        for (band++;
             !(ahead = frontier->filled[(unsigned)band % FRONTIER_BUCKETS / 64] >> (band & 63));)
            band = (band | 63) + 1;
        band += __builtin_ctzll(ahead);
    }
    return INT64_MAX;
}

// Takes the tile that frontier_lowest has just found.
static inline Tile frontier_take(Frontier *frontier)
{
    int32_t *first = &frontier->firsts[(unsigned)frontier->band % FRONTIER_BUCKETS];
    int32_t taken = *first;
    FrontierNode *node = &frontier->nodes[taken];
    *first = node->next;
    node->next = frontier->spare;
    frontier->spare = taken;
    frontier->count--;
    return (Tile){node->x, node->y};
}
