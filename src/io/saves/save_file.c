#include "save_file.h"

#include <glib/gstdio.h>

GKeyFile *save_file_new(void)
{
    GKeyFile *file = g_key_file_new();
    g_key_file_set_integer(file, "tiptoe", "format", SAVE_FORMAT);
    return file;
}

bool save_file_damaged(GError **error)
{
    g_set_error_literal(error, IO_ERROR, IO_ERROR_FORMAT, "is damaged");
    return false;
}

GKeyFile *save_file_parse(const char *text, size_t length, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    bool whole = length > 0 &&
                 g_key_file_load_from_data(file, text, length, G_KEY_FILE_NONE, NULL) &&
                 g_utf8_validate_len(text, length, NULL);
    // The format comes first, and so is known even if a newer version's later lines make no sense.
    gint64 format = g_key_file_get_int64(file, "tiptoe", "format", NULL);
    if (format > SAVE_FORMAT) {
        g_set_error_literal(error, IO_ERROR, IO_ERROR_LIMIT,
                            "is from a newer version of Tiptoe, and has been left as it is");
        return NULL;
    }
    if (!whole || format < 1) {
        save_file_damaged(error);
        return NULL;
    }
    return g_steal_pointer(&file);
}

// Returns the file's new name, which nothing else has, or NULL if it cannot be renamed.
static char *set_aside(const char *path)
{
    g_autofree char *aside = g_strconcat(path, ".damaged-XXXXXX", NULL);
    int reserved = g_mkstemp(aside);
    if (reserved < 0)
        return NULL;
    g_close(reserved, NULL);
    if (g_rename(path, aside) == 0)
        return g_path_get_basename(aside);
    g_remove(aside);
    return NULL;
}

bool save_file_read(const char *path, SaveReader *reader, void *into, GError **error)
{
    size_t length = 0;
    g_autofree char *text = file_read(path, SAVE_MAX_BYTES, &length, error);
    if (!text)
        return false;
    g_autoptr(GError) problem = NULL;
    if (reader(into, text, length, &problem))
        return true;
    g_autofree char *aside = problem->code == IO_ERROR_FORMAT ? set_aside(path) : NULL;
    g_set_error(error, IO_ERROR, problem->code, "%s %s%s%s", path, problem->message,
                aside ? ", and has been set aside as " : "", aside ? aside : "");
    return false;
}

bool save_file_write(GKeyFile *file, const char *path, GError **error)
{
    // If the folder cannot be made, the write fails and says why.
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gsize length = 0;
    g_autofree char *text = g_key_file_to_data(file, &length, NULL);
    return file_write(path, text, length, error);
}
