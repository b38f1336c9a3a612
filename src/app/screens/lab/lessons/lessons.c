#include "lessons.h"

#include "campaign/catalogue.h"
#include "platform/folders.h"
#include "tiptoe/io/lesson.h"

char *lesson_path(int index)
{
    g_autoptr(GPtrArray) paths = catalogue_lessons();
    return index >= 0 && index < (int)paths->len ? g_strdup(paths->pdata[index]) : NULL;
}

int lesson_of_path(const char *path)
{
    if (!path || !path_is_shipped(path))
        return -1;
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GPtrArray) paths = catalogue_lessons();
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *own = g_path_get_basename(paths->pdata[i]);
        if (g_str_equal(name, own))
            return (int)i;
    }
    return -1;
}

char *lesson_find(const char *name, GError **error)
{
    g_autoptr(GPtrArray) paths = catalogue_lessons();
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *stem = g_path_get_basename(paths->pdata[i]);
        stem[strcspn(stem, ".")] = '\0';
        g_auto(GStrv) parts = g_strsplit(stem, "-", 2);
        if (g_ascii_strcasecmp(name, stem) == 0 || g_str_equal(name, parts[0]) ||
            (parts[1] && g_ascii_strcasecmp(name, parts[1]) == 0))
            return g_strdup(paths->pdata[i]);
        g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", parts[1] ? parts[1] : stem);
    }
    if (!g_file_test(name, G_FILE_TEST_EXISTS)) {
        g_set_error(error, IO_ERROR, IO_ERROR_MISSING,
                    "there is no lesson '%s'; give a file, a number from 1 to %u, or one of %s",
                    name, paths->len, known->str);
        return NULL;
    }
    g_autoptr(Lesson) lesson = lesson_load(name, error);
    return lesson ? g_strdup(name) : NULL;
}
