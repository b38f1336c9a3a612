// What the player has said about one Tiled map: which layers and tiles block, and where the hero
// starts. It is kept in the save folder, so the map's own files are never touched.
#pragma once

#include "tiptoe/io/files.h"
#include "tiptoe/nav/tile.h"

typedef enum ChoiceSubject { CHOICE_LAYER, CHOICE_TILE, CHOICE_SUBJECT_COUNT } ChoiceSubject;
typedef enum Chosen { CHOSEN_OPEN, CHOSEN_SOLID, NOT_CHOSEN } Chosen;

typedef struct MapChoice {
    GPtrArray *names[CHOICE_SUBJECT_COUNT][NOT_CHOSEN]; // of char *, for each Chosen
    Tile start;                                         // or NO_TILE
} MapChoice;

// It leaves everything to the map.
MapChoice *map_choice_new(void);
MapChoice *map_choice_copy(const MapChoice *choice);
void map_choice_free(MapChoice *choice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapChoice, map_choice_free)

// A layer goes by TiledLayerReport.name, and a tile by tiled_tile_name. `choice` may be NULL.
Chosen map_choice_get(const MapChoice *choice, ChoiceSubject subject, const char *name);
void map_choice_set(MapChoice *choice, ChoiceSubject subject, const char *name, Chosen chosen);

bool map_choice_is_empty(const MapChoice *choice);

// NULL if none was saved for the map, with an error only if there is something to tell the player.
// With a NULL folder nothing is read, and nothing is saved.
MapChoice *map_choice_load(const char *save_folder, const char *map_path, GError **error);

// Atomic. A newer version's file is left alone, which counts as a failure.
bool map_choice_save(const MapChoice *choice, const char *save_folder, const char *map_path,
                     GError **error);
