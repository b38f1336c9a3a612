#include "landmark.h"

#include "tiptoe/sim/gadget.h"

enum { LONG_WAIT = TICKS_PER_SECOND };

LandmarkSearch landmark_search_new(Attempt *attempt, const Win *win)
{
    attempt_restore(attempt, attempt->start);
    return (LandmarkSearch){attempt, win, .found = {.tile = NO_TILE}};
}

static Landmark landmark_here(const LandmarkSearch *search)
{
    const Level *level = search->attempt->sim.level;
    const World *world = search->attempt->sim.world, *start = search->attempt->start;
    const CommandLog *log = &search->win->log;
    Tile tile = world->hero.mover.to;
    int item = level_item_at(level, tile), fixture = level_fixture_at(level, tile);
    if (item >= 0 && world_item_is_taken(world, item) && !world_item_is_taken(start, item))
        return (Landmark){LANDMARK_TAKE, tile, item_name(level->items[item].kind)};
    if (fixture >= 0 && fixture_kind(level->fixtures[fixture].kind)->lasts &&
        world_fixture_is_changed(world, fixture) != world_fixture_is_changed(start, fixture))
        return (Landmark){LANDMARK_WORK, tile, terrain_name(grid_at(&level->grid, tile))};
    const Command *next = search->given < log->count ? &log->commands[search->given] : NULL;
    if (next && hero_stands_still(&world->hero)) {
        Gadget gadget = gadget_of_command(next->kind);
        if (gadget != GADGET_COUNT)
            return (Landmark){LANDMARK_USE, gadget_kinds[gadget].range > 0 ? next->tile : tile,
                              gadget_kinds[gadget].name};
        if (next->tick - world->tick >= LONG_WAIT && !tile_equal(tile, start->hero.mover.to))
            return (Landmark){LANDMARK_WAIT, tile, NULL};
    }
    return (Landmark){LANDMARK_EXIT, world->state == WORLD_WON ? tile : NO_TILE, NULL};
}

bool landmark_search_advance(LandmarkSearch *search)
{
    Attempt *attempt = search->attempt;
    const World *world = attempt->sim.world;
    while (attempt_may_work(attempt)) {
        if (tile_is_none(search->found.tile))
            search->found = landmark_here(search);
        if (world->state != WORLD_PLAYING || world->tick >= search->win->end_tick)
            return true;
        attempt_follow(attempt, &search->win->log, &search->given);
        attempt_step(attempt);
    }
    return false;
}
