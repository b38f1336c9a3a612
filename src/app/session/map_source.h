// The file that a map came from: where it is, what it is to the campaign, and noticing a save.
#pragma once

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
    FileWatch *watch;
    char *load_error; // why the file as it now is on disk cannot be played, or NULL
} MapSource;

// Takes over `file`, in place of any other, and tells the player of its warnings.
void source_set_file(MapSource *source, MapFile *file, Toasts *toasts);

// From now on the map is the text map at `path`.
void source_saved_as(MapSource *source, const char *path);

// Reads the file again for the caller, or sets `load_error` and returns NULL.
MapFile *source_load(MapSource *source);

void source_clear(MapSource *source);
