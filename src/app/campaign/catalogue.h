// The levels on offer: which there are, in what order, and which are open to the player.
#pragma once

#include "tiptoe/io/progress.h"
#include "tiptoe/io/replay.h"

enum { CHAPTER_LENGTH = 12, CHAPTER_COUNT = 4 };

// Each lists absolute paths in order, in an array that owns them: release it with
// g_ptr_array_unref.
GPtrArray *catalogue_campaign(void);
GPtrArray *catalogue_chapter(int chapter); // from 0
GPtrArray *catalogue_lessons(void);
GPtrArray *catalogue_extras(void);

// A map's place in the campaign, from 0, or -1. It is the number in the file's name, less one. Any
// path to the file will do.
int catalogue_campaign_index(const char *path);

// The first level at or after that place, or NULL. Release it with g_free.
char *catalogue_campaign_path(int index);

// The replay that shows how to win a campaign level. Release it with g_free.
char *catalogue_solution_path(const char *level_path);

// What progress knows a shipped map by: its file's name. Release it with g_free.
char *catalogue_level_id(const char *path);
Standing catalogue_standing(const Progress *progress, const char *path);

// Which of `levels` to go on with: the first not won after the furthest that is, so that a level
// which was skipped stays behind, or else the first not won. If all are won, their number.
int catalogue_next_to_win(const GPtrArray *levels, const Progress *progress);

// The next two levels to win in a chapter are open, so that one hard level never ends the game.
bool catalogue_is_open(const GPtrArray *chapter, const Progress *progress, int index);

// A chapter opens once half of the one before is won, or any level of its own.
bool catalogue_chapter_is_open(int chapter, const Progress *progress);

// Whether a file is meant as a replay: by its start or its extension, or else by reading as one.
bool file_is_replay(const char *path);

// Tries `current_map`, then the maps in level select, and then the level that the replay holds.
// Either path may be NULL. The result is loaded with replay_map_options(replay, given).
MapFile *replay_find_map(const Replay *replay, const MapOptions *given, const char *current_map,
                         const char *profile_folder, GError **error);
