#include "attempt.h"

#include <string.h>

void world_assign(World *to, const World *from)
{
    memcpy(to, from, world_size(from));
}

Attempt attempt_new(const Level *level, const World *start, WinRules rules)
{
    Sim sim = sim_new(level, workspace_new(level, ROUTER_INDEXED));
    if (start)
        sim_restore(&sim, start);
    return (Attempt){.sim = sim, .start = world_copy(sim.world), .rules = rules};
}

void attempt_free(Attempt *attempt)
{
    world_free(attempt->start);
    workspace_free(attempt->sim.workspace);
    sim_free(&attempt->sim);
    *attempt = (Attempt){0};
}

void attempt_restore(Attempt *attempt, const World *world)
{
    attempt->spent += 3 + world->enemy_capacity / 4;
    sim_restore(&attempt->sim, world);
}

bool attempt_command(Attempt *attempt, Command command)
{
    attempt->spent += 8; // for the route that it leads to
    return sim_command(&attempt->sim, command, NULL);
}

void attempt_follow(Attempt *attempt, const CommandLog *log, int *given)
{
    while (*given < log->count && log->commands[*given].tick <= attempt->sim.world->tick)
        attempt_command(attempt, log->commands[(*given)++]);
}

static bool lacks_treasure(const Attempt *attempt)
{
    return attempt->rules.treasure &&
           attempt->sim.world->hero.treasures < attempt->sim.level->treasure_count;
}

Outcome attempt_outcome(const Attempt *attempt)
{
    const World *world = attempt->sim.world;
    if (!attempt->rules.seen && world->alerts > attempt->start->alerts)
        return OUTCOME_LOST;
    if (world->state == WORLD_PLAYING)
        return OUTCOME_OPEN;
    return world->state == WORLD_WON && !lacks_treasure(attempt) ? OUTCOME_WON : OUTCOME_LOST;
}

Outcome attempt_step(Attempt *attempt)
{
    attempt->spent += 2 + attempt->sim.world->enemy_count + attempt->sim.level->active_count / 2;
    sim_step(&attempt->sim, NULL);
    return attempt_outcome(attempt);
}

static bool is_goal(const Attempt *attempt, int item)
{
    const Sim *sim = &attempt->sim;
    if (sim->level->items[item].kind == ITEM_EXIT)
        return sim->world->hero.gems == sim->level->gem_count && !lacks_treasure(attempt);
    if (sim->level->items[item].kind == ITEM_TREASURE && !attempt->rules.treasure)
        return false;
    return !world_item_is_taken(sim->world, item);
}

// Keeps the goals in order of distance, and drops the furthest.
static int insert_goal(Tile goals[MAX_GOALS], int count, Tile hero, Tile goal)
{
    int place = count;
    int32_t distance = tile_distance_squared(hero, goal);
    for (; place > 0 && tile_distance_squared(hero, goals[place - 1]) > distance; place--)
        if (place < MAX_GOALS)
            goals[place] = goals[place - 1];
    if (place < MAX_GOALS)
        goals[place] = goal;
    return count < MAX_GOALS ? count + 1 : count;
}

int attempt_goals(Attempt *attempt, Tile goals[MAX_GOALS])
{
    const Level *level = attempt->sim.level;
    Tile hero = attempt->sim.world->hero.mover.to;
    int count = 0;
    for (int i = 0; i < level->item_count; i++)
        if (is_goal(attempt, i))
            count = insert_goal(goals, count, hero, level->items[i].tile);
    for (int i = 0; i < level->active_count; i++) {
        const Fixture *fixture = &level->fixtures[level->active[i]];
        if (fixture_kind(fixture->kind)->reach && !tile_equal(fixture->tile, hero))
            count = insert_goal(goals, count, hero, fixture->tile);
    }
    attempt->spent += 1 + (level->item_count + level->active_count) / 4;
    return count;
}
