#include "tips.h"

enum {
    TIP_TICKS = 6 * TICKS_PER_SECOND,
    OVERLAY_TIP_BY_TICK = 30 * TICKS_PER_SECOND,
};

typedef struct Tip {
    bool (*is_due)(const Sim *sim, const Events *events);
    const char *words, *more_words; // the name of the action's key goes between them
    Action action;
    bool repeats;
} Tip;

static bool happened(const Events *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == kind)
            return true;
    return false;
}

// A level that starts in greedy is someone's first.
static bool is_introduction(const Sim *sim)
{
    return sim->level->hero == ALGORITHM_GREEDY;
}

static bool stuck_at_lock(const Sim *sim, const Events *events)
{
    if (!happened(events, EVENT_STUCK) || sim->world->hero.keys > 0)
        return false;
    for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++) {
        int lock = level_fixture_at(sim->level, tile_step(hero_tile(sim), direction));
        if (lock >= 0 && !world_fixture_is_changed(sim->world, lock))
            return true;
    }
    return false;
}

static bool greedy_stuck(const Sim *sim, const Events *events)
{
    return happened(events, EVENT_STUCK) && sim->world->hero.algorithm == ALGORITHM_GREEDY;
}

static bool found_compass(const Sim *sim, const Events *events)
{
    (void)sim;
    return happened(events, EVENT_COMPASS);
}

static bool at_shut_exit(const Sim *sim, const Events *events)
{
    int item = happened(events, EVENT_FOOTSTEP) ? level_item_at(sim->level, hero_tile(sim)) : -1;
    return item >= 0 && sim->level->items[item].kind == ITEM_EXIT &&
           sim->world->hero.gems < sim->level->gem_count;
}

static bool took_last_gem(const Sim *sim, const Events *events)
{
    return happened(events, EVENT_GEM) && sim->level->exit_count > 0 &&
           sim->world->hero.gems == sim->level->gem_count;
}

static bool first_seen(const Sim *sim, const Events *events)
{
    return is_introduction(sim) && happened(events, EVENT_ALERT);
}

static bool ready_for_overlay(const Sim *sim, const Events *events)
{
    (void)events;
    return is_introduction(sim) && (sim->world->hero.algorithm != ALGORITHM_GREEDY ||
                                    sim->world->tick >= OVERLAY_TIP_BY_TICK);
}

// The first that is due is shown. The last waits until no other is showing.
static const Tip TIPS[] = {
    {found_compass, .words = "The compass! Now he finds his own way round walls."},
    {at_shut_exit, "The gate stays shut until you have every gem.", .repeats = true},
    {stuck_at_lock, "Locked. A key would open it.", .repeats = true},
    {greedy_stuck,
     .words = "He only heads straight for your click, so walls stop him. Fetch the compass."},
    {took_last_gem, "That is every gem. The gate is open.", .repeats = true},
    {first_seen, "Seen! Hold ", " to turn back time, or run for it.", .action = ACTION_REWIND},
    {ready_for_overlay, "Press ", " to see the path that everyone is following.",
     .action = ACTION_OVERLAY},
};

static void show(Tips *tips, const Tip *tip, Controls controls)
{
    bool has_key = tip->more_words != NULL;
    g_snprintf(tips->words, sizeof tips->words, "%s%s%s", tip->words,
               has_key ? control_name(controls, tip->action) : "", has_key ? tip->more_words : "");
    tips->ticks_left = tip->repeats ? TIP_TICKS / 2 : TIP_TICKS;
}

void tips_notice(Tips *tips, const Sim *sim, const Events *events, Controls controls)
{
    if (tips->ticks_left > 0 && --tips->ticks_left == 0)
        tips_hide(tips);
    unsigned count = G_N_ELEMENTS(TIPS) - (tips->ticks_left > 0);
    for (unsigned i = 0; i < count; i++) {
        if ((tips->given >> i & 1) || !TIPS[i].is_due(sim, events))
            continue;
        tips->given |= (unsigned)!TIPS[i].repeats << i;
        show(tips, &TIPS[i], controls);
        return;
    }
}

void tips_hide(Tips *tips)
{
    tips->words[0] = '\0';
    tips->ticks_left = 0;
}
