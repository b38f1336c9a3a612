#include "leeway.h"

// Moves the commands from `first` up to `end` by each amount in turn.
static bool wins_when_moved(Sim *sim, const Command *commands, int count, int first, int end,
                            bool unseen, int stride)
{
    g_autofree Command *moved = g_memdup2(commands, sizeof(Command) * (size_t)count);
    for (int shift = -LEEWAY_TICKS; shift <= LEEWAY_TICKS; shift += stride) {
        for (int i = first; i < end; i++)
            moved[i].tick = commands[i].tick + shift;
        sim_play(sim, moved, count);
        if (sim->world->state != WORLD_WON || (unseen && sim->world->alerts > 0))
            return false;
    }
    return true;
}

bool wins_with_leeway(Sim *sim, const Command *commands, int count, bool unseen, int stride)
{
    if (count == 0 || commands[0].tick < LEEWAY_TICKS ||
        !wins_when_moved(sim, commands, count, 0, count, unseen, stride))
        return false;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && commands[end].tick == commands[first].tick)
            end++;
        if ((end < count && commands[end].tick - commands[first].tick < 2 * LEEWAY_TICKS) ||
            !wins_when_moved(sim, commands, count, first, end, unseen, stride))
            return false;
    }
    return true;
}
