// The levels on offer: which there are, in what order, and which are open to the player.
#pragma once

#include "tiptoe/io/progress.h"
#include "tiptoe/io/replay.h"

// Each lists absolute paths in order, in an array that owns them: release it with
// g_ptr_array_unref. The profile's folder may be NULL.
GPtrArray *catalogue_campaign(void);
GPtrArray *catalogue_lessons(void);
GPtrArray *catalogue_extras(void);
GPtrArray *catalogue_own_maps(const char *profile_folder);

// A map's place in the campaign, from 0, or -1. Any path to the file will do.
int catalogue_campaign_index(const char *path);

// NULL past either end. Release it with g_free.
char *catalogue_campaign_path(int index);

// The replay that shows how to win a campaign level. Release it with g_free.
char *catalogue_solution_path(const char *level_path);

// What progress knows a shipped map by: its file's name. Release it with g_free.
char *catalogue_level_id(const char *path);
Standing catalogue_standing(const Progress *progress, const char *path);

// The first level of the campaign not yet won, or the number of levels if all are.
int catalogue_next_to_win(const GPtrArray *campaign, const Progress *progress);

// The next two levels to win are open, so that one hard level never ends the game.
bool catalogue_is_open(const GPtrArray *campaign, const Progress *progress, int index);

// The whole campaign's standings, added up.
typedef struct Tally {
    int levels, won;
    int medals, of_kind[MEDAL_COUNT];
    gint64 ticks;
} Tally;

Tally catalogue_tally(const GPtrArray *campaign, const Progress *progress);

// Whether a file is meant as a replay: by its extension, or else by reading as one.
bool file_is_replay(const char *path);

// Tries the map being played, and then those in level select. Either path may be NULL. The result
// is loaded with replay_map_options(replay, given).
MapFile *replay_find_map(const Replay *replay, const MapOptions *given, const char *current_map,
                         const char *profile_folder, GError **error);
