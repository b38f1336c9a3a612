// What the parts of the solver share: a world to play in, the start, what counts as a win, and the
// count of work. Each part does a little at a time until the slice is used up.
#pragma once

#include "tiptoe/solver/solver.h"

typedef enum Outcome { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct Attempt {
    Sim sim; // owns its workspace too
    World *start;
    WinRules rules;
    Work spent, pause_at;
} Attempt;

// Overwrites a world with another of the same level.
void world_assign(World *to, const World *from);

// `start` is copied; NULL is tick 0.
Attempt attempt_new(const Level *level, const World *start, WinRules rules);
void attempt_free(Attempt *attempt);

static inline void attempt_allow(Attempt *attempt, Work slice)
{
    attempt->pause_at = attempt->spent + slice;
}

static inline bool attempt_may_work(const Attempt *attempt)
{
    return attempt->spent < attempt->pause_at;
}

void attempt_restore(Attempt *attempt, const World *world);
bool attempt_command(Attempt *attempt, Command command);

// Gives the commands of the log that are due, from `*given` on, and counts them.
void attempt_follow(Attempt *attempt, const CommandLog *log, int *given);

// Plays a tick.
Outcome attempt_step(Attempt *attempt);
Outcome attempt_outcome(const Attempt *attempt);

// Lists the nearest places that are worth going to: what is left to take, what he can work, and
// the exits once they would win.
enum { MAX_GOALS = 16 };
int attempt_goals(Attempt *attempt, Tile goals[MAX_GOALS]);
