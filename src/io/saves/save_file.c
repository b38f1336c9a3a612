#include "save_file.h"

#include <glib/gstdio.h>

#include "source.h"

GKeyFile *save_file_new(void)
{
    GKeyFile *file = g_key_file_new();
    g_key_file_set_integer(file, "tiptoe", "format", SAVE_FORMAT);
    return file;
}

char *save_file_value(GKeyFile *file, const char *group, const char *name)
{
    char *value = g_key_file_get_value(file, group, name, NULL);
    return value ? g_strchomp(value) : NULL;
}

bool save_file_damaged(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, IO_ERROR, IO_ERROR_FORMAT, "is damaged (%s)", cause);
    return false;
}

GKeyFile *save_file_parse(const char *text, size_t length, GError **error)
{
    return save_file_parse_up_to(SAVE_FORMAT, text, length, error);
}

GKeyFile *save_file_parse_up_to(int newest, const char *text, size_t length, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    Span body = source_body(text, length);
    bool parsed =
        !span_is_empty(body) &&
        g_key_file_load_from_data(file, body.at, span_length(body), G_KEY_FILE_NONE, NULL);
    // The format comes first, and so is known even if a newer version's later lines make no sense.
    g_autofree char *stated = save_file_value(file, "tiptoe", "format");
    gint64 format = 0;
    if (stated)
        g_ascii_string_to_signed(stated, 10, 0, G_MAXINT64, &format, NULL);
    if (format > newest)
        g_set_error_literal(error, IO_ERROR, IO_ERROR_LIMIT,
                            "is from a newer version of Tiptoe, and has been left as it is");
    else if (!g_utf8_validate_len(text, length, NULL))
        save_file_damaged(error, "it is not UTF-8 text");
    else if (format < 1)
        save_file_damaged(error, "it should begin with the lines [tiptoe] and format=%d",
                          SAVE_FORMAT);
    else if (!parsed)
        save_file_damaged(error, "a line is not a [group], a name=value or a # comment");
    else
        return g_steal_pointer(&file);
    return NULL;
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
