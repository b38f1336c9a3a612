#include "tiptoe/io/map_file.h"

#include <string.h>

#include "foreign_file.h"
#include "text/syntax.h"
#include "tiptoe/io/moving_ai.h"
#include "tiptoe/io/tiled.h"
#include "tiptoe/scenery/scenery.h"

MapFormat map_format_of(const char *path)
{
    static const struct {
        const char *extension;
        MapFormat format;
    } formats[] = {{".tmx", MAP_TILED},
                   {".tmj", MAP_TILED},
                   {".json", MAP_TILED},
                   {".xml", MAP_TILED},
                   {".map", MAP_MOVING_AI}};

    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strcasecmp(extension, formats[i].extension) == 0)
            return formats[i].format;
    return MAP_TEXT;
}

MapFile *map_file_new(const char *path)
{
    MapFile *map = g_new0(MapFile, 1);
    map->path = g_strdup(path);
    map->format = map_format_of(path);
    map->warnings = g_ptr_array_new_with_free_func(g_free);
    map->files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(map->files, g_strdup(path));
    return map;
}

void map_file_free(MapFile *map)
{
    if (!map)
        return;
    g_clear_pointer(&map->level, level_free);
    g_clear_pointer(&map->scenery, scenery_free);
    g_clear_pointer(&map->warnings, g_ptr_array_unref);
    g_clear_pointer(&map->files, g_ptr_array_unref);
    g_free(map->path);
    g_free(map->note);
    tiled_report_free(map->tiled);
    g_free(map->text);
    g_free(map);
}

static Level *parse(const MapFile *map, const char *text, size_t length, GError **error)
{
    if (map->format == MAP_MOVING_AI)
        return moving_ai_parse(map->path, text, length, error);
    Source source;
    if (!source_open(&source, map->path, text, length, error))
        return NULL;
    source.warnings = map->warnings;
    return text_map_read(&source, source.text);
}

// A file that is longer than the largest grid, with a space after each cell, is most likely past a
// limit. Its first part shows that, and spares the memory for the rest.
static bool check_head(const MapFile *map, GError **error)
{
    size_t length = 36 * (size_t)MEGABYTE;
    g_autoptr(GString) head =
        file_check(map->path, length, NULL) ? NULL : file_read_head(map->path, length);
    if (!head)
        return true;
    const char *cut = strrchr(head->str, '\n');
    g_autoptr(GError) cause = NULL;
    g_autoptr(Level) level =
        parse(map, head->str, cut ? (size_t)(cut - head->str) : length, &cause);
    g_ptr_array_set_size(map->warnings, 0);
    if (level || cause->code != IO_ERROR_LIMIT)
        return true;
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

static bool read_level(MapFile *map, const MapOptions *options, GError **error)
{
    if (map->format == MAP_TILED)
        return tiled_read(map->path, options, map, error);

    if (!check_head(map, error))
        return false;
    size_t length = 0;
    g_autofree char *text = file_read(map->path, FILE_MAX_BYTES, &length, error);
    if (!text)
        return false;
    map->level = parse(map, text, length, error);
    if (map->format == MAP_TEXT)
        map->text = g_steal_pointer(&text);
    if (options->solid_layers)
        g_ptr_array_add(
            map->warnings,
            g_strdup_printf("%s: --solid does nothing here; only Tiled maps have layers",
                            map->path));
    return map->level != NULL;
}

static void name_after_file(MapFile *map)
{
    g_autofree char *file = g_path_get_basename(map->path);
    char *extension = strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    g_autofree char *name = text_printable(file);
    level_set_name(map->level, name);
}

static bool apply_options(MapFile *map, const MapOptions *options, GError **error)
{
    Level *level = map->level;
    if (options->has_hero)
        level->hero = options->hero;
    RulesVersion rules = options->rules ? options->rules : RULES_CURRENT;
    if ((!options->diagonal || level->diagonal) && rules == level->rules)
        return true;

    level->diagonal |= options->diagonal;
    level->rules = rules;
    LevelProblem problem;
    if (level_finish(level, &problem)) // the patrols' roads may now run otherwise
        return true;
    g_set_error(error, IO_ERROR, IO_ERROR_FORMAT, "%s: with %s, %s", map->path,
                options->diagonal ? "diagonal steps" : "the recording's rules", problem.text);
    return false;
}

MapFile *map_load(const char *path, const MapOptions *options, GError **error)
{
    static const MapOptions as_written = {0};
    if (!options)
        options = &as_written;
    MapFile *map = map_file_new(path);
    if (!read_level(map, options, error) || !apply_options(map, options, error)) {
        foreign_file_explain(path, error);
        map_file_free(map);
        return NULL;
    }
    if (map->level->name[0] == '\0')
        name_after_file(map);
    return map;
}

MapFile *map_of_text(const char *path, const char *text, size_t length, GError **error)
{
    MapFile *map = map_file_new(path);
    map->level = parse(map, text, length, error);
    if (!map->level)
        g_clear_pointer(&map, map_file_free);
    else if (map->level->name[0] == '\0')
        name_after_file(map);
    return map;
}

MapFile *map_of_level(Level *level, const MapOptions *options, GError **error)
{
    MapFile *map = map_file_new("");
    map->format = MAP_HELD;
    map->level = level;
    if (!apply_options(map, options, error))
        g_clear_pointer(&map, map_file_free);
    return map;
}
