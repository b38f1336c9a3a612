// The medals: what each asks for, and judging and saving a win.
#pragma once

#include "profile.h"
#include "tiptoe/timeline/game.h"

typedef struct MedalInfo {
    const char *name, *sprite, *rule;
} MedalInfo;

const MedalInfo *medal_info(Medal medal);

// What there is to win on a level, and what the player has won.
typedef struct LevelScore {
    char id[64];        // by which progress knows the level
    int campaign_level; // from 0, or -1; only from level_score_in_file
    bool offers[MEDAL_COUNT];
    Standing best;
} LevelScore;

// With a NULL `id` the level is known by all that affects play. So it keeps its score when it is
// renamed, moved or shared, and starts afresh when it is edited.
LevelScore level_score(const Progress *progress, const Level *level, const char *id);

// It offers nothing if the file is faulty, or too large to read at once. `save_folder`, which may
// be NULL, holds the walls that the player chose for a Tiled map.
LevelScore level_score_in_file(const Progress *progress, const char *path, const char *save_folder);

// Scores added up. Start from {0}.
typedef struct Tally {
    int levels, won;
    int medals, medals_offered;
    int of_kind[MEDAL_COUNT], offered_of_kind[MEDAL_COUNT];
    gint64 ticks;
} Tally;

void tally_add(Tally *tally, const LevelScore *score);

// It reads every level, so keep the result.
Tally campaign_tally(const Progress *progress);

typedef struct Award {
    bool counts;     // false for an edited level, a replay, or other rules
    Standing win;    // this go alone
    LevelScore past; // before it
} Award;

// Call it at the winning tick. If the win `counts` it is saved under `id`, which is as for
// level_score, and the player is told if it cannot be.
Award award_win(Profile *profile, const Game *game, bool counts, bool hinted, const char *id,
                Toasts *toasts);

typedef struct TimeText {
    char text[32];
} TimeText;

// Such as "1:05.4". It is rounded up, so that a time over par never reads as par.
TimeText time_text(gint64 ticks);
