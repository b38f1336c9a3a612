#include "leeway.h"

// The commands from `first` up to `end` come `shift` ticks late.
static bool wins_when_moved(const Level *level, const CommandLog *log, bool may_be_seen, int first,
                            int end, int shift)
{
    Workspace *workspace = workspace_new(level, ROUTER_INDEXED);
    Sim sim = sim_new(level, workspace);
    const World *world = sim.world;
    int next = 0;
    while (world->state == WORLD_PLAYING &&
           (next < log->count || !hero_stands_still(&world->hero))) {
        while (next < log->count &&
               log->commands[next].tick + (next >= first && next < end ? shift : 0) <= world->tick)
            sim_command(&sim, log->commands[next++], NULL);
        sim_step(&sim, NULL);
    }
    bool wins = world->state == WORLD_WON && (may_be_seen || world->alerts == 0);
    sim_free(&sim);
    workspace_free(workspace);
    return wins;
}

bool commands_win(const Level *level, const CommandLog *log, bool may_be_seen)
{
    return wins_when_moved(level, log, may_be_seen, 0, 0, 0);
}

static bool wins_throughout_window(const Level *level, const CommandLog *log, int first, int end)
{
    for (int shift = -LEEWAY_TICKS; shift <= LEEWAY_TICKS; shift++)
        if (!wins_when_moved(level, log, false, first, end, shift))
            return false;
    return true;
}

bool commands_win_with_leeway(const Level *level, const CommandLog *log)
{
    const Command *commands = log->commands;
    if (log->count == 0 || commands[0].tick < LEEWAY_TICKS ||
        !wins_throughout_window(level, log, 0, log->count))
        return false;
    for (int first = 0, end = 0; first < log->count; first = end) {
        while (end < log->count && commands[end].tick == commands[first].tick)
            end++;
        if ((end < log->count && commands[end].tick - commands[first].tick < 2 * LEEWAY_TICKS) ||
            !wins_throughout_window(level, log, first, end))
            return false;
    }
    return true;
}
