// The solver's course: look for a proof that there is no win; then search in rounds, each larger or
// finer than the last, and phrase and tidy each win that a round finds.
#include "tiptoe/solver/solver.h"

#include <stdlib.h>

#include "search/round.h"
#include "tidy/phrasing.h"
#include "tidy/tidying.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/reach.h"

enum {
    FIRST_NODES = 8 * 1024,
    MOST_NODES = 1536 * 1024,
    COARSE_GRAIN = HERO_PACE,
    MAX_EXHAUSTED = 10
};

typedef enum Phase { PHASE_PROOF, PHASE_SEARCH, PHASE_PHRASE, PHASE_TIDY, PHASE_FINISHED } Phase;

struct Solver {
    Attempt attempt;
    SolverOptions options;
    Answer answer;
    Win guess;
    Phase phase;
    RoundStyle style;
    int exhausted_rounds, unfair_wins;
    int earlier_states; // of the rounds that are over
    Estimate *estimate;
    Round *round;
    Phrasing phrasing;
    Tidying *tidying;
    TidyingAim aim;
};

Solver *solver_new(const Level *level, const World *start, SolverOptions options)
{
    Solver *solver = memory_new(1, sizeof *solver);
    solver->attempt = attempt_new(level, start, options.rules);
    solver->options = options;
    if (options.guess)
        solver->guess = win_copy(options.guess);
    solver->style = (RoundStyle){.max_nodes = FIRST_NODES,
                                 .timings = options.rules.fair ? USUAL_TIMINGS : 1,
                                 .grain = COARSE_GRAIN};
    return solver;
}

static void finish(Solver *solver)
{
    round_free(solver->round);
    solver->round = NULL;
    solver->phase = PHASE_FINISHED;
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    finish(solver);
    phrasing_free(&solver->phrasing);
    tidying_free(solver->tidying);
    estimate_free(solver->estimate);
    attempt_free(&solver->attempt);
    win_free(&solver->answer.win);
    win_free(&solver->guess);
    free(solver);
}

static void begin_round(Solver *solver)
{
    if (solver->attempt.spent >= solver->options.limit) {
        finish(solver);
        return;
    }
    static const Bias biases[] = {
        {0, 24, 24, true}, {24, 0, 8, false}, {0, 12, 32, true}, {12, 6, 8, false}};
    RoundStyle *style = &solver->style;
    style->bias = biases[style->seed++ % (sizeof biases / sizeof biases[0])];
    style->deadline = solver->answer.verdict == VERDICT_WON ? solver->answer.win.end_tick : 0;
    if (!solver->estimate)
        solver->estimate = estimate_new(&solver->attempt);
    solver->earlier_states = solver->answer.states;
    round_free(solver->round);
    solver->round = round_new(&solver->attempt, solver->estimate, *style);
    solver->phase = PHASE_SEARCH;
}

static void begin_tidying(Solver *solver, const Win *win, TidyingAim aim)
{
    Tidying *tidying = tidying_new(&solver->attempt, &win->log, win->end_tick, aim);
    tidying_free(solver->tidying);
    solver->tidying = tidying;
    solver->aim = aim;
    solver->phase = PHASE_TIDY;
}

static const char *find_proof(const Attempt *attempt)
{
    const Level *level = attempt->sim.level;
    if (attempt_outcome(attempt) == OUTCOME_LOST)
        return "the game is already lost";
    if (level->exit_count == 0)
        return "the map has no exit";
    if (attempt->rules.treasure && level->treasure_count == 0)
        return "the map has no treasure";
    Reach reach = reach_measure_from(level, attempt->start);
    const char *fault = reach_fault(reach.verdict);
    for (int i = 0; i < level->item_count && attempt->rules.treasure && !fault; i++)
        if (level->items[i].kind == ITEM_TREASURE && !reach_holds(&reach, level->items[i].tile))
            fault = "the treasure is out of reach";
    reach_free(&reach);
    return fault;
}

static void begin(Solver *solver)
{
    Answer *answer = &solver->answer;
    answer->proof = find_proof(&solver->attempt);
    solver->attempt.spent += grid_cell_count(&solver->attempt.sim.level->grid) / 8;
    if (answer->proof) {
        answer->verdict = VERDICT_IMPOSSIBLE;
        finish(solver);
    } else if (attempt_outcome(&solver->attempt) == OUTCOME_WON) {
        answer->verdict = VERDICT_WON;
        answer->win.end_tick = solver->attempt.start->tick;
        finish(solver);
    } else if (solver->guess.log.count > 0) {
        begin_tidying(solver, &solver->guess, AIM_TIDY);
    } else {
        begin_round(solver);
    }
}

static void finish_round(Solver *solver, RoundStatus status)
{
    RoundStyle *style = &solver->style;
    if (status == ROUND_FULL) {
        int more = style->max_nodes + style->max_nodes / 2;
        style->max_nodes = more < MOST_NODES ? more : MOST_NODES;
    } else if (++solver->exhausted_rounds == MAX_EXHAUSTED) {
        finish(solver);
        return;
    } else {
        style->grain = (style->grain + 1) / 2;
    }
    begin_round(solver);
}

static void search(Solver *solver)
{
    Attempt *attempt = &solver->attempt;
    Answer *answer = &solver->answer;
    Work pause_at = attempt->pause_at, before = attempt->spent;
    attempt->pause_at = pause_at < solver->options.limit ? pause_at : solver->options.limit;
    RoundStatus status = round_advance(solver->round);
    attempt->pause_at = pause_at;

    answer->effort += answer->verdict == VERDICT_WON ? 0 : attempt->spent - before;
    answer->states = solver->earlier_states + round_states(solver->round);
    if (round_most_gems(solver->round) > answer->most_gems)
        answer->most_gems = round_most_gems(solver->round);
    if (status == ROUND_WON) {
        int count;
        Move *moves = round_moves(solver->round, &count);
        solver->phrasing = phrasing_new(attempt, moves, count);
        solver->phase = PHASE_PHRASE;
    } else if (attempt->spent >= solver->options.limit) {
        finish(solver);
    } else if (status != ROUND_PAUSED) {
        finish_round(solver, status);
    }
}

static void phrase(Solver *solver)
{
    if (!phrasing_advance(&solver->phrasing))
        return;
    begin_tidying(solver, &(Win){solver->phrasing.log, solver->attempt.sim.world->tick}, AIM_TIDY);
    phrasing_free(&solver->phrasing);
}

// A win that cannot be made fair shows that the search needs more timings.
static void note_unfair_win(Solver *solver)
{
    if (solver->style.timings > 1 && solver->style.timings < MAX_TIMINGS) {
        solver->style.timings += 2;
        begin_round(solver);
    } else if (++solver->unfair_wins % 3 == 0) {
        begin_round(solver);
    } else {
        solver->phase = PHASE_SEARCH;
    }
}

static void tidy(Solver *solver)
{
    Answer *answer = &solver->answer;
    bool is_finished = tidying_advance(solver->tidying);
    const Win *win = tidying_win(solver->tidying);
    if (win && (!solver->options.best || answer->verdict != VERDICT_WON ||
                win->end_tick <= answer->win.end_tick)) {
        win_free(&answer->win);
        answer->win = win_copy(win);
        answer->verdict = VERDICT_WON;
    }
    if (!is_finished)
        return;
    bool was_wrong_guess = !win && !solver->round;
    if (!win && !was_wrong_guess && solver->aim == AIM_TIDY)
        note_unfair_win(solver);
    else if (!was_wrong_guess && !solver->options.best)
        finish(solver);
    else if (win && solver->aim == AIM_TIDY)
        begin_tidying(solver, win, AIM_HASTEN);
    else
        begin_round(solver);
}

bool solver_advance(Solver *solver, Work slice)
{
    static void (*const phases[])(Solver *) = {[PHASE_PROOF] = begin,
                                               [PHASE_SEARCH] = search,
                                               [PHASE_PHRASE] = phrase,
                                               [PHASE_TIDY] = tidy};
    attempt_allow(&solver->attempt, slice);
    while (solver->phase != PHASE_FINISHED && attempt_may_work(&solver->attempt))
        phases[solver->phase](solver);
    solver->answer.work = solver->attempt.spent;
    return solver->phase == PHASE_FINISHED;
}

const Answer *solver_answer(const Solver *solver)
{
    return &solver->answer;
}
