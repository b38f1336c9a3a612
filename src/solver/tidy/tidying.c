#include "tidying.h"

#include <stdlib.h>

#include "edits.h"
#include "rehearsal.h"
#include "search/move.h"
#include "tiptoe/base/memory.h"

enum { MAX_SHIFTS = 2 * LEEWAY_TICKS, MAX_MENDED_SHIFTS = 6 };
enum { ORDER_COST = 40, COMMAND_COST = 10, MENDING_COST = 180 }; // in ticks
enum { TIDYING_WORK = WORK_PER_SECOND / 2, MENDING_WORK = WORK_PER_SECOND / 10 };

// What a plan is played against, besides being played on time.
typedef enum Test {
    TEST_NONE,
    TEST_ROUGH, // the search's timings
    TEST_SOME,  // each order, and all together, moved by the whole leeway or a shift that has lost
    TEST_ALL,   // the same, by every amount
} Test;

typedef struct Draft {
    Win win;
    int faults; // the variants of the test that it loses
} Draft;

struct Tidying {
    Attempt *attempt;
    TidyingAim aim;
    Rehearsal rehearsal;
    Test test;
    int shifts[MAX_SHIFTS]; // the first `shift_count` are those of TEST_SOME
    int shift_count;
    bool is_finished, has_win;
    Win win;

    Draft plan;
    unsigned uses; // of the edits being tried
    int edit, index;
    bool has_improved;
    Work give_up_at;

    // The plan, with an edit or as it is, being played on time and then in each variant.
    Draft trial;
    bool is_edited;
    int allowed_faults;
    int variants_played; // -1 while it is played on time
    int variant;         // goes round, so that the one that lost last is tried first
    CommandLog varied;
};

// Orders and commands count, as well as time.
static int clutter(const Win *win)
{
    return ORDER_COST * win_order_count(win) + COMMAND_COST * win->log.count;
}

static int cost(const Tidying *tidying, const Win *win)
{
    return win->end_tick + clutter(win) / (tidying->aim == AIM_HASTEN ? 4 : 1);
}

static int count_crowded_orders(const Tidying *tidying, const CommandLog *log)
{
    int count = 0, earliest = tidying->attempt->start->tick + LEEWAY_TICKS;
    for (int i = 0; i < log->count && tidying->test != TEST_NONE; i = order_end(log, i)) {
        count += log->commands[i].tick < earliest;
        earliest = log->commands[i].tick + 2 * LEEWAY_TICKS;
    }
    return count;
}

static int variant_count(const Tidying *tidying)
{
    if (tidying->test <= TEST_ROUGH)
        return tidying->test == TEST_ROUGH ? USUAL_TIMINGS - 1 : 0;
    int shifts = tidying->test == TEST_ALL ? MAX_SHIFTS : tidying->shift_count;
    return shifts * (win_order_count(&tidying->trial.win) + 1);
}

// Which of `shifts` the variant uses.
static int variant_shift(const Tidying *tidying)
{
    return tidying->variant / (win_order_count(&tidying->trial.win) + 1);
}

static void play_variant(Tidying *tidying)
{
    const Win *win = &tidying->trial.win;
    CommandLog *log = &tidying->varied;
    command_log_assign(log, &win->log);
    int moved = tidying->variant % (win_order_count(win) + 1); // from 1, or 0 for all
    int shift = tidying->test == TEST_ROUGH ? 0 : tidying->shifts[variant_shift(tidying)];
    for (int i = 0, order = 1; i < log->count; order++) {
        int ticks = tidying->test == TEST_ROUGH    ? timing_shift(tidying->variant + 1, order)
                    : moved == 0 || moved == order ? shift
                                                   : 0;
        for (int end = order_end(&win->log, i); i < end; i++)
            log->commands[i].tick += ticks;
    }
    rehearsal_begin(&tidying->rehearsal, log, 2 * win->end_tick + MENDING_COST, REHEARSE_VARIANT);
}

static void begin_trial(Tidying *tidying, bool is_edited)
{
    const Draft *plan = &tidying->plan;
    Win *win = &tidying->trial.win;
    win->end_tick = 0;
    int deadline = is_edited ? cost(tidying, &plan->win) - cost(tidying, win) +
                                   (plan->faults > 0 ? MENDING_COST : 0)
                             : 2 * plan->win.end_tick + MENDING_COST;
    tidying->is_edited = is_edited;
    tidying->variants_played = -1;
    rehearsal_begin(&tidying->rehearsal, &win->log, deadline,
                    is_edited ? REHEARSE_NEAT_PLAN : REHEARSE_PLAN);
}

static void begin_test(Tidying *tidying, Test test)
{
    tidying->test = test;
    command_log_assign(&tidying->trial.win.log, &tidying->plan.win.log);
    begin_trial(tidying, false);
}

Tidying *tidying_new(Attempt *attempt, const CommandLog *log, int end_tick, TidyingAim aim)
{
    Tidying *tidying = memory_new(1, sizeof *tidying);
    tidying->attempt = attempt;
    tidying->aim = aim;
    tidying->rehearsal = rehearsal_new(attempt, end_tick - attempt->start->tick);
    for (int i = 0; i < MAX_SHIFTS; i++)
        tidying->shifts[i] = (LEEWAY_TICKS - i / 2) * (i % 2 ? -1 : 1);
    tidying->shift_count = 2;
    tidying->plan.win = win_copy(&(Win){*log, end_tick});
    static const Test fair_tests[] = {
        [AIM_CHECK] = TEST_ALL, [AIM_TIDY] = TEST_ROUGH, [AIM_HASTEN] = TEST_SOME};
    tidying->uses = aim == AIM_TIDY ? EDIT_TIDIES : aim == AIM_HASTEN ? EDIT_HASTENS : 0;
    begin_test(tidying, attempt->rules.fair ? fair_tests[aim] : TEST_NONE);
    return tidying;
}

void tidying_free(Tidying *tidying)
{
    if (!tidying)
        return;
    rehearsal_free(&tidying->rehearsal);
    win_free(&tidying->win);
    win_free(&tidying->plan.win);
    win_free(&tidying->trial.win);
    command_log_free(&tidying->varied);
    free(tidying);
}

// No edit is left to try under this test.
static void finish_edits(Tidying *tidying)
{
    tidying->uses = 0;
    if (tidying->test == TEST_ROUGH)
        begin_test(tidying, TEST_SOME);
    else if (tidying->test == TEST_SOME && tidying->plan.faults == 0)
        begin_test(tidying, TEST_ALL);
    else
        tidying->is_finished = true;
}

static bool is_mending(const Tidying *tidying)
{
    return tidying->plan.faults > 0 && tidying->test == TEST_SOME;
}

static void try_next_edit(Tidying *tidying)
{
    const Draft *plan = &tidying->plan;
    unsigned uses = is_mending(tidying) ? EDIT_MENDS : tidying->uses;
    while (uses != 0 && tidying->attempt->spent < tidying->give_up_at) {
        if (tidying->edit == edit_count()) {
            if (!tidying->has_improved)
                break;
            tidying->edit = 0;
            tidying->has_improved = false;
        }
        if (tidying->index >= plan->win.log.count || !edit_has_use(tidying->edit, uses)) {
            tidying->edit++;
            tidying->index = 0;
            continue;
        }
        CommandLog *log = &tidying->trial.win.log;
        command_log_assign(log, &plan->win.log);
        tidying->attempt->spent += 1 + log->count / 4;
        if (edit_apply(tidying->edit, log, tidying->index, tidying->attempt->start->tick)) {
            begin_trial(tidying, true);
            return;
        }
        tidying->index++;
    }
    finish_edits(tidying);
}

static void accept_trial(Tidying *tidying)
{
    Draft earlier = tidying->plan;
    tidying->plan = tidying->trial;
    tidying->trial = earlier;
    tidying->has_improved = tidying->is_edited;
    if (!tidying->is_edited) {
        tidying->edit = tidying->index = 0;
        tidying->give_up_at =
            tidying->attempt->spent + (tidying->uses ? TIDYING_WORK : MENDING_WORK);
    }
    if (tidying->test == TEST_NONE || tidying->test == TEST_ALL) {
        win_free(&tidying->win);
        tidying->win = win_copy(&tidying->plan.win);
        tidying->has_win = true;
    }
    try_next_edit(tidying);
}

static void reject_trial(Tidying *tidying)
{
    bool lost_a_shift = tidying->test == TEST_ALL && tidying->variants_played > 0;
    if (tidying->is_edited) {
        tidying->index++;
        try_next_edit(tidying);
    } else if (lost_a_shift && tidying->aim != AIM_CHECK &&
               tidying->shift_count < MAX_MENDED_SHIFTS) {
        int *lost = &tidying->shifts[variant_shift(tidying)], shift = *lost;
        *lost = tidying->shifts[tidying->shift_count];
        tidying->shifts[tidying->shift_count++] = shift;
        begin_test(tidying, TEST_SOME);
    } else {
        tidying->is_finished = true;
    }
}

static int64_t sum_of_ticks(const CommandLog *log)
{
    int64_t sum = 0;
    for (int i = 0; i < log->count; i++)
        sum += log->commands[i].tick;
    return sum;
}

// Of two that cost the same the earlier is better, as it leaves slack for the next edit to cut.
static bool is_cheaper(const Tidying *tidying)
{
    const Win *trial = &tidying->trial.win, *plan = &tidying->plan.win;
    int saving = cost(tidying, plan) - cost(tidying, trial);
    return saving > 0 || (saving == 0 && sum_of_ticks(&trial->log) < sum_of_ticks(&plan->log));
}

// It has won on time.
static void begin_variants(Tidying *tidying)
{
    Draft *trial = &tidying->trial;
    trial->win.end_tick = tidying->attempt->sim.world->tick;
    trial->win.log.count = tidying->rehearsal.given;
    trial->faults = count_crowded_orders(tidying, &trial->win.log);
    if (tidying->is_edited)
        tidying->allowed_faults =
            tidying->plan.faults - (is_mending(tidying) || !is_cheaper(tidying));
    else
        tidying->allowed_faults = tidying->test == TEST_ALL ? 0 : INT32_MAX;
}

static void finish_rehearsal(Tidying *tidying)
{
    bool has_lost = tidying->rehearsal.outcome == OUTCOME_LOST;
    bool was_on_time = tidying->variants_played++ < 0;
    if (was_on_time && !has_lost)
        begin_variants(tidying);
    else
        tidying->trial.faults += has_lost;

    int count = variant_count(tidying);
    if ((was_on_time && has_lost) || tidying->trial.faults > tidying->allowed_faults) {
        reject_trial(tidying);
    } else if (count == 0 || tidying->variants_played == count) {
        accept_trial(tidying);
    } else {
        tidying->variant = (tidying->variant + !was_on_time) % count;
        play_variant(tidying);
    }
}

bool tidying_advance(Tidying *tidying)
{
    while (!tidying->is_finished && attempt_may_work(tidying->attempt))
        if (rehearsal_advance(&tidying->rehearsal))
            finish_rehearsal(tidying);
    return tidying->is_finished;
}

const Win *tidying_win(const Tidying *tidying)
{
    return tidying->has_win ? &tidying->win : NULL;
}
