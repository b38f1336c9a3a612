#include "replay_finder.h"

#include "catalogue.h"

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
