#include "tiptoe/timeline/planner.h"

#include <string.h>

static int present_tick(const Game *game)
{
    return game_sim(game)->world->tick;
}

static void push_version(PlanVersions *versions, const Game *game, int cursor)
{
    if (versions->count == PLANNER_MOST_UNDOS) {
        command_log_free(&versions->items[0].orders);
        memmove(versions->items, versions->items + 1,
                (size_t)--versions->count * sizeof(PlanVersion));
    }
    PlanVersion *version = &versions->items[versions->count++];
    *version = (PlanVersion){.cursor = cursor};
    orders_append_to(&version->orders, game_plan(game));
}

static void clear_versions(PlanVersions *versions)
{
    while (versions->count > 0)
        command_log_free(&versions->items[--versions->count].orders);
}

void plan_remember(PlanHistory *history, const Game *game, int cursor)
{
    push_version(&history->undo, game, cursor);
    clear_versions(&history->redo);
}

void plan_forget(PlanHistory *history)
{
    clear_versions(&history->undo);
    clear_versions(&history->redo);
}

static bool is_the_plan(Orders orders, const Game *game)
{
    Orders plan = game_plan(game);
    int same = 0;
    while (same < plan.count && same < orders.count &&
           order_equal(plan.items[same], orders.items[same]))
        same++;
    return same == plan.count && same == orders.count;
}

static bool restore(PlanVersions *from, PlanVersions *to, Game *game, int *cursor)
{
    bool changed = false;
    while (!changed && from->count > 0) {
        PlanVersion version = from->items[--from->count];
        Orders orders = orders_of(&version.orders);
        orders = orders_skip(orders, orders_before(orders, present_tick(game)));
        changed = !is_the_plan(orders, game);
        if (changed) {
            push_version(to, game, *cursor);
            game_set_plan(game, orders);
            *cursor = version.cursor;
        }
        command_log_free(&version.orders);
    }
    return changed;
}

bool plan_undo(PlanHistory *history, Game *game, int *cursor)
{
    return restore(&history->undo, &history->redo, game, cursor);
}

bool plan_redo(PlanHistory *history, Game *game, int *cursor)
{
    return restore(&history->redo, &history->undo, game, cursor);
}

// After any others of its tick. Returns its index.
static int insert(CommandLog *log, Command order)
{
    int index = orders_before(orders_of(log), order.tick + 1);
    command_log_append(log, order);
    memmove(log->commands + index + 1, log->commands + index,
            (size_t)(log->count - 1 - index) * sizeof order);
    log->commands[index] = order;
    return index;
}

static void adopt(Game *game, CommandLog *plan)
{
    game_set_plan(game, orders_of(plan));
    command_log_free(plan);
}

int plan_add(Game *game, Command order)
{
    Orders old = game_plan(game);
    CommandLog plan = {0};
    for (int i = 0; i < old.count; i++)
        if (order.kind != COMMAND_CLICK || old.items[i].tick != order.tick ||
            !command_is_walk(old.items[i]))
            command_log_append(&plan, old.items[i]);
    int index = insert(&plan, order);
    adopt(game, &plan);
    return index;
}

int plan_move(Game *game, int index, int tick, bool with_later)
{
    Orders old = game_plan(game);
    Command first = old.items[index];
    int past = index + 1;
    while (past < old.count &&
           (with_later || (command_is_walk(first) && old.items[past].kind == COMMAND_QUEUE &&
                           old.items[past].tick == first.tick)))
        past++;
    int shift = (tick < present_tick(game) ? present_tick(game) : tick) - first.tick;

    CommandLog plan = {0};
    orders_append_to(&plan, (Orders){old.items, index});
    orders_append_to(&plan, orders_skip(old, past));
    int moved_to = orders_before(orders_of(&plan), first.tick + shift + 1);
    for (int i = index; i < past; i++) {
        Command order = old.items[i];
        order.tick += shift;
        insert(&plan, order);
    }
    adopt(game, &plan);
    return moved_to;
}

void plan_delete(Game *game, int index)
{
    Orders old = game_plan(game);
    CommandLog plan = {0};
    orders_append_to(&plan, (Orders){old.items, index});
    orders_append_to(&plan, orders_skip(old, index + 1));
    adopt(game, &plan);
}

void plan_cut(Game *game, int tick)
{
    game_set_plan(game, orders_until(game_plan(game), tick));
}
