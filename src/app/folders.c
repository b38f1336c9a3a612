#include "folders.h"

#include <SDL.h>
#include <glib.h>
#include <glib/gstdio.h>

char *data_path(const char *name)
{
    char *executable_folder = SDL_GetBasePath();
    g_autofree char *path = g_build_filename(executable_folder ? executable_folder : ".", "..",
                                             "share", "tiptoe", name, NULL);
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

bool path_is_shipped(const char *path)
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
