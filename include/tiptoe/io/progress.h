// What the player has won: medals, the best time and its replay, for each level. Every win that
// adds something is a new file and no file is ever rewritten, so saves cannot conflict or undo each
// other. docs/saves.md has the format.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum Medal { MEDAL_UNSEEN, MEDAL_PAR, MEDAL_NO_REWIND, MEDAL_TREASURE, MEDAL_COUNT } Medal;

// All that has been achieved on a level.
typedef struct Standing {
    bool won;
    bool medals[MEDAL_COUNT];
    int ticks; // of the quickest win
} Standing;

typedef struct Progress Progress;

// Starts empty. With a NULL folder it is kept in memory alone.
Progress *progress_new(const char *folder);
void progress_free(Progress *progress);

// Takes in what is on disk, which another copy of the game may have added to. It reads all that it
// can, and sets `error` when there is something to tell the player.
void progress_refresh(Progress *progress, GError **error);

// Takes in the text of one file, which need not end in a NUL.
bool progress_parse(Progress *progress, const char *text, size_t length, GError **error);

// `level` is any name that stays the same from one launch to the next.
Standing progress_standing(const Progress *progress, const char *level);

// The text of the quickest win's replay, or NULL. It lasts until the progress changes.
const char *progress_replay(const Progress *progress, const char *level);

// Adds a win. If it cannot be saved it still counts, and is tried again with the next.
bool progress_add(Progress *progress, const char *level, Standing win, const char *replay,
                  GError **error);

// Tries again to save any such wins. Call it before quitting.
bool progress_save(Progress *progress, GError **error);
