#include "frontier.h"

#include <assert.h>

void frontier_reset(Frontier *frontier, Tile start, Cost priority)
{
    while (frontier->lane_count > 0)
        frontier->rises[--frontier->lane_count] = 0;
    frontier->priority = priority;
    queue_clear(&frontier->level);
    queue_add(&frontier->level, start, 0);
}

void frontier_free(Frontier *frontier)
{
    queue_free(&frontier->level);
    for (int i = 0; i < FRONTIER_MAX_LANES; i++)
        queue_free(&frontier->lanes[i]);
}

void frontier_open_lane(Frontier *frontier, int lane, Cost rise)
{
    assert(frontier->lane_count < FRONTIER_MAX_LANES - 1);
    Queue spare = frontier->lanes[frontier->lane_count];
    for (int i = frontier->lane_count++; i > lane; i--) {
        frontier->lanes[i] = frontier->lanes[i - 1];
        frontier->rises[i] = frontier->rises[i - 1];
    }
    queue_clear(&spare);
    frontier->lanes[lane] = spare;
    frontier->rises[lane] = rise;
}

// Moves all the tiles of the lowest priority to the level, if there are any. Of those, the ones
// that rose furthest were added first, so they arrive in the order in which they were added.
bool frontier_rise(Frontier *frontier)
{
    Queue *end = &frontier->lanes[frontier->lane_count];
    Cost lowest = INT64_MAX;
    for (const Queue *lane = frontier->lanes; lane < end; lane++)
        if (!queue_is_empty(lane) && waiting_priority(*lane->oldest) < lowest)
            lowest = waiting_priority(*lane->oldest);
    for (Queue *lane = frontier->lanes; lane < end; lane++)
        while (!queue_is_empty(lane) && waiting_priority(*lane->oldest) == lowest)
            queue_add(&frontier->level, queue_take_oldest(lane), 0);
    frontier->priority = lowest;
    return lowest != INT64_MAX;
}
