#include "tiptoe/io/map_choice.h"

#include "saves/save_file.h"
#include "span.h"
#include "tiptoe/nav/grid.h"

#define GROUP "map"

static const char *const keys[CHOICE_SUBJECT_COUNT][NOT_CHOSEN] = {
    [CHOICE_LAYER] = {[CHOSEN_OPEN] = "open-layers", [CHOSEN_SOLID] = "solid-layers"},
    [CHOICE_TILE] = {[CHOSEN_OPEN] = "open-tiles", [CHOSEN_SOLID] = "solid-tiles"}};

#define FOR_EACH_LIST(subject, chosen)                                                             \
    for (ChoiceSubject subject = 0; (subject) < CHOICE_SUBJECT_COUNT; (subject)++)                 \
        for (Chosen chosen = 0; (chosen) < NOT_CHOSEN; (chosen)++)

MapChoice *map_choice_new(void)
{
    MapChoice *choice = g_new(MapChoice, 1);
    choice->start = NO_TILE;
    FOR_EACH_LIST(subject, chosen)
    {
        choice->names[subject][chosen] = g_ptr_array_new_with_free_func(g_free);
    }
    return choice;
}

MapChoice *map_choice_copy(const MapChoice *choice)
{
    MapChoice *copy = map_choice_new();
    copy->start = choice->start;
    FOR_EACH_LIST(subject, chosen)
    {
        const GPtrArray *names = choice->names[subject][chosen];
        for (guint i = 0; i < names->len; i++)
            g_ptr_array_add(copy->names[subject][chosen], g_strdup(names->pdata[i]));
    }
    return copy;
}

void map_choice_free(MapChoice *choice)
{
    if (!choice)
        return;
    FOR_EACH_LIST(subject, chosen)
    {
        g_ptr_array_unref(choice->names[subject][chosen]);
    }
    g_free(choice);
}

static Chosen find(const MapChoice *choice, ChoiceSubject subject, const char *name, guint *index)
{
    Chosen chosen = 0;
    while (chosen < NOT_CHOSEN && !g_ptr_array_find_with_equal_func(choice->names[subject][chosen],
                                                                    name, g_str_equal, index))
        chosen++;
    return chosen;
}

Chosen map_choice_get(const MapChoice *choice, ChoiceSubject subject, const char *name)
{
    return choice ? find(choice, subject, name, NULL) : NOT_CHOSEN;
}

void map_choice_set(MapChoice *choice, ChoiceSubject subject, const char *name, Chosen chosen)
{
    guint index = 0;
    Chosen before = find(choice, subject, name, &index);
    if (before != NOT_CHOSEN)
        g_ptr_array_remove_index(choice->names[subject][before], index);
    if (chosen != NOT_CHOSEN)
        g_ptr_array_add(choice->names[subject][chosen], g_strdup(name));
}

bool map_choice_is_empty(const MapChoice *choice)
{
    bool is_empty = tile_is_none(choice->start);
    FOR_EACH_LIST(subject, chosen)
    {
        is_empty &= choice->names[subject][chosen]->len == 0;
    }
    return is_empty;
}

// Named after a hash of the map's whole path, since many projects have a level1.tmx.
static char *choice_path(const char *save_folder, const char *map_path)
{
    g_autofree char *whole = g_canonicalize_filename(map_path, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    g_autofree char *name = g_strdup_printf("%.16s.ini", hash);
    return g_build_filename(save_folder, "tiled", name, NULL);
}

static bool read_choice(void *into, const char *text, size_t length, GError **error)
{
    MapChoice *choice = into;
    g_autoptr(GKeyFile) file = save_file_parse(text, length, error);
    if (!file)
        return false;
    FOR_EACH_LIST(subject, chosen)
    {
        g_auto(GStrv) names =
            g_key_file_get_string_list(file, GROUP, keys[subject][chosen], NULL, NULL);
        for (char **name = names; name && *name; name++)
            g_ptr_array_add(choice->names[subject][chosen], g_strdup(*name));
    }
    g_autofree char *start = save_file_value(file, GROUP, "start");
    if (!start)
        return true;
    Span rest = {start, start + strlen(start)};
    Tile *tile = &choice->start;
    return (span_take_pair(&rest, true, &tile->x, &tile->y) && MIN(tile->x, tile->y) >= 0 &&
            MAX(tile->x, tile->y) < GRID_MAX_SIDE) ||
           save_file_damaged(error, "its start is not a tile, such as 3,1");
}

MapChoice *map_choice_load(const char *save_folder, const char *map_path, GError **error)
{
    g_autofree char *path = save_folder ? choice_path(save_folder, map_path) : NULL;
    if (!path || !g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;
    g_autoptr(MapChoice) choice = map_choice_new();
    return save_file_read(path, read_choice, choice, error) ? g_steal_pointer(&choice) : NULL;
}

bool map_choice_save(const MapChoice *choice, const char *save_folder, const char *map_path,
                     GError **error)
{
    if (!save_folder)
        return true;
    g_autoptr(GError) problem = NULL;
    map_choice_free(map_choice_load(save_folder, map_path, &problem));
    if (problem && problem->code != IO_ERROR_FORMAT) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return false;
    }
    g_autoptr(GKeyFile) file = save_file_new();
    g_autofree char *whole = g_canonicalize_filename(map_path, NULL);
    g_autofree char *shown = text_printable(whole);
    g_key_file_set_string(file, GROUP, "path", shown);
    FOR_EACH_LIST(subject, chosen)
    {
        const GPtrArray *names = choice->names[subject][chosen];
        if (names->len > 0)
            g_key_file_set_string_list(file, GROUP, keys[subject][chosen],
                                       (const char *const *)names->pdata, names->len);
    }
    g_autofree char *start = g_strdup_printf("%d,%d", choice->start.x, choice->start.y);
    if (!tile_is_none(choice->start))
        g_key_file_set_value(file, GROUP, "start", start);
    g_autofree char *path = choice_path(save_folder, map_path);
    return save_file_write(file, path, error);
}
