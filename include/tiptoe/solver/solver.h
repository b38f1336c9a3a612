// Finds a win by playing the level through the step function, and tidies it to the few orders
// that a person would give. It knows no enemy or fixture by name.
//
// The work is done in slices, and is counted, not timed: the answer is the same in every build,
// however it is sliced. The search drops states that look like ones it has tried, so finding
// nothing proves nothing.
#pragma once

#include "tiptoe/sim/sim.h"

// An amount of playing and searching. These are roughly what a desktop processor gets through.
typedef int64_t Work;
enum { WORK_PER_MILLISECOND = 60000, WORK_PER_SECOND = 1000 * WORK_PER_MILLISECOND };
#define WORK_UNLIMITED (INT64_MAX / 8)

// In a fair win an order may come this much early or late, which makes a window of half a second.
// The commands of one tick are one order: a click with its stops.
enum { LEEWAY_TICKS = 15 };

// What counts as a win. From {0}: any in which nobody turns alert after the start.
typedef struct WinRules {
    bool seen;     // he may be seen
    bool fair;     // it holds when any one order, or all together, is moved within its leeway
    bool treasure; // he takes the treasure
} WinRules;

typedef struct Win {
    CommandLog log; // from the start of the search, at the level's own ticks
    int end_tick;
} Win;

Win win_copy(const Win *win);
void win_free(Win *win);
int win_order_count(const Win *win);

// In ticks, and whole seconds: up to a fifth longer than the win.
int win_suggested_par(const Win *win);

// Whether its commands win the level from tick 0. This is not sliced.
bool win_holds(const Win *win, const Level *level, WinRules rules);

typedef struct SolverOptions {
    WinRules rules;
    bool best;        // goes on until the limit, in search of a quicker win
    Work limit;       // on the search; a win found just before it is still tidied
    const Win *guess; // tried before any search, or NULL; it is copied, and need not win
} SolverOptions;

typedef enum Verdict { VERDICT_UNKNOWN, VERDICT_WON, VERDICT_IMPOSSIBLE } Verdict;

// "unknown", "won" or "impossible".
const char *verdict_name(Verdict verdict);

typedef struct Answer {
    Verdict verdict;
    const char *proof; // if impossible, a clause such as "the exit is out of reach"
    Win win;           // the best so far
    Work work;         // in all
    Work effort;       // spent searching before the first win
    int states;        // kept by the searches
    int most_gems;     // that he has held in any of them
} Answer;

typedef struct Solver Solver;

// Borrows the level. `start` is a world of it, which is copied, or NULL for tick 0. With the
// level's own searches aside, a solver takes at most 200 MB.
Solver *solver_new(const Level *level, const World *start, SolverOptions options);
void solver_free(Solver *solver);

// Does about `slice` more work, and returns whether it has finished.
bool solver_advance(Solver *solver, Work slice);

// Sound at any time. It lasts until the next call on this solver.
const Answer *solver_answer(const Solver *solver);
