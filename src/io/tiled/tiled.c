// A Tiled map goes through these steps: files become elements (loading.h), elements become one
// model (model.h), and the model gives the art, the terrain and who stands on it (steps.h).
#include "tiptoe/io/tiled.h"

#include <string.h>

#include "report.h"
#include "text/syntax.h"

// The map's properties are the settings of a text map. Another game may have used the same names
// for something else, so a value that makes no sense is no error.
static void read_settings(Loading *loading, const TiledMap *tiled, Level *level)
{
    const Element *map = tiled->element;
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = setting_at(i);
        const char *value = properties_get(tiled->properties, map, setting->key);
        if (!value || !*value)
            continue;
        if (!setting->is_prose && (strcmp(value, "true") == 0 || strcmp(value, "false") == 0))
            value = strcmp(value, "true") == 0 ? "yes" : "no";
        g_autofree char *spaced = g_strdelimit(g_strdup(value), "\t\r\n", ' ');
        g_autofree char *line = text_printable(g_strstrip(spaced));
        Source source;
        // It is tried on a spare level, since a reader may fail when it has set half of it.
        g_autoptr(Level) spare = level_new(1, 1);
        if (source_open(&source, map->path, line, strlen(line), NULL) &&
            setting->read(&source, source.text, spare) &&
            setting->read(&source, source.text, level))
            continue;
        loading_warn(loading, map, "the property '%s' cannot be '%.40s', so it is ignored",
                     setting->key, line);
    }
}

static void force_layers(Loading *loading, TiledMap *map, const char *lines)
{
    g_auto(GStrv) list = g_strsplit(lines ? lines : "", "\n", -1);
    for (char **name = list; *name; name++) {
        if (tiled_force_layers(map, *name))
            continue;
        g_autofree char *layers = report_list_layers(map);
        loading_fail(loading, map->element->parent, IO_ERROR_FORMAT,
                     "there is no layer '%.80s' for --solid; its layers are: %s", *name, layers);
    }
}

static void make_level(Loading *loading, TiledMap *tiled, const MapChoice *choice, MapFile *map)
{
    map->level = level_new(tiled->scenery->width, tiled->scenery->height);
    read_settings(loading, tiled, map->level);
    art_add_layers(tiled);
    map->tiled = blocking_apply(loading, tiled, choice, &map->level->grid);
    map->note = report_describe(tiled, choice);
    links_apply(loading, tiled, map->level);
    spawning_apply(loading, tiled, choice ? choice->start : NO_TILE, map->level);
    if (tiled->scenery->layer_count > 0)
        map->scenery = g_steal_pointer(&tiled->scenery);
}

static bool read_with(const char *path, const char *solid_layers, const MapChoice *choice,
                      MapFile *map, GError **error)
{
    Loading *loading = loading_new(map);
    const Element *header = loading_peek(loading, path);
    if (header)
        tiled_header_read(loading, header, &(Scenery){0});
    Element *root = loading_open(loading, NULL, "map", path, NULL);
    if (root) {
        TiledMap tiled = tiled_map_read(loading, root);
        force_layers(loading, &tiled, solid_layers);
        if (loading_ok(loading))
            make_level(loading, &tiled, choice, map);
        tiled_map_free(&tiled);
    }
    return loading_finish(loading, error);
}

bool tiled_read(const char *path, const MapOptions *options, MapFile *map, GError **error)
{
    if (options->choice)
        return read_with(path, options->solid_layers, options->choice, map, error);
    g_autoptr(GError) problem = NULL;
    g_autoptr(MapChoice) saved = map_choice_load(options->save_folder, path, &problem);
    if (saved) {
        // The map may have changed so that the choice leaves no room, and must still open then.
        g_autoptr(MapFile) attempt = map_file_new(path);
        if (read_with(path, options->solid_layers, saved, attempt, &problem)) {
            MapFile unread = *map;
            *map = *attempt;
            *attempt = unread;
            return true;
        }
    }
    if (problem)
        g_ptr_array_add(map->warnings,
                        g_strdup_printf("the walls that you chose for this map are not used: %s",
                                        problem->message));
    return read_with(path, options->solid_layers, NULL, map, error);
}
