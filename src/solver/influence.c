#include "tiptoe/solver/influence.h"

#include <stdlib.h>

#include "threat.h"
#include "tiptoe/base/memory.h"

enum { NOTICEABLE_TICKS = 20, SECOND_OPINION_WORK = WORK_PER_SECOND / 16 };

// Each but the first is a run of the solver.
typedef enum Phase {
    PHASE_THREAT,
    PHASE_BASELINE, // tidies the known win, so that like is compared with like
    PHASE_REUSE,    // tidies it without the piece
    PHASE_AFRESH,   // searches without the piece
    PHASE_RESTORE,  // tries a better win in the whole level
    PHASE_FINISHED,
} Phase;

struct InfluenceCheck {
    const Level *level;
    Level *reduced;
    WinRules rules;
    Work limit;
    Phase phase;
    bool has_searched;
    Threat threat;
    Solver *solver;
    Win with, without;
    Influence influence;
};

const char *influence_name(Influence influence)
{
    static const char *const names[] = {"none", "threatens", "hinders", "helps", "needed"};
    return names[influence];
}

static void begin_phase(InfluenceCheck *check, Phase phase, const Win *guess)
{
    SolverOptions options = {.rules = check->rules, .guess = guess};
    if (phase == PHASE_AFRESH) {
        options.limit =
            check->without.end_tick > 0 || check->limit == 0 ? SECOND_OPINION_WORK : check->limit;
        check->has_searched = true;
    }
    bool is_reduced = phase == PHASE_REUSE || phase == PHASE_AFRESH;
    solver_free(check->solver);
    check->solver = solver_new(is_reduced ? check->reduced : check->level, NULL, options);
    check->phase = phase;
}

static void conclude(InfluenceCheck *check, Influence influence)
{
    check->influence = influence;
    check->phase = PHASE_FINISHED;
}

InfluenceCheck *influence_check_new(const Level *level, int piece, const Win *win, WinRules rules,
                                    Work limit)
{
    InfluenceCheck *check = memory_new(1, sizeof *check);
    rules.fair = false;
    *check = (InfluenceCheck){.level = level,
                              .reduced = level_without_piece(level, piece),
                              .rules = rules,
                              .limit = limit,
                              .with = win_copy(win)};
    check->threat = threat_new(level, piece, &check->with);
    if (!check->reduced)
        conclude(check, INFLUENCE_NEEDED);
    return check;
}

void influence_check_free(InfluenceCheck *check)
{
    if (!check)
        return;
    solver_free(check->solver);
    threat_free(&check->threat);
    level_free(check->reduced);
    win_free(&check->with);
    win_free(&check->without);
    free(check);
}

// Returns whether it has replaced `best`.
static bool keep_better(Win *best, const Answer *answer)
{
    if (answer->verdict != VERDICT_WON ||
        (best->end_tick > 0 && answer->win.end_tick > best->end_tick))
        return false;
    win_free(best);
    *best = win_copy(&answer->win);
    return true;
}

static bool is_easier(const Win *win, const Win *other)
{
    return win->end_tick + NOTICEABLE_TICKS <= other->end_tick ||
           (win->end_tick <= other->end_tick && win->log.count < other->log.count);
}

static void search_or_conclude(InfluenceCheck *check)
{
    int with = check->with.end_tick, without = check->without.end_tick;
    if (!check->has_searched)
        begin_phase(check, PHASE_AFRESH, NULL);
    else if (without == 0)
        conclude(check, INFLUENCE_NEEDED);
    else if (without > with + with / 10)
        conclude(check, INFLUENCE_HELPS);
    else
        conclude(check, check->threat.is_found ? INFLUENCE_THREATENS : INFLUENCE_NONE);
}

static void finish_phase(InfluenceCheck *check)
{
    const Answer *answer = solver_answer(check->solver);
    if (check->phase == PHASE_BASELINE) {
        keep_better(&check->with, answer);
        begin_phase(check, PHASE_REUSE, &check->with);
    } else if (check->phase == PHASE_RESTORE) {
        if (keep_better(&check->with, answer))
            search_or_conclude(check);
        else
            conclude(check, INFLUENCE_HINDERS);
    } else if (keep_better(&check->without, answer) && is_easier(&check->without, &check->with)) {
        begin_phase(check, PHASE_RESTORE, &check->without);
    } else {
        search_or_conclude(check);
    }
}

bool influence_check_advance(InfluenceCheck *check, Work slice)
{
    if (check->phase == PHASE_THREAT) {
        if (!threat_advance(&check->threat, slice))
            return false;
        if (check->threat.is_found && check->limit == 0)
            conclude(check, INFLUENCE_THREATENS);
        else
            begin_phase(check, PHASE_BASELINE, &check->with);
    }
    while (check->phase != PHASE_FINISHED && slice > 0) {
        Work before = solver_answer(check->solver)->work;
        bool is_finished = solver_advance(check->solver, slice);
        slice -= solver_answer(check->solver)->work - before;
        if (is_finished)
            finish_phase(check);
    }
    return check->phase == PHASE_FINISHED;
}

Influence influence_check_result(const InfluenceCheck *check)
{
    return check->influence;
}

int influence_check_ticks(const InfluenceCheck *check)
{
    return check->without.end_tick;
}
