#include "folders.h"

#include <SDL.h>
#include <glib.h>
#include <glib/gstdio.h>

#include "host.h"
#include "tiptoe/io/files.h"

char *data_path(const char *name)
{
    char *executable_folder = SDL_GetBasePath();
    g_autofree char *path = g_build_filename(executable_folder ? executable_folder : ".",
                                             host_way_to_data(), name, NULL);
    SDL_free(executable_folder);
    return g_canonicalize_filename(path, NULL);
}

// Compares the files themselves, since links give one file many names. Windows numbers none.
static bool same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_str_equal(a, b) ||
           (g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_ino != 0 &&
            first.st_ino == second.st_ino && first.st_dev == second.st_dev);
}

static bool is_in_data_folder(const char *path)
{
    g_autofree char *data = data_path("");
    g_autofree char *inner = g_canonicalize_filename(path, NULL);
    for (;;) {
        char *outer = g_path_get_dirname(inner);
        bool at_root = g_str_equal(outer, inner);
        g_free(inner);
        inner = outer;
        if (same_file(inner, data))
            return true;
        if (at_root)
            return false;
    }
}

static bool holds_copy(const char *folder, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *original_path = g_build_filename(folder, name, NULL);
    size_t length = 0;
    g_autofree char *original = file_read(original_path, FILE_MAX_BYTES, &length, NULL);
    g_autofree char *copy = original ? file_read(path, length, NULL, NULL) : NULL;
    return copy && g_str_equal(copy, original);
}

static bool is_copy_of_shipped_map(const char *path)
{
    g_autofree char *maps = data_path("maps");
    g_autoptr(GDir) listing = g_dir_open(maps, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(maps, name, NULL);
        if (holds_copy(folder, path))
            return true;
    }
    return holds_copy(maps, path);
}

bool path_is_shipped(const char *path)
{
    return is_in_data_folder(path) || is_copy_of_shipped_map(path);
}

char *save_folder(void)
{
    if (g_strcmp0(g_getenv("XDG_DATA_HOME"), "") == 0) // SDL would take it for the root folder
        g_unsetenv("XDG_DATA_HOME");
    char *found = SDL_GetPrefPath("", "tiptoe"), *folder = g_strdup(found);
    SDL_free(found);
    return folder;
}
