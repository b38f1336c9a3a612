#include "map_source.h"

#include "campaign/catalogue.h"
#include "platform/folders.h"
#include "tiptoe/io/map_choice.h"
#include "tiptoe/io/pack.h"

enum { WARNINGS_SHOWN = 2 };

static void set_path(MapSource *source, const char *path)
{
    char *absolute = *path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(source->path);
    source->path = absolute;
    source->shipped = absolute && path_is_shipped(absolute);
    source->campaign_level = absolute ? catalogue_campaign_index(absolute) : -1;
    g_free(source->progress_id);
    source->progress_id = source->shipped ? catalogue_level_id(absolute) : NULL;
}

static void watch_files(MapSource *source, char *const *paths, unsigned count)
{
    g_clear_pointer(&source->watch, file_watch_free);
    source->watch = file_watch_new(paths, source->path ? count : 0);
}

// The player knows where the map is, and whole paths would fill the window.
static char *without_folder(const char *message, const char *map_path)
{
    g_autofree char *folder = g_path_get_dirname(map_path);
    g_autofree char *prefix = g_strconcat(folder, G_DIR_SEPARATOR_S, NULL);
    g_autoptr(GString) words = g_string_new(message);
    if (!g_str_equal(folder, "."))
        g_string_replace(words, prefix, "", 0);
    return text_printable(words->str);
}

static void tell_warnings(const MapFile *file, Toasts *toasts)
{
    unsigned count = file->warnings->len;
    for (unsigned i = 0; i < MIN(count, WARNINGS_SHOWN); i++) {
        g_autofree char *words = without_folder(g_ptr_array_index(file->warnings, i), file->path);
        toasts_add(toasts, TOAST_NOTE, "%s", words);
    }
    if (count > WARNINGS_SHOWN)
        toasts_add(toasts, TOAST_NOTE, "\"tiptoe check\" lists all %u warnings", count);
}

void source_set_file(MapSource *source, MapFile *file, Toasts *toasts)
{
    map_file_free(source->file);
    source->file = file;
    set_path(source, file->path); // a changed copy of a shipped level is no longer that level
    watch_files(source, (char *const *)file->files->pdata, file->files->len);
    if (file->note && *file->level->hint && !source->shipped) // or it is shown in the hint's place
        toasts_add(toasts, TOAST_NOTE, "%s", file->note);
    tell_warnings(file, toasts);
}

void source_saved_as(MapSource *source, const char *path)
{
    set_path(source, path);
    source->in_pack = false;
    watch_files(source, &source->path, 1);
    g_clear_pointer(&source->load_error, g_free);
}

char *source_next_path(const MapSource *source)
{
    if (!source->in_pack)
        return source->campaign_level >= 0 ? catalogue_campaign_path(source->campaign_level + 1)
                                           : NULL;
    g_autofree char *folder = g_path_get_dirname(source->path);
    g_autoptr(GPtrArray) maps = pack_list_maps(folder);
    for (guint i = 1; i < maps->len; i++)
        if (g_str_equal(maps->pdata[i - 1], source->path))
            return g_strdup(maps->pdata[i]);
    return NULL;
}

void source_set_choice(MapSource *source, const MapChoice *choice)
{
    map_choice_free((MapChoice *)source->options.choice);
    source->options.choice = map_choice_copy(choice);
    source->has_new_choice = true;
}

char *source_shorten(const MapSource *source, const char *message)
{
    return without_folder(message, source->path);
}

MapFile *source_load(MapSource *source)
{
    g_autoptr(GError) error = NULL;
    MapFile *file = map_load(source->path, &source->options, &error);
    if (!file)
        source->load_error = without_folder(error->message, source->path);
    return file;
}

void source_clear(MapSource *source)
{
    map_file_free(source->file);
    file_watch_free(source->watch);
    ghost_free(source->ghost);
    level_free(source->tested);
    g_free(source->progress_id);
    g_free((char *)source->options.solid_layers);
    map_choice_free((MapChoice *)source->options.choice);
    g_free(source->load_error);
    g_free(source->path);
}
