#include "tiptoe/timeline/safe_moments.h"

#include <limits.h>
#include <stdlib.h>

#include "branch.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/timeline/foresight.h"

enum { OUTLINE_TICKS = TICKS_PER_SECOND / 5 };

typedef enum Verdict { UNTRIED, SAFE, UNSAFE } Verdict;

// One departure. It ends where foresight would, but keeps nothing and gives up at the first alarm.
typedef struct Trial {
    Sim sim;
    int left_at;   // or -1 when none is under way
    int last_tick; // or -1 while he is still walking
} Trial;

struct SafeMoments {
    Tile tile;
    int alerts;
    int start, end;       // he cannot leave at `end` or later, having been seen or caught
    Branch outline, fill; // the hero waiting, at the next tick for each pass to try
    Trial trial;
    uint8_t *verdicts; // from `start` on
    int count, capacity;
};

static void trial_begin(Trial *trial, const Sim *from, Tile tile)
{
    sim_restore(&trial->sim, from->world);
    sim_command(&trial->sim, (Command){.kind = COMMAND_CLICK, .tile = tile}, NULL);
    hero_drop_spent_stops(&trial->sim);
    trial->left_at = from->world->tick;
    trial->last_tick = -1;
}

static Verdict trial_step(Trial *trial, int alerts)
{
    const World *world = trial->sim.world;
    if (trial->last_tick < 0 && hero_stands_still(&world->hero))
        trial->last_tick = world->tick + FORESIGHT_LINGER_TICKS;
    sim_step(&trial->sim, NULL);
    if (world->alerts > alerts || world->state == WORLD_CAUGHT)
        return UNSAFE;
    return world->state == WORLD_WON || world->tick == trial->last_tick ? SAFE : UNTRIED;
}

static bool can_leave(const World *world, int alerts)
{
    return world->state == WORLD_PLAYING && world->alerts == alerts;
}

// Enough for every trial in an ordinary level, and about half a second's worth among a thousand.
static int64_t most_steps(const Sim *sim)
{
    int64_t size = 1 + sim->world->enemy_count + grid_cell_count(&sim->level->grid) / 512;
    return INT64_C(10000000000) / (size * size);
}

int safe_from(Situation now, Tile tile)
{
    Branch waiting = {0};
    branch_begin(&waiting, now);
    Trial trial = {.sim = sim_copy(now.sim)};
    const World *world = waiting.sim.world;
    int alerts = world->alerts, last = world->tick + SAFE_WAIT_TICKS;
    int64_t steps_left = most_steps(now.sim);
    Verdict verdict = UNSAFE;
    for (; verdict == UNSAFE && world->tick <= last && can_leave(world, alerts);
         branch_step(&waiting, NULL)) {
        trial_begin(&trial, &waiting.sim, tile);
        do
            verdict = trial_step(&trial, alerts);
        while (verdict == UNTRIED && --steps_left > 0);
    }
    sim_free(&trial.sim);
    branch_free(&waiting);
    return verdict == SAFE ? trial.left_at : verdict == UNSAFE ? SAFE_NEVER : SAFE_UNKNOWN;
}

SafeMoments *safe_moments_new(Situation now, Tile tile)
{
    const World *world = now.sim->world;
    SafeMoments *moments = memory_new(1, sizeof *moments);
    *moments = (SafeMoments){.tile = tile,
                             .alerts = world->alerts,
                             .start = world->tick,
                             .end = world->state == WORLD_PLAYING ? INT_MAX : world->tick,
                             .trial = {.sim = sim_copy(now.sim), .left_at = -1}};
    branch_begin(&moments->outline, now);
    branch_begin(&moments->fill, now);
    return moments;
}

void safe_moments_free(SafeMoments *moments)
{
    if (!moments)
        return;
    branch_free(&moments->outline);
    branch_free(&moments->fill);
    sim_free(&moments->trial.sim);
    free(moments->verdicts);
    free(moments);
}

static Verdict verdict_at(const SafeMoments *moments, int tick)
{
    int index = tick - moments->start;
    return index >= 0 && index < moments->count ? moments->verdicts[index] : UNTRIED;
}

static void set_verdict(SafeMoments *moments, int tick, Verdict verdict)
{
    int index = tick - moments->start;
    moments->verdicts = memory_reserve(moments->verdicts, &moments->capacity, index + 1, 1);
    while (moments->count <= index)
        moments->verdicts[moments->count++] = UNTRIED;
    moments->verdicts[index] = (uint8_t)verdict;
}

bool safe_moments_cover(const SafeMoments *moments, int tick)
{
    return tick >= moments->start && tick < moments->end &&
           tick <= moments->outline.sim.world->tick;
}

static SafeProgress progress(const SafeMoments *moments, int tick)
{
    int last = tick + SAFE_WAIT_TICKS < moments->end ? tick + SAFE_WAIT_TICKS : moments->end - 1;
    return moments->outline.sim.world->tick <= last ? SAFE_BEGUN
           : moments->fill.sim.world->tick <= last  ? SAFE_OUTLINED
                                                    : SAFE_FINISHED;
}

SafeProgress safe_moments_advance(SafeMoments *moments, int tick, int steps)
{
    Trial *trial = &moments->trial;
    for (; steps > 0; steps--) {
        if (trial->left_at >= 0) {
            Verdict verdict = trial_step(trial, moments->alerts);
            if (verdict != UNTRIED) {
                set_verdict(moments, trial->left_at, verdict);
                trial->left_at = -1;
            }
            continue;
        }
        SafeProgress stage = progress(moments, tick);
        if (stage == SAFE_FINISHED)
            break;
        Branch *waiting = stage == SAFE_BEGUN ? &moments->outline : &moments->fill;
        const World *world = waiting->sim.world;
        bool wanted = stage == SAFE_OUTLINED || (world->tick - moments->start) % OUTLINE_TICKS == 0;
        if (wanted && verdict_at(moments, world->tick) == UNTRIED) {
            trial_begin(trial, &waiting->sim, moments->tile);
            continue;
        }
        branch_step(waiting, NULL);
        if (!can_leave(world, moments->alerts))
            moments->end = world->tick;
    }
    return progress(moments, tick);
}

bool safe_moments_look_safe(const SafeMoments *moments, int tick)
{
    int before = tick - (tick - moments->start) % OUTLINE_TICKS;
    Verdict verdict = verdict_at(moments, tick);
    if (verdict != UNTRIED || tick < moments->start)
        return verdict == SAFE;
    return verdict_at(moments, before) == SAFE &&
           verdict_at(moments, before + OUTLINE_TICKS) == SAFE;
}

int safe_moments_first(const SafeMoments *moments, int tick)
{
    for (int at = tick; at <= tick + SAFE_WAIT_TICKS; at++)
        if (verdict_at(moments, at) == SAFE)
            return at;
    return -1;
}
