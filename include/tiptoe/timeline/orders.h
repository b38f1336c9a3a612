// A run of the player's orders, as the timeline hands them about.
#pragma once

#include "tiptoe/sim/sim.h"

// In order of their ticks, and borrowed.
typedef struct Orders {
    const Command *items;
    int count;
} Orders;

// A world, and the orders that are still to be applied to it.
typedef struct Situation {
    const Sim *sim;
    Orders orders;
} Situation;

static inline Orders orders_of(const CommandLog *log)
{
    return (Orders){log->commands, log->count};
}

// All but the first `count`.
static inline Orders orders_skip(Orders orders, int count)
{
    return count < orders.count ? (Orders){orders.items + count, orders.count - count}
                                : (Orders){0};
}

// How many come before `tick`.
static inline int orders_before(Orders orders, int tick)
{
    int count = 0;
    while (count < orders.count && orders.items[count].tick < tick)
        count++;
    return count;
}

// Those up to and at `tick`.
static inline Orders orders_until(Orders orders, int tick)
{
    return (Orders){orders.items, orders_before(orders, tick + 1)};
}

static inline void orders_append_to(CommandLog *log, Orders orders)
{
    for (int i = 0; i < orders.count; i++)
        command_log_append(log, orders.items[i]);
}

static inline bool order_equal(Command a, Command b)
{
    return a.tick == b.tick && a.kind == b.kind && tile_equal(a.tile, b.tile) &&
           a.algorithm == b.algorithm;
}
