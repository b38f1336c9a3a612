#include "sloppy_play.h"

enum { MAX_HINTS = 200 };

static void play_until(Go *go, int tick)
{
    while (go->sim.world->state == WORLD_PLAYING && go->sim.world->tick < tick)
        sim_step(&go->sim, NULL);
}

static void give(Go *go, Command command)
{
    play_until(go, command.tick);
    command.tick = go->sim.world->tick;
    if (sim_command(&go->sim, command, NULL))
        command_log_append(&go->log, command);
}

void go_free(Go *go)
{
    workspace_free(go->sim.workspace);
    sim_free(&go->sim);
    command_log_free(&go->log);
}

Go go_sloppily(const Level *level, const Win *solution, Dice *dice)
{
    Go go = {.sim = sim_new(level, workspace_new(level, ROUTER_INDEXED))};
    int until = dice_roll(dice, solution->end_tick), delay = dice_roll(dice, 40);
    for (int i = 0; i < solution->log.count && solution->log.commands[i].tick < until; i++) {
        Command command = solution->log.commands[i];
        command.tick += delay;
        give(&go, command);
    }
    play_until(&go, until);
    for (int orders = 1 + dice_roll(dice, 4); orders > 0; orders--) {
        Command command = {.kind = dice_roll(dice, 5) ? COMMAND_CLICK : COMMAND_PEBBLE,
                           .tile = go.sim.world->hero.mover.to};
        command.tile.x += dice_roll(dice, 11) - 5;
        command.tile.y += dice_roll(dice, 11) - 5;
        give(&go, command);
        play_until(&go, go.sim.world->tick + 20 + dice_roll(dice, 120));
    }
    if (go.sim.world->state != WORLD_WON)
        return go;
    go_free(&go);
    return go_sloppily(level, solution, dice);
}

Hint go_ask_for_hint(const Go *go, const Win *solution, const Win *earlier)
{
    HintSearch *search =
        hint_search_new((HintQuery){go->sim.level, go->sim.world, &go->log, earlier, solution});
    const Hint *found;
    while (!(found = hint_search_advance(search, WORK_PER_MILLISECOND)))
        continue;
    Hint hint = *found;
    hint.win = win_copy(&found->win);
    hint_search_free(search);
    return hint;
}

static void go_back(Go *go, int tick)
{
    Go earlier = {.sim = sim_new(go->sim.level, workspace_new(go->sim.level, ROUTER_INDEXED))};
    for (int i = 0; i < go->log.count && go->log.commands[i].tick < tick; i++)
        give(&earlier, go->log.commands[i]);
    play_until(&earlier, tick);
    go_free(go);
    *go = earlier;
}

bool go_by_hints(Go *go, const Win *solution, const Hint *first)
{
    Hint hint = *first;
    hint.win = win_copy(&first->win);
    if (hint.is_found && hint.from_tick < go->sim.world->tick)
        go_back(go, hint.from_tick);
    for (int i = 0; i < MAX_HINTS && hint.is_found && hint.from_tick == go->sim.world->tick; i++) {
        const CommandLog *log = &hint.win.log;
        for (int j = 0; j < log->count && log->commands[j].tick == log->commands[0].tick; j++)
            give(go, log->commands[j]);
        play_until(go, log->count > 0 ? go->sim.world->tick + 1 : hint.win.end_tick);
        if (go->sim.world->state != WORLD_PLAYING)
            break;
        Hint next = go_ask_for_hint(go, solution, &hint.win);
        win_free(&hint.win);
        hint = next;
    }
    win_free(&hint.win);
    return go->sim.world->state == WORLD_WON;
}
