#include "rehearsal.h"

enum { SNAPSHOT_BYTES = 16 * 1024 * 1024, SHORTEST_INTERVAL = 32 };

void command_log_assign(CommandLog *to, const CommandLog *from)
{
    to->count = 0;
    for (int i = 0; i < from->count; i++)
        command_log_append(to, from->commands[i]);
}

Rehearsal rehearsal_new(Attempt *attempt, int length)
{
    size_t room = 1 + SNAPSHOT_BYTES / world_size(attempt->start);
    int limit = room < MAX_SNAPSHOTS ? (int)room : MAX_SNAPSHOTS;
    return (Rehearsal){.attempt = attempt,
                       .snapshots = {world_copy(attempt->start)},
                       .snapshot_count = 1,
                       .snapshot_limit = limit,
                       .interval = SHORTEST_INTERVAL + length / limit};
}

void rehearsal_free(Rehearsal *rehearsal)
{
    for (int i = 0; i < MAX_SNAPSHOTS; i++)
        world_free(rehearsal->snapshots[i]);
    command_log_free(&rehearsal->plan);
}

static int tick_of(const CommandLog *log, int index)
{
    return index < log->count ? log->commands[index].tick : INT32_MAX;
}

int command_logs_part_at(const CommandLog *a, const CommandLog *b)
{
    int i = 0;
    while (i < a->count && i < b->count && a->commands[i].tick == b->commands[i].tick &&
           a->commands[i].kind == b->commands[i].kind &&
           tile_equal(a->commands[i].tile, b->commands[i].tile))
        i++;
    return tick_of(a, i) < tick_of(b, i) ? tick_of(a, i) : tick_of(b, i);
}

void rehearsal_begin(Rehearsal *rehearsal, const CommandLog *log, int deadline, RehearsalKind kind)
{
    Attempt *attempt = rehearsal->attempt;
    int shared =
        (command_logs_part_at(log, &rehearsal->plan) - attempt->start->tick) / rehearsal->interval;
    int snapshot = shared < rehearsal->snapshot_count ? shared : rehearsal->snapshot_count - 1;
    snapshot = snapshot < 0 ? 0 : snapshot;
    attempt_restore(attempt, rehearsal->snapshots[snapshot]);
    attempt->spent += log->count / 4;
    if (kind != REHEARSE_VARIANT) {
        command_log_assign(&rehearsal->plan, log);
        rehearsal->snapshot_count = snapshot + 1;
    }
    rehearsal->log = log;
    rehearsal->deadline = deadline;
    rehearsal->kind = kind;
    rehearsal->outcome = attempt_outcome(attempt);
    rehearsal->given = 0;
    while (snapshot > 0 && tick_of(log, rehearsal->given) < attempt->sim.world->tick)
        rehearsal->given++;
}

static void take_snapshot(Rehearsal *rehearsal)
{
    const Attempt *attempt = rehearsal->attempt;
    int count = rehearsal->snapshot_count;
    if (count == rehearsal->snapshot_limit ||
        attempt->sim.world->tick != attempt->start->tick + count * rehearsal->interval)
        return;
    if (rehearsal->snapshots[count])
        world_assign(rehearsal->snapshots[count], attempt->sim.world);
    else
        rehearsal->snapshots[count] = world_copy(attempt->sim.world);
    rehearsal->snapshot_count++;
}

// Returns false if a neat plan may not give them.
static bool give_commands(Rehearsal *rehearsal)
{
    const World *world = rehearsal->attempt->sim.world;
    for (; tick_of(rehearsal->log, rehearsal->given) <= world->tick; rehearsal->given++) {
        Command command = rehearsal->log->commands[rehearsal->given];
        bool cuts_short = command.kind == COMMAND_CLICK && !hero_stands_still(&world->hero) &&
                          rehearsal->given > 0;
        bool is_taken = attempt_command(rehearsal->attempt, command);
        if (rehearsal->kind == REHEARSE_NEAT_PLAN && (cuts_short || !is_taken))
            return false;
    }
    return true;
}

bool rehearsal_advance(Rehearsal *rehearsal)
{
    const World *world = rehearsal->attempt->sim.world;
    while (rehearsal->outcome == OUTCOME_OPEN) {
        if (!attempt_may_work(rehearsal->attempt))
            return false;
        if (rehearsal->kind != REHEARSE_VARIANT)
            take_snapshot(rehearsal);
        bool is_lost =
            world->tick >= rehearsal->deadline || !give_commands(rehearsal) ||
            (rehearsal->given == rehearsal->log->count && hero_stands_still(&world->hero));
        rehearsal->outcome = is_lost ? OUTCOME_LOST : attempt_step(rehearsal->attempt);
    }
    return true;
}
