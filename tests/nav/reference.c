#include "reference.h"

#include "tiptoe/base/memory.h"

#include <stdlib.h>

int reference_tile_cost(const Grid *grid, Mobility mobility, Tile tile)
{
    switch (grid_at(grid, tile)) {
    case TERRAIN_FLOOR:
    case TERRAIN_GRASS:
    case TERRAIN_OPEN_GATE:
    case TERRAIN_PLATE:
    case TERRAIN_LEVER:
    case TERRAIN_LAMP:
        return 1;
    case TERRAIN_SHALLOW:
        return mobility == MOBILITY_FLYING ? 1 : 3;
    case TERRAIN_DEEP:
        return mobility == MOBILITY_FLYING ? 1 : NO_WAY;
    case TERRAIN_DOOR:
        return mobility == MOBILITY_WALKING || mobility == MOBILITY_WITH_KEY ? 1 : NO_WAY;
    case TERRAIN_LOCK:
        return mobility == MOBILITY_WITH_KEY ? 1 : NO_WAY;
    default:
        return NO_WAY;
    }
}

Cost reference_step_cost(const Grid *grid, Gait gait, Tile from, Tile to)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    Cost tiles = reference_tile_cost(grid, gait.mobility, to);
    if (tiles == NO_WAY || across > 1 || down > 1 || across + down == 0)
        return NO_WAY;
    if (across + down == 1)
        return tiles * COST_STRAIGHT;
    bool sides_open = reference_tile_cost(grid, gait.mobility, (Tile){from.x, to.y}) != NO_WAY &&
                      reference_tile_cost(grid, gait.mobility, (Tile){to.x, from.y}) != NO_WAY;
    return gait.diagonal && sides_open ? tiles * COST_DIAGONAL : NO_WAY;
}

Cost reference_route_cost(const Grid *grid, Gait gait, const Route *route, Tile from, Tile to)
{
    if (!route_ends_at(route, to) || !tile_equal(route->tiles[0], from))
        return NO_WAY;
    Cost total = 0;
    for (int i = 1; i < route->count; i++) {
        Cost cost = reference_step_cost(grid, gait, route->tiles[i - 1], route->tiles[i]);
        if (cost == NO_WAY)
            return NO_WAY;
        total += cost;
    }
    return total;
}

typedef struct Entry {
    Cost distance;
    Tile tile;
} Entry;

typedef struct Queue {
    Entry *entries; // a binary heap, from 1
    int count, capacity;
} Queue;

static void push(Queue *queue, Entry entry)
{
    int at = ++queue->count;
    queue->entries = memory_reserve(queue->entries, &queue->capacity, at + 1, sizeof entry);
    for (; at > 1 && queue->entries[at / 2].distance > entry.distance; at /= 2)
        queue->entries[at] = queue->entries[at / 2];
    queue->entries[at] = entry;
}

static Entry pop(Queue *queue)
{
    Entry *entries = queue->entries, least = entries[1], last = entries[queue->count--];
    int at = 1;
    for (int child = 2; child <= queue->count; at = child, child *= 2) {
        if (child < queue->count && entries[child + 1].distance < entries[child].distance)
            child++;
        if (entries[child].distance >= last.distance)
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return least;
}

Cost *reference_distances(const Grid *grid, Gait gait, Measure measure, Tile from)
{
    Cost *distances = memory_new((size_t)grid_cell_count(grid), sizeof(Cost));
    for (int cell = 0; cell < grid_cell_count(grid); cell++)
        distances[cell] = NO_WAY;
    Queue queue = {0};
    distances[grid_cell(grid, from)] = 0;
    push(&queue, (Entry){0, from});
    while (queue.count > 0) {
        Entry here = pop(&queue);
        if (here.distance > distances[grid_cell(grid, here.tile)])
            continue;
        for (int i = 0; i < 9; i++) {
            Tile next = {here.tile.x + i % 3 - 1, here.tile.y + i / 3 - 1};
            Cost cost = reference_step_cost(grid, gait, here.tile, next);
            Cost distance = here.distance + (measure == MEASURE_COST ? cost : 1);
            Cost *known = &distances[grid_cell(grid, next)];
            if (cost != NO_WAY && (*known == NO_WAY || distance < *known)) {
                *known = distance;
                push(&queue, (Entry){distance, next});
            }
        }
    }
    free(queue.entries);
    return distances;
}

Tile reference_nearest(const Grid *grid, const Cost *costs, Tile to)
{
    Tile best = NO_TILE;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Tile tile = {i % grid->width, i / grid->width};
        Cost cost = costs[grid_cell(grid, tile)];
        int further = tile_distance_squared(tile, to) - tile_distance_squared(best, to);
        if (cost != NO_WAY && (tile_is_none(best) || further < 0 ||
                               (further == 0 && cost < costs[grid_cell(grid, best)])))
            best = tile;
    }
    return best;
}

void reference_greedy(const Grid *grid, Mobility mobility, Tile from, Tile to, Route *route)
{
    static const Tile tries[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    route->count = 0;
    route_append(route, from);
    for (int i = 0; i < 4; i++) {
        Tile next = {from.x + tries[i].x, from.y + tries[i].y};
        if (tile_distance_squared(next, to) < tile_distance_squared(from, to) &&
            reference_tile_cost(grid, mobility, next) != NO_WAY) {
            route_append(route, next);
            from = next;
            i = -1;
        }
    }
}
