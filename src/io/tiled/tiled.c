// A Tiled map goes through these steps: files become elements (loading.h), elements become one
// model (model.h), and the model gives the terrain (blocking.c), who stands on it (spawning.c) and
// the art (art.c).
#include "tiptoe/io/tiled.h"

#include <string.h>

#include "steps.h"
#include "text/syntax.h"

// The map's properties are the settings of a text map. Another game may have used the same names
// for something else, so a value that makes no sense is no error.
static void read_settings(Loading *loading, const Element *map, Level *level)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = setting_at(i);
        const char *value = element_property(map, setting->key);
        if (!value || !*value)
            continue;
        if (!setting->is_prose && (strcmp(value, "true") == 0 || strcmp(value, "false") == 0))
            value = strcmp(value, "true") == 0 ? "yes" : "no";
        g_autofree char *spaced = g_strdelimit(g_strdup(value), "\t\r\n", ' ');
        g_autofree char *line = text_printable(g_strstrip(spaced));
        Source source;
        Level before = *level;
        if (source_open(&source, map->path, line, strlen(line), NULL) &&
            setting->read(&source, source.text, level))
            continue;
        *level = before;
        loading_warn(loading, map, "the property '%s' cannot be '%.40s', so it is ignored",
                     setting->key, line);
    }
}

static void make_level(Loading *loading, TiledMap *tiled, const char *chosen_layer, MapFile *map)
{
    map->level = level_new(tiled->scenery->width, tiled->scenery->height);
    read_settings(loading, tiled->element, map->level);
    map->note = blocking_apply(loading, tiled, chosen_layer, &map->level->grid);
    spawning_apply(loading, tiled, map->level);
    map->scenery = art_take(tiled);
}

bool tiled_read(const char *path, const MapOptions *options, MapFile *map, GError **error)
{
    const char *chosen_layer = options ? options->solid_layer : NULL;
    Loading *loading = loading_new(map);
    const Element *header = loading_peek(loading, path);
    if (header)
        tiled_header_read(loading, header, &(Scenery){0});
    Element *root = loading_open(loading, NULL, "map", path, NULL);
    if (root) {
        TiledMap tiled = tiled_map_read(loading, root, chosen_layer);
        if (loading_ok(loading))
            make_level(loading, &tiled, chosen_layer, map);
        tiled_map_free(&tiled);
    }
    return loading_finish(loading, error);
}
