// A copy of a situation that can be played on, with each order applied as its tick comes.
#pragma once

#include "tiptoe/timeline/marks.h"
#include "tiptoe/timeline/orders.h"

// Start from {0}.
typedef struct Branch {
    Sim sim;
    CommandLog orders;
    int applied;
    Marks *marks; // where to note what happens, or NULL
} Branch;

// Applies the orders that are due at once.
static inline void branch_apply_orders(Branch *branch)
{
    while (branch->applied < branch->orders.count &&
           branch->orders.commands[branch->applied].tick <= branch->sim.world->tick) {
        Command order = branch->orders.commands[branch->applied++];
        if (!sim_command(&branch->sim, order, NULL) && branch->marks)
            marks_append(branch->marks, (Mark){MARK_REFUSED, order.tick, order.tile, -1});
    }
}

static inline void branch_begin(Branch *branch, Situation from)
{
    sim_free(&branch->sim);
    branch->sim = sim_copy(from.sim);
    branch->orders.count = branch->applied = 0;
    orders_append_to(&branch->orders, from.orders);
    branch_apply_orders(branch);
}

static inline void branch_step(Branch *branch, Events *events)
{
    if (branch->marks)
        marks_step(branch->marks, &branch->sim, events);
    else
        sim_step(&branch->sim, events);
    branch_apply_orders(branch);
}

static inline Situation branch_situation(const Branch *branch)
{
    return (Situation){&branch->sim, orders_skip(orders_of(&branch->orders), branch->applied)};
}

// Whether the hero has done all that he was told.
static inline bool branch_is_done(const Branch *branch)
{
    return branch->applied == branch->orders.count && hero_stands_still(&branch->sim.world->hero);
}

static inline void branch_free(Branch *branch)
{
    sim_free(&branch->sim);
    command_log_free(&branch->orders);
}
