#include "snapshots.h"

#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/memory.h"

enum { INTERVAL_TICKS = 15, MOST_SNAPSHOTS = 256 };

static int tick_of(const Snapshots *snapshots, int index)
{
    return snapshots->items[index].world->tick;
}

static int latest_index(const Snapshots *snapshots, int tick)
{
    int index = snapshots->count - 1;
    while (index >= 0 && tick_of(snapshots, index) > tick)
        index--;
    return index;
}

const Snapshot *snapshots_latest(const Snapshots *snapshots, int tick)
{
    return &snapshots->items[latest_index(snapshots, tick)];
}

static void drop(Snapshots *snapshots, int index)
{
    Snapshot *snapshot = &snapshots->items[index];
    snapshots->bytes -= world_size(snapshot->world);
    world_free(snapshot->world);
    snapshots->count--;
    memmove(snapshot, snapshot + 1, (size_t)(snapshots->count - index) * sizeof *snapshot);
}

// The one whose loss leaves the smallest gap for its distance from the focus.
static int least_missed(const Snapshots *snapshots, int focus)
{
    int best = snapshots->count - 1;
    int64_t best_gap = 1, best_distance = 0;
    for (int i = 1; i + 1 < snapshots->count; i++) {
        int64_t gap = tick_of(snapshots, i + 1) - tick_of(snapshots, i - 1);
        int64_t distance = abs(focus - tick_of(snapshots, i));
        if (gap * best_distance < best_gap * distance) {
            best = i;
            best_gap = gap;
            best_distance = distance;
        }
    }
    return best;
}

void snapshots_offer(Snapshots *snapshots, Snapshot snapshot, int focus)
{
    int tick = snapshot.world->tick;
    size_t size = world_size(snapshot.world);
    if (snapshots->count > 0) {
        if (tick % INTERVAL_TICKS != 0 || snapshots_latest(snapshots, tick)->world->tick == tick)
            return;
        while (snapshots->count == MOST_SNAPSHOTS || snapshots->bytes + size > snapshots->budget) {
            if (snapshots->count == 1)
                return;
            drop(snapshots, least_missed(snapshots, focus));
        }
    }

    int index = latest_index(snapshots, tick) + 1;
    snapshots->items = memory_reserve(snapshots->items, &snapshots->capacity, snapshots->count + 1,
                                      sizeof snapshot);
    memmove(snapshots->items + index + 1, snapshots->items + index,
            (size_t)(snapshots->count - index) * sizeof snapshot);
    snapshot.world = world_copy(snapshot.world);
    snapshots->items[index] = snapshot;
    snapshots->count++;
    snapshots->bytes += size;
}

void snapshots_drop_after(Snapshots *snapshots, int tick)
{
    while (snapshots->count > 0 && tick_of(snapshots, snapshots->count - 1) > tick)
        drop(snapshots, snapshots->count - 1);
}

void snapshots_free(Snapshots *snapshots)
{
    snapshots_drop_after(snapshots, -1);
    free(snapshots->items);
}
