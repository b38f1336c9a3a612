#include "frontier.h"

#include "tiptoe/base/memory.h"

#include <stdlib.h>

void frontier_grow(Frontier *frontier)
{
    frontier->nodes = memory_reserve(frontier->nodes, &frontier->capacity, frontier->used + 64,
                                     sizeof(FrontierNode));
    frontier->nodes[0] = (FrontierNode){.priority = INT64_MAX};
}

void frontier_clear(Frontier *frontier, Banding banding)
{
    if (!frontier->nodes)
        frontier_grow(frontier);
    for (unsigned word = 0; word <= frontier->last_bucket / 64; word++)
        for (uint64_t *bits = &frontier->filled[word]; *bits; *bits &= *bits - 1)
            frontier->firsts[word * 64 + (unsigned)__builtin_ctzll(*bits)] = 0;

    frontier->band_bits = banding.bits;
    frontier->last_bucket = banding.buckets - 1;
    frontier->band = INT64_MAX;
    frontier->count = 0;
    frontier->used = 1;
    frontier->spare = 0;
}

void frontier_free(Frontier *frontier)
{
    free(frontier->nodes);
}

void frontier_rank_again(Frontier *frontier, Cost (*rank)(const void *context, Tile tile),
                         const void *context)
{
    FrontierNode *nodes = frontier->nodes;
    for (int32_t node = frontier->spare; node; node = nodes[node].next)
        nodes[node].priority = -1;
    int used = frontier->used;
    frontier_clear(frontier, (Banding){frontier->band_bits, frontier->last_bucket + 1});
    for (int old = 1; old < used; old++) { // a tile only ever moves to an earlier node
        Tile tile = {nodes[old].x, nodes[old].y};
        Cost priority = nodes[old].priority < 0 ? -1 : rank(context, tile);
        if (priority >= 0)
            frontier_add(frontier, tile, priority);
    }
}
