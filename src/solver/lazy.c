// A depth-first search over the orders in which he could visit the goals.
#include "tiptoe/solver/lazy.h"

#include <stdlib.h>

#include "attempt.h"
#include "tiptoe/base/memory.h"

enum { STRAIGHT_STARTS = 40, WAITING_STARTS = 2, LATEST_START = 10 * TICKS_PER_SECOND };
enum { LONGEST_WAIT = 25 * TICKS_PER_SECOND, TICKS_BETWEEN_LOOKS = 7 };
enum { LINGER_TICKS = 120 }; // as far as foresight looks past the end of a walk
enum { STACK_BYTES = 64 * 1024 * 1024 };

// He stands somewhere, and has yet to try the goals from `next` on.
typedef struct Stop {
    World *world;
    Tile goals[MAX_GOALS];
    int goal_count, next;
} Stop;

typedef enum Phase { PHASE_CHOOSE, PHASE_DELAY, PHASE_WALK, PHASE_LINGER, PHASE_WAIT } Phase;

struct LazyCheck {
    Attempt attempt;
    Laziness laziness;
    Work limit;
    LazyResult result;
    bool is_finished, was_cut_short;
    int starts; // that have been begun
    Stop *stops;
    int depth, capacity;

    Phase phase;
    int until; // the tick at which a delay, a wait or lingering is over
    World *setting_off, *arrival;
};

const char *laziness_name(Laziness laziness)
{
    static const char *const names[] = {"straight", "safe", "bold"};
    return names[laziness];
}

LazyCheck *lazy_check_new(const Level *level, Laziness laziness, Work limit)
{
    LazyCheck *check = memory_new(1, sizeof *check);
    check->attempt = attempt_new(level, NULL, (WinRules){.seen = true});
    check->laziness = laziness;
    check->limit = limit;
    check->result = LAZY_UNDECIDED;
    check->setting_off = world_copy(check->attempt.start);
    check->arrival = world_copy(check->attempt.start);
    return check;
}

void lazy_check_free(LazyCheck *check)
{
    if (!check)
        return;
    while (check->depth > 0)
        world_free(check->stops[--check->depth].world);
    free(check->stops);
    world_free(check->setting_off);
    world_free(check->arrival);
    attempt_free(&check->attempt);
    free(check);
}

static Tile goal_of(const Stop *stop)
{
    return stop->goals[stop->next - 1];
}

static void add_stop(LazyCheck *check)
{
    const World *world = check->attempt.sim.world;
    check->phase = PHASE_CHOOSE;
    if ((size_t)check->depth * (world_size(world) + sizeof(Stop)) > STACK_BYTES) {
        check->was_cut_short = true;
        return;
    }
    check->stops = memory_reserve(check->stops, &check->capacity, check->depth + 1, sizeof(Stop));
    Stop *stop = &check->stops[check->depth++];
    *stop = (Stop){.world = world_copy(world)};
    stop->goal_count = attempt_goals(&check->attempt, stop->goals);
    check->was_cut_short |= stop->goal_count == MAX_GOALS;
}

static void set_off(LazyCheck *check)
{
    Command click = {.kind = COMMAND_CLICK, .tile = goal_of(&check->stops[check->depth - 1])};
    world_assign(check->setting_off, check->attempt.sim.world);
    check->phase = attempt_command(&check->attempt, click) ? PHASE_WALK : PHASE_CHOOSE;
}

static void begin_next_start(LazyCheck *check)
{
    int count = check->laziness == LAZY_STRAIGHT ? STRAIGHT_STARTS : WAITING_STARTS;
    if (check->starts == count) {
        check->result = check->was_cut_short ? LAZY_UNDECIDED : LAZY_LOSES;
        check->is_finished = true;
        return;
    }
    attempt_restore(&check->attempt, check->attempt.start);
    check->until = check->starts++ * LATEST_START / count;
    check->phase = PHASE_DELAY;
}

static bool is_worth_a_click(LazyCheck *check)
{
    const Sim *sim = &check->attempt.sim;
    Tile goal = goal_of(&check->stops[check->depth - 1]);
    for (int i = 0; i + 1 < check->depth; i++)
        if (tile_equal(goal_of(&check->stops[i]), goal))
            return false;
    check->attempt.spent += check->depth;
    return router_connected(sim_router(sim), hero_gait(sim), sim->world->hero.mover.to, goal);
}

static void choose(LazyCheck *check)
{
    if (check->depth == 0) {
        begin_next_start(check);
        return;
    }
    Stop *stop = &check->stops[check->depth - 1];
    if (stop->next++ == stop->goal_count) {
        world_free(stop->world);
        check->depth--;
        return;
    }
    attempt_restore(&check->attempt, stop->world);
    if (is_worth_a_click(check))
        set_off(check);
}

// The walk would go wrong, so he waits a little and looks again.
static void hold_back(LazyCheck *check)
{
    int waited = check->setting_off->tick - check->stops[check->depth - 1].world->tick;
    attempt_restore(&check->attempt, check->setting_off);
    check->until = check->setting_off->tick + TICKS_BETWEEN_LOOKS;
    bool waits = check->laziness != LAZY_STRAIGHT && waited + TICKS_BETWEEN_LOOKS < LONGEST_WAIT;
    check->phase = waits ? PHASE_WAIT : PHASE_CHOOSE;
}

static void arrive(LazyCheck *check)
{
    const World *world = check->attempt.sim.world;
    if (!tile_equal(world->hero.mover.to, goal_of(&check->stops[check->depth - 1]))) {
        check->phase = PHASE_CHOOSE;
    } else if (check->laziness == LAZY_STRAIGHT) {
        add_stop(check);
    } else {
        world_assign(check->arrival, world);
        check->until = world->tick + LINGER_TICKS;
        check->phase = PHASE_LINGER;
    }
}

static void walk(LazyCheck *check)
{
    const World *world = check->attempt.sim.world;
    Outcome outcome = attempt_step(&check->attempt);
    if (outcome == OUTCOME_LOST ||
        (check->laziness == LAZY_SAFE && world->alerts > check->setting_off->alerts)) {
        hold_back(check);
    } else if (outcome == OUTCOME_WON) {
        check->result = LAZY_WINS;
        check->is_finished = true;
    } else if (check->phase == PHASE_WALK && hero_stands_still(&world->hero)) {
        arrive(check);
    } else if (check->phase == PHASE_LINGER && world->tick == check->until) {
        attempt_restore(&check->attempt, check->arrival);
        add_stop(check);
    }
}

static void let_pass(LazyCheck *check)
{
    if (check->attempt.sim.world->tick < check->until) {
        if (attempt_step(&check->attempt) == OUTCOME_LOST)
            check->phase = PHASE_CHOOSE;
    } else if (check->phase == PHASE_DELAY) {
        add_stop(check);
    } else {
        set_off(check);
    }
}

bool lazy_check_advance(LazyCheck *check, Work slice)
{
    attempt_allow(&check->attempt, slice);
    while (!check->is_finished && attempt_may_work(&check->attempt)) {
        if (check->attempt.spent >= check->limit)
            check->is_finished = true;
        else if (check->phase == PHASE_CHOOSE)
            choose(check);
        else if (check->phase == PHASE_DELAY || check->phase == PHASE_WAIT)
            let_pass(check);
        else
            walk(check);
    }
    return check->is_finished;
}

LazyResult lazy_check_result(const LazyCheck *check)
{
    return check->result;
}

LazyResult lazy_check_run(const Level *level, Laziness laziness, Work limit)
{
    LazyCheck *check = lazy_check_new(level, laziness, limit);
    lazy_check_advance(check, WORK_UNLIMITED);
    LazyResult result = check->result;
    lazy_check_free(check);
    return result;
}
