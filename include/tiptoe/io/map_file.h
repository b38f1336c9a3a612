// Loading a map of any format, and what is known of the files that it came from.
#pragma once

#include "tiptoe/io/files.h"
#include "tiptoe/sim/level.h"

struct MapChoice;
struct Scenery;
struct TiledReport;

// MAP_HELD is a level with no file of its own, such as that of a recording or a share code.
typedef enum MapFormat { MAP_TEXT, MAP_TILED, MAP_MOVING_AI, MAP_HELD } MapFormat;

// What the command line overrides. {0} changes nothing.
typedef struct MapOptions {
    bool has_hero;
    Algorithm hero;
    bool diagonal;            // true allows diagonal steps; false leaves it to the map
    const char *solid_layers; // the names of Tiled layers that block, one to a line, or NULL
    RulesVersion rules;       // an old recording's, or 0 for the current ones
    // Where the player's choices for Tiled maps are kept, or NULL to use none.
    const char *save_folder;
    const struct MapChoice *choice; // to try in place of the one that is kept, or NULL
} MapOptions;

// It owns all of its fields. To keep one beyond map_file_free, take it and leave NULL.
typedef struct MapFile {
    char *path;
    MapFormat format;
    Level *level;                // finished, and named after the file if the map gives no name
    struct Scenery *scenery;     // the map's own art, or NULL
    GPtrArray *warnings;         // of char *, freed by the array
    char *note;                  // a sentence on which rule decided what blocks, or NULL
    GPtrArray *files;            // of char *: `path`, then all else that was read or looked for
    char *text;                  // a text map as it was on disk; otherwise NULL
    struct TiledReport *tiled;   // NULL unless it is a Tiled map
    bool differs_from_recording; // an old one, for which replay_load_map has loaded it anyway
} MapFile;

// By the extension, in any letter case.
MapFormat map_format_of(const char *path);

// `options` may be NULL.
MapFile *map_load(const char *path, const MapOptions *options, GError **error);

// For a text map that has already been read from `path`.
MapFile *map_of_text(const char *path, const char *text, size_t length, GError **error);

// For a level with no file, which it takes over. Its path is "".
MapFile *map_of_level(Level *level, const MapOptions *options, GError **error);

// With no level yet, for a reader to fill in.
MapFile *map_file_new(const char *path);
void map_file_free(MapFile *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapFile, map_file_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_free)
