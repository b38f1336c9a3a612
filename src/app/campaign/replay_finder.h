// Recognising a replay among dropped files, and finding the map that it was made on.
#pragma once

#include "tiptoe/io/replay.h"

// Whether a file is meant as a replay: by its extension, or else by reading as one.
bool file_is_replay(const char *path);

// Tries the map being played, and then those in level select. Either path may be NULL. The result
// is loaded with replay_map_options(replay, given).
MapFile *replay_find_map(const Replay *replay, const MapOptions *given, const char *current_map,
                         const char *profile_folder, GError **error);
