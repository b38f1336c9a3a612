#include "frontier.h"

#include "tiptoe/nav/memory.h"

#include <assert.h>
#include <stdlib.h>

void frontier_reset(Frontier *frontier, Tile start, Cost priority)
{
    frontier->priority = priority;
    frontier->level.end = 0;
    frontier->lane_count = 0;
    frontier_push(frontier, start, priority);
}

void frontier_free(Frontier *frontier)
{
    free(frontier->level.items);
    for (int i = 0; i < FRONTIER_MAX_LANES; i++)
        free(frontier->lanes[i].items);
}

static Lane *lane_for(Frontier *frontier, Cost rise)
{
    for (int i = 0; i < frontier->lane_count; i++)
        if (frontier->lanes[i].rise == rise)
            return &frontier->lanes[i];
    assert(frontier->lane_count < FRONTIER_MAX_LANES);
    Lane *lane = &frontier->lanes[frontier->lane_count++];
    lane->rise = rise;
    lane->first = lane->end = 0;
    return lane;
}

static void lane_make_room(Lane *lane)
{
    int waiting = lane->end - lane->first;
    if (lane->first > waiting) {
        for (int i = 0; i < waiting; i++)
            lane->items[i] = lane->items[lane->first + i];
        lane->first = 0;
        lane->end = waiting;
    }
    lane->items = memory_reserve(lane->items, &lane->capacity, lane->end + 1, sizeof(Waiting));
}

void frontier_push(Frontier *frontier, Tile tile, Cost priority)
{
    Cost rise = priority - frontier->priority;
    Lane *lane = rise == 0 ? &frontier->level : lane_for(frontier, rise);
    if (lane->end == lane->capacity)
        lane_make_room(lane);
    lane->items[lane->end++] = (Waiting){tile, priority};
}

bool frontier_pop(Frontier *frontier, Tile *tile)
{
    if (frontier->level.end > 0) {
        *tile = frontier->level.items[--frontier->level.end].tile;
        return true;
    }
    Lane *lowest = NULL;
    for (int i = 0; i < frontier->lane_count; i++) {
        Lane *lane = &frontier->lanes[i];
        if (lane->first < lane->end &&
            (!lowest || lane->items[lane->first].priority < lowest->items[lowest->first].priority))
            lowest = lane;
    }
    if (!lowest)
        return false;
    frontier->priority = lowest->items[lowest->first].priority;
    *tile = lowest->items[lowest->first++].tile;
    return true;
}
