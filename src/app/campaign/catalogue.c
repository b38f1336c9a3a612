#include "catalogue.h"

#include <string.h>

#include "platform/folders.h"

enum { UNWON_LEVELS_OPEN = 2 };

static int compare_paths(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// Appends the folder's files that have one of `endings`, in order, but for hidden ones.
static void add_files(GPtrArray *paths, const char *folder, const char *const *endings)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        const char *dot = strrchr(name, '.');
        g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
        if (*name != '.' && g_strv_contains(endings, ending))
            g_ptr_array_add(found, g_canonicalize_filename(name, folder));
    }
    g_ptr_array_sort_with_data(found, compare_paths, NULL);
    g_ptr_array_extend_and_steal(paths, found);
}

static GPtrArray *add_shipped(GPtrArray *paths, const char *name, const char *ending)
{
    g_autofree char *folder = data_path(name);
    add_files(paths, folder, (const char *[]){ending, NULL});
    return paths;
}

GPtrArray *catalogue_campaign(void)
{
    return add_shipped(g_ptr_array_new_with_free_func(g_free), "maps", ".txt");
}

GPtrArray *catalogue_lessons(void)
{
    return add_shipped(g_ptr_array_new_with_free_func(g_free), "maps/lessons", ".txt");
}

GPtrArray *catalogue_extras(void)
{
    GPtrArray *paths = add_shipped(g_ptr_array_new_with_free_func(g_free), "maps/extra", ".txt");
    return add_shipped(paths, "maps/tiled", ".tmx");
}

GPtrArray *catalogue_own_maps(const char *profile_folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder =
        profile_folder ? g_canonicalize_filename("maps", profile_folder) : NULL;
    if (folder)
        add_files(paths, folder, (const char *[]){".txt", ".tmx", ".tmj", ".json", ".map", NULL});
    return paths;
}

char *catalogue_level_id(const char *path)
{
    return g_path_get_basename(path);
}

int catalogue_campaign_index(const char *path)
{
    if (!path_is_shipped(path))
        return -1;
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    g_autofree char *id = catalogue_level_id(path);
    for (unsigned i = 0; i < campaign->len; i++) {
        g_autofree char *other = catalogue_level_id(campaign->pdata[i]);
        if (g_str_equal(id, other))
            return (int)i;
    }
    return -1;
}

char *catalogue_campaign_path(int index)
{
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    return index >= 0 && index < (int)campaign->len ? g_strdup(campaign->pdata[index]) : NULL;
}

char *catalogue_solution_path(const char *level_path)
{
    g_autofree char *id = catalogue_level_id(level_path);
    g_autofree char *name = g_strdup_printf("solutions/%.*s.replay", (int)strcspn(id, "."), id);
    return data_path(name);
}

Standing catalogue_standing(const Progress *progress, const char *path)
{
    g_autofree char *id = catalogue_level_id(path);
    return progress_standing(progress, id);
}

int catalogue_next_to_win(const GPtrArray *campaign, const Progress *progress)
{
    unsigned index = 0;
    while (index < campaign->len && catalogue_standing(progress, campaign->pdata[index]).won)
        index++;
    return (int)index;
}

bool catalogue_is_open(const GPtrArray *campaign, const Progress *progress, int index)
{
    int unwon_before = 0;
    for (int i = 0; i < index; i++)
        unwon_before += !catalogue_standing(progress, campaign->pdata[i]).won;
    return unwon_before < UNWON_LEVELS_OPEN ||
           catalogue_standing(progress, campaign->pdata[index]).won;
}

Tally catalogue_tally(const GPtrArray *campaign, const Progress *progress)
{
    Tally tally = {.levels = (int)campaign->len};
    for (unsigned i = 0; i < campaign->len; i++) {
        Standing standing = catalogue_standing(progress, campaign->pdata[i]);
        tally.won += standing.won;
        tally.ticks += standing.ticks;
        for (int medal = 0; medal < MEDAL_COUNT; medal++) {
            tally.of_kind[medal] += standing.medals[medal];
            tally.medals += standing.medals[medal];
        }
    }
    return tally;
}

bool file_is_replay(const char *path)
{
    if (map_format_of(path) != MAP_TEXT || !file_check(path, FILE_MAX_BYTES, NULL))
        return false;
    g_auto(Replay) replay = {0};
    return g_str_has_suffix(path, ".replay") ||
           (replay_load(path, &replay, NULL) && (replay.log.count > 0 || replay.level_name));
}

MapFile *replay_find_map(const Replay *replay, const MapOptions *given, const char *current_map,
                         const char *profile_folder, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (current_map)
        g_ptr_array_add(paths, g_strdup(current_map));
    if (replay->level_name) {
        g_ptr_array_extend_and_steal(paths, catalogue_campaign());
        g_ptr_array_extend_and_steal(paths, catalogue_extras());
        g_ptr_array_extend_and_steal(paths, catalogue_own_maps(profile_folder));
    }

    MapOptions options = replay_map_options(replay, given);
    for (unsigned i = 0; i < paths->len; i++) {
        g_autoptr(MapFile) map = map_load(g_ptr_array_index(paths, i), &options, NULL);
        if (map && replay_check_level(replay, map->level, NULL))
            return g_steal_pointer(&map);
    }
    g_set_error(error, IO_ERROR, IO_ERROR_MISSING,
                "%s is for another map (%s): open that one first, then drop the replay again",
                replay->file, replay->level_name ? replay->level_name : "it does not say which");
    return NULL;
}
