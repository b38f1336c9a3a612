// Scripts and recordings: text with one command a line, such as "0 click 3 1". A script is only
// that. A recording also holds its level, and says which rules it was played by and how it ended.
#pragma once

#include "tiptoe/io/map_file.h"
#include "tiptoe/timeline/game.h"

enum { REPLAY_VERSION = 2, REPLAY_MAX_TICK = 1000 * 1000 * 1000 };

// Start from {0}, which is an empty script.
typedef struct Replay {
    char *file;     // for messages
    CommandLog log; // for game_load_script

    Level *level;     // NULL for a script, and for a recording in format 1
    bool is_shared;   // it came as a share code
    char *level_name; // NULL if it names no level
    uint32_t level_hash;
    MapOptions options; // as the level was loaded; the replay owns `solid_layers`

    bool has_end;
    int end_tick;
    uint32_t end_hash;
} Replay;

// These fill in `replay`, or leave it empty and fail. They also read a share code. In place of a
// file's path, replay_load takes a pipe, "-" or the code itself.
bool replay_parse(const char *file, const char *text, size_t length, Replay *replay,
                  GError **error);
bool replay_load(const char *path, Replay *replay, GError **error);
void replay_clear(Replay *replay);

// Whether what was given as a map is rather for replay_load: a recording, or a share code.
bool replay_is_at(const char *path);

// The same for a text, by how it starts.
bool replay_is_in(const char *text, size_t length);

// The map to play the replay on: the one at `path`, or with NULL the one that it holds. If the map
// at `path` has been edited since, the held level takes its place, with a warning.
MapFile *replay_load_map(const Replay *replay, const char *path, const MapOptions *given,
                         GError **error);

// How to load the map for this replay: as it was recorded, except where `given` says otherwise.
// The result borrows from both.
MapOptions replay_map_options(const Replay *replay, const MapOptions *given);

// Fails if it was recorded on another level.
bool replay_check_level(const Replay *replay, const Level *level, GError **error);

// Call it at each tick, before the step. Fails, with the likely cause, when the game has gone
// otherwise than recorded.
bool replay_check_world(const Replay *replay, const World *world, GError **error);

// `options` are those that the map was loaded with, or NULL. Release the text with g_free.
char *replay_format(Recording recording, const MapOptions *options);
bool replay_save(const char *path, Recording recording, const MapOptions *options, GError **error);

// Whether the file holds a recording, as opposed to a typed script or anything else.
bool replay_is_recording(const char *path);

// Copies a recording that is about to be replaced from NAME.replay to NAME.previous.replay.
bool replay_keep_previous(const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, replay_clear)
