// The file that a map came from: where it is, what it is to the campaign, and noticing a save.
#pragma once

#include "ghost.h"
#include "platform/file_watch.h"
#include "platform/notices.h"
#include "tiptoe/io/map_file.h"

// Start from {0}.
typedef struct MapSource {
    MapFile *file;
    char *path;         // absolute; NULL for a level with no file
    MapOptions options; // that it was loaded with
    int campaign_level; // from 0, or -1 for any other map
    bool shipped;       // the file came with the game
    bool in_pack;       // its folder's next map follows it
    char *progress_id;  // as for level_score
    Ghost *ghost;       // to race, or NULL
    Level *tested;      // an edit of the file's level that is being played from its start, or NULL
    bool is_being_made; // so the lab always opens on the editor, with the level unspent
    int lesson_step;    // where the lab is, if the map is a lesson's; from 0
    FileWatch *watch;
    bool has_new_choice; // of walls, so that the map is to be read again
    char *load_error;    // why the file as it now is on disk cannot be played, or NULL
} MapSource;

// Takes over `file`, in place of any other, and tells the player of its warnings.
void source_set_file(MapSource *source, MapFile *file, Toasts *toasts);

// From now on the map is the text map at `path`.
void source_saved_as(MapSource *source, const char *path);

// The map after this one in the campaign or its pack, or NULL. Release with g_free.
char *source_next_path(const MapSource *source);

// From now on the Tiled map is read with a copy of `choice`.
void source_set_choice(MapSource *source, const struct MapChoice *choice);

// A message about the map, without its folder. Release with g_free.
char *source_shorten(const MapSource *source, const char *message);

// Reads the file again for the caller, or sets `load_error` and returns NULL.
MapFile *source_load(MapSource *source);

void source_clear(MapSource *source);
