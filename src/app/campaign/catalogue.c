#include "catalogue.h"

#include <string.h>

#include "own_maps.h"
#include "platform/folders.h"
#include "tiptoe/io/pack.h"

enum { UNWON_LEVELS_OPEN = 2 };

static GPtrArray *list_shipped(const char *name)
{
    g_autofree char *folder = data_path(name);
    return pack_list_maps(folder);
}

// From a name such as 07-the-marsh.txt, or -1.
static int index_in_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    bool is_numbered = g_ascii_isdigit(name[0]) && g_ascii_isdigit(name[1]) && name[2] == '-';
    return is_numbered ? 10 * (name[0] - '0') + name[1] - '0' - 1 : -1;
}

static GPtrArray *list_campaign(int first, int count)
{
    GPtrArray *paths = list_shipped("maps");
    for (guint i = paths->len; i-- > 0;) {
        int index = index_in_name(paths->pdata[i]);
        if (index < first || index >= first + count)
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

GPtrArray *catalogue_campaign(void)
{
    return list_campaign(0, CHAPTER_COUNT * CHAPTER_LENGTH);
}

GPtrArray *catalogue_chapter(int chapter)
{
    return list_campaign(chapter * CHAPTER_LENGTH, CHAPTER_LENGTH);
}

GPtrArray *catalogue_lessons(void)
{
    return list_shipped("maps/lessons");
}

GPtrArray *catalogue_extras(void)
{
    GPtrArray *paths = list_shipped("maps/extra");
    g_ptr_array_extend_and_steal(paths, list_shipped("maps/tiled"));
    return paths;
}

char *catalogue_level_id(const char *path)
{
    return g_path_get_basename(path);
}

int catalogue_campaign_index(const char *path)
{
    g_autofree char *id = catalogue_level_id(path);
    g_autofree char *name = g_build_filename("maps", id, NULL);
    g_autofree char *original = data_path(name);
    return g_file_test(original, G_FILE_TEST_EXISTS) && path_is_shipped(path) ? index_in_name(path)
                                                                              : -1;
}

char *catalogue_campaign_path(int index)
{
    g_autoptr(GPtrArray) rest = list_campaign(index, CHAPTER_COUNT * CHAPTER_LENGTH - index);
    return index >= 0 && rest->len > 0 ? g_strdup(rest->pdata[0]) : NULL;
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

int catalogue_next_to_win(const GPtrArray *levels, const Progress *progress)
{
    int count = (int)levels->len, first_unwon = count, after_furthest = 0;
    for (int i = 0; i < count; i++) {
        if (catalogue_standing(progress, levels->pdata[i]).won)
            after_furthest = i + 1;
        else
            first_unwon = MIN(first_unwon, i);
    }
    return after_furthest < count ? after_furthest : first_unwon;
}

static int count_won(const GPtrArray *levels, int count, const Progress *progress)
{
    int won = 0;
    for (int i = 0; i < count; i++)
        won += catalogue_standing(progress, levels->pdata[i]).won;
    return won;
}

bool catalogue_is_open(const GPtrArray *chapter, const Progress *progress, int index)
{
    return index - count_won(chapter, index, progress) < UNWON_LEVELS_OPEN ||
           catalogue_standing(progress, chapter->pdata[index]).won ||
           catalogue_standing(progress, chapter->pdata[index - 1]).won;
}

bool catalogue_chapter_is_open(int chapter, const Progress *progress)
{
    g_autoptr(GPtrArray) own = catalogue_chapter(chapter);
    g_autoptr(GPtrArray) before = catalogue_chapter(MAX(chapter - 1, 0));
    return chapter == 0 || count_won(own, (int)own->len, progress) > 0 ||
           2 * count_won(before, (int)before->len, progress) >= (int)before->len;
}

bool file_is_replay(const char *path)
{
    if (replay_is_at(path))
        return true;
    g_auto(Replay) replay = {0};
    return map_format_of(path) == MAP_TEXT && file_check(path, FILE_MAX_BYTES, NULL) &&
           replay_load(path, &replay, NULL) && (replay.log.count > 0 || replay.level_name);
}

MapFile *replay_find_map(const Replay *replay, const MapOptions *given, const char *current_map,
                         const char *profile_folder, GError **error)
{
    // A Tiled map lends its art to a recording that had other walls.
    bool is_tiled = current_map && replay->level_name && map_format_of(current_map) == MAP_TILED;
    MapFile *tiled = is_tiled ? replay_load_map(replay, current_map, given, NULL) : NULL;
    if (tiled)
        return tiled;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (current_map && !is_tiled)
        g_ptr_array_add(paths, g_strdup(current_map));
    if (replay->level_name) {
        g_ptr_array_extend_and_steal(paths, catalogue_campaign());
        g_ptr_array_extend_and_steal(paths, catalogue_extras());
    }
    if (replay->level_name && !replay->level && profile_folder) {
        g_autofree char *own = own_maps_folder(profile_folder);
        g_ptr_array_extend_and_steal(paths, pack_list_maps(own));
    }

    MapOptions options = replay_map_options(replay, given);
    bool needs_no_map = replay->level && !replay->level_name;
    for (unsigned i = 0; i < paths->len && !needs_no_map; i++) {
        g_autoptr(MapFile) map = map_load(g_ptr_array_index(paths, i), &options, NULL);
        if (map && replay_check_level(replay, map->level, NULL))
            return g_steal_pointer(&map);
    }
    if (replay->level)
        return replay_load_map(replay, NULL, given, error);
    g_set_error(error, IO_ERROR, IO_ERROR_MISSING,
                "%s is for another map (%s), which it does not hold: open that map first",
                replay->file, replay->level_name ? replay->level_name : "it does not say which");
    return NULL;
}
