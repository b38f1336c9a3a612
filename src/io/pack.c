#include "tiptoe/io/pack.h"

#include <string.h>

#include "source.h"
#include "text/layout.h"
#include "text/syntax.h"

enum { HEAD_BYTES = 32 * 1024 };

// A README has few lines of nothing but symbols, and a map with a slip in it has few others.
static bool is_mostly_symbols(Span text)
{
    text.end = text_map_steps(text).at;
    g_auto(GridLayout) layout = {0};
    layout_init(&layout, text);
    int lead = 0;
    for (int y = 0; y < (int)layout.rows->len; y++) {
        Span cells = layout_cells(&layout, layout_row(&layout, y)->line);
        bool is_known = true;
        for (int x = 0; x < layout_row(&layout, y)->width; x++) {
            Span cell = layout_take_cell(&layout, &cells);
            is_known &= span_is_empty(cell) ||
                        legend_symbol(&layout.legend, *cell.at).kind != SYMBOL_UNKNOWN;
        }
        lead += is_known ? 1 : -1;
    }
    return lead > 0;
}

// By its extension and its first lines. It may still be faulty.
static bool file_looks_like_map(const char *path)
{
    MapFormat format = map_format_of(path);
    const char *extension = strrchr(path, '.');
    if (format == MAP_TEXT && g_ascii_strcasecmp(extension ? extension : "", ".txt") != 0)
        return false;
    g_autoptr(GString) head = file_read_head(path, HEAD_BYTES);
    if (!head)
        return false;
    if (format == MAP_TILED)
        return strstr(head->str, "<map") || strstr(head->str, "\"layers\"");
    if (format == MAP_MOVING_AI)
        return strstr(head->str, "height") && strstr(head->str, "width");
    return is_mostly_symbols(source_body(head->str, head->len));
}

static char *sort_key(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folded = g_utf8_casefold(name, -1);
    return g_utf8_collate_key_for_filename(folded, -1);
}

static int compare_paths(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    g_autofree char *first_key = sort_key(first);
    g_autofree char *second_key = sort_key(second);
    int order = strcmp(first_key, second_key);
    return order ? order : strcmp(first, second);
}

static GPtrArray *list(const char *folder, bool (*is_wanted)(const char *path))
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name != '.' && is_wanted(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort_with_data(paths, compare_paths, NULL);
    return paths;
}

GPtrArray *pack_list_maps(const char *folder)
{
    return list(folder, file_looks_like_map);
}

static bool holds_a_map(const char *path)
{
    g_autoptr(GPtrArray) maps = pack_list_maps(path);
    return maps->len > 0;
}

GPtrArray *pack_list_packs(const char *folder)
{
    return list(folder, holds_a_map);
}
