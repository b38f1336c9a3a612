// Playing a win the plain way, from tick 0 and without the solver's snapshots, as an independent
// answer to whether it holds.
#pragma once

#include "tiptoe/solver/solver.h"

// Whether the commands win, unseen unless `may_be_seen`.
bool commands_win(const Level *level, const CommandLog *log, bool may_be_seen);

// Whether they win unseen, and still do when any one order, or all of them together, is moved to
// any tick of its window.
bool commands_win_with_leeway(const Level *level, const CommandLog *log);
