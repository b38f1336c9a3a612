#include "tiptoe/timeline/marks.h"

#include "tiptoe/base/memory.h"

void marks_append(Marks *marks, Mark mark)
{
    marks->items = memory_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof mark);
    marks->items[marks->count++] = mark;
}

void marks_drop_after(Marks *marks, int tick)
{
    while (marks->count > 0 && marks->items[marks->count - 1].tick > tick)
        marks->count--;
}

void marks_step(Marks *marks, Sim *sim, Events *events)
{
    const World *world = sim->world;
    const Mover *hero = &world->hero.mover;
    // Sight comes before moves, so he is seen where he is now.
    Tile before = mover_tile(hero);
    int alerts = world->alerts;
    int item = mover_is_stepping(hero) ? level_item_at(sim->level, hero->to) : -1;
    bool untaken = item >= 0 && !world_item_is_taken(world, item);
    sim_step(sim, events);

    if (untaken && world_item_is_taken(world, item))
        marks_append(marks,
                     (Mark){MARK_PICKUP, world->tick, hero->to, (int)sim->level->items[item].kind});
    if (world->alerts > alerts)
        marks_append(marks, (Mark){MARK_SEEN, world->tick, before, world->alerted_by});
    if (world->state != WORLD_PLAYING)
        marks_append(marks, (Mark){world->state == WORLD_WON ? MARK_WON : MARK_CAUGHT, world->tick,
                                   mover_tile(hero), world->caught_by});
}

const Mark *marks_next(const Marks *marks, MarkKind kind, int tick)
{
    for (int i = 0; i < marks->count; i++)
        if (marks->items[i].kind == kind && marks->items[i].tick > tick)
            return &marks->items[i];
    return NULL;
}
