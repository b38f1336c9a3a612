// A hint is a list of tries, each a check of a known win or a run of the solver from some moment.
// The first to win ends the list.
#include "tiptoe/solver/hint.h"

#include <stdlib.h>

#include "landmark.h"
#include "tidy/rehearsal.h"
#include "tidy/tidying.h"
#include "tiptoe/base/memory.h"

enum { MAX_TRIES = 16, TENTH = WORK_PER_SECOND / 10 };

typedef struct Try {
    int tick;
    bool may_be_seen;
    const Win *known; // its orders from `first_tick` on are checked, and nothing is searched
    int first_tick;
    Work limit;
} Try;

typedef enum Phase {
    PHASE_RECALL, // plays the past up to the try's moment
    PHASE_CHECK,
    PHASE_SEARCH,
    PHASE_LOOSEN, // looks for a fair win in place of an exact one
    PHASE_LANDMARK,
    PHASE_FINISHED,
} Phase;

struct HintSearch {
    Attempt attempt; // starts at the try's moment
    World *first, *now;
    CommandLog past;
    Win earlier, solution;
    Try tries[MAX_TRIES];
    int try_count, current;

    Phase phase;
    int recalled; // commands of the past
    Tidying *check;
    Solver *solver;
    LandmarkSearch landmark;
    Hint hint;
};

static void add_try(HintSearch *search, Try trial)
{
    if (!trial.known || trial.known->end_tick > trial.tick)
        search->tries[search->try_count++] = trial;
}

// An order of this very tick may have been given already, or not.
static void add_tries_from_here(HintSearch *search)
{
    int tick = search->now->tick;
    add_try(search, (Try){tick, .known = &search->earlier, .first_tick = tick + 1});
    add_try(search, (Try){tick, .known = &search->earlier, .first_tick = tick});
    add_try(search, (Try){tick, .known = &search->solution, .first_tick = tick});
    add_try(search, (Try){tick, .limit = 4 * TENTH});
    add_try(search, (Try){tick, true, .known = &search->earlier, .first_tick = tick});
    add_try(search, (Try){tick, true, .limit = TENTH});
}

static void add_tries_from_the_past(HintSearch *search, bool has_past)
{
    static const int seconds_back[] = {2, 5, 10, 20};
    int now = search->now->tick, known = 0;
    if (has_past && search->solution.end_tick > 0)
        known = command_logs_part_at(&search->past, &search->solution.log);
    known = known < now ? known : 0;
    for (size_t i = 0; has_past && i < sizeof seconds_back / sizeof(int); i++)
        if (now - seconds_back[i] * TICKS_PER_SECOND > known)
            add_try(search,
                    (Try){now - seconds_back[i] * TICKS_PER_SECOND, .limit = 3 * TENTH / 2});
    add_try(search, (Try){known, .known = &search->solution, .first_tick = known});
    add_try(search, (Try){0, .limit = 50 * TENTH});
    add_try(search, (Try){0, true, .limit = 20 * TENTH});
}

static void end_try(HintSearch *search)
{
    tidying_free(search->check);
    solver_free(search->solver);
    search->check = NULL;
    search->solver = NULL;
}

static void begin_next_try(HintSearch *search)
{
    end_try(search);
    search->phase = ++search->current < search->try_count ? PHASE_RECALL : PHASE_FINISHED;
    search->recalled = 0;
    if (search->phase == PHASE_RECALL) {
        bool is_now = search->tries[search->current].tick == search->now->tick;
        attempt_restore(&search->attempt, is_now ? search->now : search->first);
    }
}

HintSearch *hint_search_new(HintQuery query)
{
    HintSearch *search = memory_new(1, sizeof *search);
    search->attempt = attempt_new(query.level, NULL, (WinRules){0});
    search->first = world_copy(search->attempt.start);
    search->now = world_copy(query.now);
    if (query.past)
        command_log_assign(&search->past, query.past);
    search->earlier = query.earlier ? win_copy(query.earlier) : (Win){0};
    search->solution = query.solution ? win_copy(query.solution) : (Win){0};
    if (query.now->state == WORLD_PLAYING)
        add_tries_from_here(search);
    add_tries_from_the_past(search, query.past != NULL);
    search->current = -1;
    begin_next_try(search);
    return search;
}

void hint_search_free(HintSearch *search)
{
    if (!search)
        return;
    end_try(search);
    attempt_free(&search->attempt);
    world_free(search->first);
    world_free(search->now);
    command_log_free(&search->past);
    win_free(&search->earlier);
    win_free(&search->solution);
    win_free(&search->hint.win);
    free(search);
}

static void begin_solving(HintSearch *search, Phase phase, Work limit)
{
    SolverOptions options = {.rules = search->attempt.rules, .limit = limit};
    options.rules.fair = phase == PHASE_LOOSEN;
    end_try(search);
    search->solver = solver_new(search->attempt.sim.level, search->attempt.start, options);
    search->phase = phase;
}

static void begin_checking(HintSearch *search, const Try *trial)
{
    CommandLog rest = trial->known->log;
    for (; rest.count > 0 && rest.commands->tick < trial->first_tick; rest.count--)
        rest.commands++;
    search->check = tidying_new(&search->attempt, &rest, trial->known->end_tick, AIM_CHECK);
    search->phase = PHASE_CHECK;
}

static void recall(HintSearch *search)
{
    Attempt *attempt = &search->attempt;
    const Try *trial = &search->tries[search->current];
    const World *world = attempt->sim.world;
    if (world->tick < trial->tick && world->state == WORLD_PLAYING) {
        attempt_follow(attempt, &search->past, &search->recalled);
        attempt_step(attempt);
        return;
    }
    world_assign(attempt->start, world);
    attempt->rules.seen = trial->may_be_seen;
    if (trial->known)
        begin_checking(search, trial);
    else
        begin_solving(search, PHASE_SEARCH, trial->limit);
}

static void keep_win(HintSearch *search, const Win *win)
{
    win_free(&search->hint.win);
    search->hint =
        (Hint){.is_found = true, .from_tick = search->attempt.start->tick, .win = win_copy(win)};
}

static void begin_landmark(HintSearch *search)
{
    end_try(search);
    search->landmark = landmark_search_new(&search->attempt, &search->hint.win);
    search->phase = PHASE_LANDMARK;
}

static void check(HintSearch *search)
{
    if (!tidying_advance(search->check))
        return;
    if (tidying_win(search->check)) {
        keep_win(search, tidying_win(search->check));
        begin_landmark(search);
    } else {
        begin_next_try(search);
    }
}

static void solve(HintSearch *search)
{
    Attempt *attempt = &search->attempt;
    const Answer *answer = solver_answer(search->solver);
    Work before = answer->work;
    bool is_finished = solver_advance(search->solver, attempt->pause_at - attempt->spent);
    attempt->spent += answer->work - before;
    if (!is_finished)
        return;
    if (answer->verdict == VERDICT_WON)
        keep_win(search, &answer->win);
    if (search->phase == PHASE_LOOSEN)
        begin_landmark(search);
    else if (answer->verdict == VERDICT_WON)
        begin_solving(search, PHASE_LOOSEN, 3 * TENTH);
    else
        begin_next_try(search);
}

static void find_landmark(HintSearch *search)
{
    if (!landmark_search_advance(&search->landmark))
        return;
    search->hint.landmark = search->landmark.found;
    search->hint.is_seen = search->attempt.sim.world->alerts > search->attempt.start->alerts;
    search->phase = PHASE_FINISHED;
}

const Hint *hint_search_advance(HintSearch *search, Work slice)
{
    static void (*const phases[])(HintSearch *) = {[PHASE_RECALL] = recall,
                                                   [PHASE_CHECK] = check,
                                                   [PHASE_SEARCH] = solve,
                                                   [PHASE_LOOSEN] = solve,
                                                   [PHASE_LANDMARK] = find_landmark};
    attempt_allow(&search->attempt, slice);
    while (search->phase != PHASE_FINISHED && attempt_may_work(&search->attempt))
        phases[search->phase](search);
    return search->phase == PHASE_FINISHED ? &search->hint : NULL;
}
