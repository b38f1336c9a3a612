#include "map_writing.h"

#include <glib/gstdio.h>
#include <string.h>

#include "support/remove_tree.h"

int enter_new_folder(void **state)
{
    *state = g_dir_make_tmp("tiptoe-tiled-XXXXXX", NULL);
    return *state ? g_chdir(*state) : -1;
}

int remove_folder(void **state)
{
    int status = g_chdir("..");
    remove_tree(*state);
    g_free(*state);
    return status;
}

void write_text(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, quoted, -1, NULL));
}

static MapFile *try_to_load(const char *text, GError **error)
{
    const char *path = *text == '{' ? "map.tmj" : "map.tmx";
    write_text(path, text);
    return map_load(path, NULL, error);
}

MapFile *load(const char *text)
{
    g_autoptr(GError) error = NULL;
    MapFile *map = try_to_load(text, &error);
    assert_string_equal(error ? error->message : "", "");
    return map;
}

void assert_grid(const MapFile *map, const char *expected)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < map->level->grid.height; y++) {
        if (y > 0)
            g_string_append_c(rows, '/');
        for (int x = 0; x < map->level->grid.width; x++)
            g_string_append_c(rows, level_symbol_at(map->level, (Tile){x, y}));
    }
    // Where a test does not say where the hero starts, it does not mind.
    if (!strchr(expected, HERO_SYMBOL))
        g_strdelimit(rows->str, "H", '.');
    assert_string_equal(rows->str, expected);
}

void assert_loads_as(const char *text, const char *expected)
{
    g_autoptr(MapFile) map = load(text);
    assert_grid(map, expected);
}

void assert_holds(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("\"%s\" lacks \"%s\"", text, words);
}

void assert_refused(const char *text, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MapFile) map = try_to_load(text, &error);
    assert_holds(map ? "(it loaded)" : error->message, words);
}

void assert_warns(const MapFile *map, const char *words)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < map->warnings->len; i++)
        g_string_append_printf(all, "%s\n", (char *)map->warnings->pdata[i]);
    assert_holds(all->str, words);
}
