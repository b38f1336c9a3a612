// Reads an orthogonal Tiled map, in TMX or JSON, with its tilesets, templates, images and project.
// docs/tiled.md has the rules that turn it into a level.
#pragma once

#include "tiptoe/io/map_choice.h"
#include "tiptoe/io/map_file.h"
#include "tiptoe/scenery/scenery.h"

typedef enum LayerBlocks { BLOCKS_NOTHING, BLOCKS_WHERE_MARKED, BLOCKS_EVERYWHERE } LayerBlocks;

typedef struct TiledLayerReport {
    char *name;           // printable, and numbered if an earlier layer has the same
    bool has_objects;     // otherwise tiles
    int count;            // of its tiles or objects
    LayerBlocks by_rules; // what it would do without the player's choice
    bool is_forced;       // by --solid, which no choice undoes
    bool is_guess;        // it probably should block, on a map that marks nothing
} TiledLayerReport;

// How a map came to block as it does.
typedef struct TiledReport {
    GArray *layers;     // of TiledLayerReport: those with tiles or objects, from the bottom up
    char *passed_over;  // a list of the layers that block nothing, or NULL
    bool marks_nothing; // the rules found no wall and no terrain
    MapChoice *choice;  // that was applied, or NULL
} TiledReport;

// Fills in a new MapFile. A map with no art at all gets no scenery. After a failure `map->files`
// still lists what was looked for.
bool tiled_read(const char *path, const MapOptions *options, MapFile *map, GError **error);
void tiled_report_free(TiledReport *report);

// What a MapChoice calls the tile in a cell. It stays the same when tilesets are added or
// reordered. Release with g_free.
char *tiled_tile_name(const Scenery *scenery, uint32_t cell);
