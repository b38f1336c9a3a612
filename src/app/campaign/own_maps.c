#include "own_maps.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { LONGEST_STEM = 48 };

char *own_maps_folder(const char *profile_folder)
{
    return g_canonicalize_filename("maps", profile_folder);
}

char *deleted_maps_folder(const char *profile_folder)
{
    return g_canonicalize_filename("deleted", profile_folder);
}

// Windows gives these names to devices, whatever follows the dot.
static bool is_reserved(const char *stem)
{
    static const char *const names[] = {"con", "prn", "aux", "nul", NULL};
    bool is_port = (g_str_has_prefix(stem, "com") || g_str_has_prefix(stem, "lpt")) &&
                   g_ascii_isdigit(stem[3]) && stem[4] == '\0';
    return is_port || g_strv_contains(names, stem);
}

char *path_for_title(const char *folder, const char *title, const char *extension)
{
    g_auto(GStrv) words = g_str_tokenize_and_fold(title, NULL, NULL);
    g_autofree char *joined = g_strjoinv("-", words);
    g_autofree char *stem =
        g_utf8_substring(joined, 0, MIN(g_utf8_strlen(joined, -1), LONGEST_STEM));
    const char *ending = *stem == '\0' ? "map" : is_reserved(stem) ? "-map" : "";
    g_autofree char *name = g_strconcat(stem, ending, extension, NULL);
    return g_build_filename(folder, name, NULL);
}

static char *numbered_if_taken(const char *wanted, size_t stem_length)
{
    char *path = g_strdup(wanted);
    for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); copy++) {
        g_free(path);
        path = g_strdup_printf("%.*s-%d%s", (int)stem_length, wanted, copy, wanted + stem_length);
    }
    return path;
}

char *unused_path(const char *folder, const char *title, const char *extension)
{
    g_autofree char *wanted = path_for_title(folder, title, extension);
    return numbered_if_taken(wanted, strlen(wanted) - strlen(extension));
}

// If the folder cannot be made, the write fails and says why.
bool write_in_folder(const char *path, const char *text, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    return file_write(path, text, strlen(text), error);
}

bool move_file(const char *path, const char *target, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_mkdir_with_parents(folder, 0777);
    if (g_rename(path, target) == 0)
        return true;
    g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s: cannot move it to %s: %s", path, target,
                g_strerror(errno));
    return false;
}

char *move_into_folder(const char *path, const char *folder, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *wanted = g_build_filename(folder, name, NULL);
    const char *extension = strrchr(name, '.');
    g_autofree char *target =
        numbered_if_taken(wanted, strlen(wanted) - (extension ? strlen(extension) : 0));
    return move_file(path, target, error) ? g_steal_pointer(&target) : NULL;
}
