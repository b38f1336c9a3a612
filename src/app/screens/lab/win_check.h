// "Can it be won?", answered as the level is edited: first whether there is a win, then whether
// lazy clicking has one, and then how quick a fair one is.
#pragma once

#include "common/lab.h"
#include "session/solution.h"
#include "tiptoe/solver/lazy.h"

typedef enum WinQuestion {
    ASK_UNSEEN,
    ASK_SEEN, // only if no unseen win was found
    ASK_STRAIGHT,
    ASK_SAFE,
    ASK_PAR,
    ASK_NOTHING,
} WinQuestion;

// Start from {0}.
typedef struct WinCheck {
    Level *level; // a copy of the one being asked about, or NULL
    WinQuestion question;
    Solution solution;
    LazyCheck *lazy;

    Verdict verdict;
    const char *proof;
    bool is_seen;
    int ticks, par;
    Route walk;
    const char *lazy_way; // that wins, or NULL
    bool shows_walk;
} WinCheck;

// After an edit. One that leaves play as it was, such as a new par, keeps the answer.
void win_check_notice(WinCheck *check, const Level *level);

// Frees it, but keeps `shows_walk`.
void win_check_forget(WinCheck *check);

// Does a frame's share of the work. Returns whether anything has changed or is left to do.
bool win_check_update(WinCheck *check, const Level *level);

// The win's walk, over the map, if the player has asked to see it.
void win_check_draw_walk(const WinCheck *check, const Lab *lab);

// The answer, with its buttons. `detail` is added to its tip.
void win_check_draw(WinCheck *check, Lab *lab, SDL_Rect row, const char *detail);
