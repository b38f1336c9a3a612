// The medals: what each asks for, and judging and saving a win.
#pragma once

#include "profile.h"
#include "tiptoe/timeline/game.h"

typedef struct MedalInfo {
    const char *name, *sprite, *rule;
} MedalInfo;

const MedalInfo *medal_info(Medal medal);

typedef struct Award {
    bool counts;   // false for an edited level, a replay, or other rules
    Standing win;  // this go alone
    Standing past; // the best before it
} Award;

// Call it at the winning tick. It saves the win under the level at `path`, and tells the player if
// it cannot. With a NULL path the win is judged, and does not count.
Award award_win(Profile *profile, const Game *game, const char *path, Toasts *toasts);

typedef struct TimeText {
    char text[32];
} TimeText;

// Such as "1:05.4". It is rounded up, so that a time over par never reads as par.
TimeText time_text(gint64 ticks);
