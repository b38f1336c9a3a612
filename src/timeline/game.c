#include "tiptoe/timeline/game.h"

#include <stdlib.h>

#include "snapshots.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/carry_over.h"

// A place in the log, and the world there.
typedef struct Playhead {
    Sim sim;
    int commands_applied;
    uint32_t hash_before_commands; // of this tick, once one has been applied
} Playhead;

typedef struct LevelWorkspace {
    const Level *level;
    Workspace *workspace;
} LevelWorkspace;

struct Game {
    const Level *original;
    CommandLog log;
    int commands_reached; // how many of them have ever been applied
    Snapshots snapshots;
    Playhead now;
    Playhead seeker;              // on its way to an earlier tick, if it has a world
    LevelWorkspace workspaces[2]; // the two may be in different edits of the level
    bool rewound;
    Marks marks;
    uint64_t changes, steps;
};

static Workspace *workspace_for(Game *game, const Level *level)
{
    for (int i = 0; i < 2; i++)
        if (game->workspaces[i].level == level)
            return game->workspaces[i].workspace;
    LevelWorkspace *spare =
        &game->workspaces[game->workspaces[0].workspace == game->now.sim.workspace ? 1 : 0];
    workspace_free(spare->workspace);
    // An edited level may last only until the next brush stroke.
    *spare = (LevelWorkspace){
        level, workspace_new(level, level == game->original ? ROUTER_INDEXED : ROUTER_BRIEF_SETUP)};
    return spare->workspace;
}

static void stop_seeking(Game *game)
{
    sim_free(&game->seeker.sim);
    game->seeker = (Playhead){0};
}

static bool has_applied_this_tick(const Game *game, const Playhead *head)
{
    return head->commands_applied > 0 &&
           game->log.commands[head->commands_applied - 1].tick == head->sim.world->tick;
}

static void note_hash(const Game *game, Playhead *head)
{
    if (!has_applied_this_tick(game, head))
        head->hash_before_commands = world_hash(head->sim.world);
}

// Applies the logged commands that are due, up to the first `limit` of the log.
static void apply_commands(Game *game, Playhead *head, int limit, Events *events)
{
    while (head->commands_applied < limit &&
           game->log.commands[head->commands_applied].tick <= head->sim.world->tick) {
        Command command = game->log.commands[head->commands_applied];
        note_hash(game, head);
        head->commands_applied++;
        if (command.kind != COMMAND_EDIT) {
            sim_command(&head->sim, command, events);
            continue;
        }
        Sim edited = carry_over(&head->sim, command.level, workspace_for(game, command.level));
        sim_free(&head->sim);
        head->sim = edited;
        game->changes += head == &game->now; // what was foreseen was of the old level
    }
}

static void offer_snapshot(Game *game, const Playhead *head, int focus)
{
    Snapshot snapshot = {head->sim.level, head->sim.world, head->commands_applied};
    snapshots_offer(&game->snapshots, snapshot, focus);
}

static void play_tick(Game *game, Playhead *head, int focus, Events *events)
{
    apply_commands(game, head, game->log.count, events);
    if (head == &game->now)
        marks_step(&game->marks, &head->sim, events);
    else
        sim_step(&head->sim, events);
    offer_snapshot(game, head, focus);
}

Game *game_new(const Level *level, size_t rewind_budget)
{
    Game *game = memory_new(1, sizeof *game);
    game->original = level;
    game->snapshots.budget = rewind_budget;
    game->now.sim = sim_new(level, workspace_for(game, level));
    offer_snapshot(game, &game->now, 0);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    stop_seeking(game);
    sim_free(&game->now.sim);
    snapshots_free(&game->snapshots);
    workspace_free(game->workspaces[0].workspace);
    workspace_free(game->workspaces[1].workspace);
    command_log_free(&game->log);
    free(game->marks.items);
    free(game);
}

const Sim *game_sim(const Game *game)
{
    return &game->now.sim;
}

void game_load_script(Game *game, CommandLog *script)
{
    command_log_free(&game->log);
    game->log = *script;
    *script = (CommandLog){0};
    game->changes++;
}

bool game_has_future(const Game *game)
{
    return game->now.commands_applied < game->log.count &&
           game->now.sim.world->state == WORLD_PLAYING;
}

static void note_change(Game *game)
{
    if (game->commands_reached < game->now.commands_applied)
        game->commands_reached = game->now.commands_applied;
    game->changes++;
}

void game_step(Game *game, Events *events)
{
    if (game->now.sim.world->state != WORLD_PLAYING)
        return;
    play_tick(game, &game->now, game->now.sim.world->tick, events);
    game->steps++;
    note_change(game);
}

// Moves the present to the start of `tick`, unless that takes more than `max_steps`.
static bool go_back(Game *game, int tick, int max_steps)
{
    Playhead *seeker = &game->seeker;
    const Snapshot *snapshot = snapshots_latest(&game->snapshots, tick);
    if (!seeker->sim.world || seeker->sim.world->tick > tick ||
        seeker->sim.world->tick < snapshot->world->tick) {
        stop_seeking(game);
        seeker->sim = sim_new(snapshot->level, workspace_for(game, snapshot->level));
        sim_restore(&seeker->sim, snapshot->world);
        seeker->commands_applied = snapshot->commands_applied;
    }
    seeker->sim.workspace = workspace_for(game, seeker->sim.level);
    for (int steps = 0; seeker->sim.world->tick < tick; steps++) {
        if (steps == max_steps)
            return false;
        play_tick(game, seeker, tick, NULL);
    }
    sim_free(&game->now.sim);
    game->now = *seeker;
    *seeker = (Playhead){0};
    marks_drop_after(&game->marks, tick);
    note_change(game);
    return true;
}

bool game_seek(Game *game, int tick, int max_steps)
{
    int present = game->now.sim.world->tick;
    tick = tick < 0 ? 0 : tick > present ? present : tick;
    if (!go_back(game, tick, max_steps))
        return false;
    game->rewound |= tick < present;
    return true;
}

// Cuts the log at the present. Returns the level of the latest edit that was cut, for the caller to
// own, or NULL. An edit that a script had yet to make does not count.
static Level *cut_log(Game *game)
{
    int applied = game->now.commands_applied;
    Level *latest = NULL;
    for (int i = game->log.count - 1; i >= applied; i--) {
        Command *command = &game->log.commands[i];
        if (command->level && !latest && i < game->commands_reached) {
            latest = command->level;
            command->level = NULL;
        }
        for (int slot = 0; slot < 2; slot++)
            if (game->workspaces[slot].level == command->level)
                game->workspaces[slot].level = NULL;
    }
    stop_seeking(game);
    game->changes += game->log.count > applied;
    command_log_truncate(&game->log, applied);
    game->commands_reached = applied;
    snapshots_drop_after(&game->snapshots, game->now.sim.world->tick);
    return latest;
}

static void log_edit(Game *game, Level *edited)
{
    if (!edited)
        return;
    Command edit = {.tick = game->now.sim.world->tick, .kind = COMMAND_EDIT, .level = edited};
    command_log_append(&game->log, edit);
    apply_commands(game, &game->now, game->log.count, NULL);
    note_change(game);
}

void game_drop_future(Game *game)
{
    log_edit(game, cut_log(game));
}

bool game_order(Game *game, Command command, Events *events)
{
    note_hash(game, &game->now);
    if (!sim_command(&game->now.sim, command, events))
        return false;
    Level *edited = cut_log(game);
    command.tick = game->now.sim.world->tick;
    command_log_append(&game->log, command);
    game->now.commands_applied++;
    note_change(game);
    log_edit(game, edited);
    return true;
}

static int plan_start(const Game *game)
{
    int start = game->now.commands_applied;
    while (start > 0 && game->log.commands[start - 1].kind != COMMAND_EDIT &&
           game->log.commands[start - 1].tick == game->now.sim.world->tick)
        start--;
    return start;
}

Orders game_past(const Game *game)
{
    return (Orders){game->log.commands, plan_start(game)};
}

Orders game_plan(const Game *game)
{
    Orders plan = orders_skip(orders_of(&game->log), plan_start(game));
    for (int i = 0; i < plan.count; i++)
        if (plan.items[i].kind == COMMAND_EDIT)
            plan.count = i;
    return plan;
}

Situation game_present(const Game *game)
{
    return (Situation){&game->now.sim,
                       orders_skip(game_plan(game), game->now.commands_applied - plan_start(game))};
}

void game_set_plan(Game *game, Orders plan)
{
    CommandLog copy = {0}; // since `plan` may be part of the log
    orders_append_to(&copy, plan);
    int start = plan_start(game), applied = game->now.commands_applied - start, kept = 0;
    while (kept < applied && kept < plan.count &&
           order_equal(game->log.commands[start + kept], plan.items[kept]))
        kept++;
    if (kept < applied) {
        go_back(game, game->now.sim.world->tick, INT_MAX);
        apply_commands(game, &game->now, start + kept, NULL);
    }
    game_drop_future(game);
    orders_append_to(&game->log, orders_skip(orders_of(&copy), kept));
    apply_commands(game, &game->now, game->log.count, NULL);
    note_change(game);
    command_log_free(&copy);
}

const Marks *game_marks(const Game *game)
{
    return &game->marks;
}

void game_edit(Game *game, Level *edited)
{
    int applied = game->now.commands_applied;
    if (has_applied_this_tick(game, &game->now) &&
        game->log.commands[applied - 1].kind == COMMAND_EDIT) {
        go_back(game, game->now.sim.world->tick, INT_MAX);
        apply_commands(game, &game->now, applied - 1, NULL);
    }
    game->commands_reached = 0; // this edit replaces any that are cut
    cut_log(game);
    log_edit(game, edited);
}

bool game_rewind(Game *game, int tick, int max_steps)
{
    if (!game_seek(game, tick, max_steps))
        return false;
    game_drop_future(game);
    return true;
}

void game_restart(Game *game)
{
    game_rewind(game, 0, INT_MAX);
    game->rewound = false;
}

bool game_was_rewound(const Game *game)
{
    return game->rewound;
}

bool game_was_edited(const Game *game)
{
    return game->now.sim.level != game->original;
}

uint64_t game_changes(const Game *game)
{
    return game->changes;
}

uint64_t game_revision(const Game *game)
{
    return game->changes - game->steps;
}

size_t game_snapshot_bytes(const Game *game)
{
    return game->snapshots.bytes;
}

Recording game_recording(const Game *game)
{
    const World *world = game->now.sim.world;
    int count = game->now.commands_applied;
    while (count > 0 && game->log.commands[count - 1].tick == world->tick)
        count--;
    bool commanded = count < game->now.commands_applied;
    return (Recording){game->original, game->log.commands, count, world->tick,
                       commanded ? game->now.hash_before_commands : world_hash(world)};
}
