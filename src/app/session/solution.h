// A whole win of a level, for watching: found by the solver a little at a time, and then played
// through the ordinary game.
#pragma once

#include "platform/clock.h"
#include "session.h"
#include "tiptoe/solver/solver.h"

// Small enough that a frame's deadline is kept.
enum { FRAME_SLICE = WORK_PER_MILLISECOND / 4, SOLVING_MILLISECONDS = 8 };

// The win that came with the level as it now is, or {0}. Release it with win_free.
Win session_known_win(const Session *session);

// Start from {0}.
typedef struct Solution {
    Solver *solver;
    Game *game; // once there is a win
    Route walk; // the hero's, as far as it has been played
} Solution;

// Borrows the level.
void solution_begin(Solution *solution, const Level *level, SolverOptions options);
void solution_clear(Solution *solution);

// Returns the answer once it is final and any win has been played, or else NULL.
const Answer *solution_advance(Solution *solution, const Level *level, Deadline deadline);
