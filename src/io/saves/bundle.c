#include "tiptoe/io/bundle.h"

#include <string.h>

#include "save_file.h"

enum { MOST_DATA_BYTES = 64 * MEGABYTE, MOST_TEXT_BYTES = 2 * MOST_DATA_BYTES, MOST_DEPTH = 8 };

static const char files_group[] = "files", end_group[] = "end";

typedef struct Export {
    GKeyFile *file;
    const char *save_folder;
    size_t room; // for more data, in bytes
} Export;

// Of every path and its data, as they are written.
static char *checksum_of(GKeyFile *file)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_auto(GStrv) keys = g_key_file_get_keys(file, files_group, NULL, NULL);
    for (char **key = keys; key && *key; key++) {
        g_autofree char *value = save_file_value(file, files_group, *key);
        g_autofree char *line = g_strdup_printf("%s=%s\n", *key, value ? value : "");
        g_checksum_update(checksum, (const guchar *)line, -1);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

static bool add_file(Export *export, const char *path, const char *inner, GError **error)
{
    size_t length = 0;
    g_autofree char *bytes = file_read(path, MOST_DATA_BYTES, &length, error);
    if (!bytes)
        return false;
    if (length > export->room) {
        g_set_error(error, IO_ERROR, IO_ERROR_LIMIT,
                    "%s: it holds more than the limit of %d MB; copy the folder itself",
                    export->save_folder, MOST_DATA_BYTES / MEGABYTE);
        return false;
    }
    export->room -= length;
    g_autofree char *key = g_uri_escape_string(inner, "/", FALSE);
    g_autofree char *data = g_base64_encode((const guchar *)bytes, length);
    g_key_file_set_value(export->file, files_group, key, data);
    return true;
}

// The files at the top of the save folder are settings, and stay behind.
static bool add_folder(Export *export, const char *inner, int depth, GError **error)
{
    g_autofree char *folder = g_build_filename(export->save_folder, inner, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    bool fine = listing != NULL;
    for (const char *name; fine && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *child = g_build_path("/", inner, name, NULL);
        if (name[0] == '.')
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && depth < MOST_DEPTH)
            fine = add_folder(export, child, depth + 1, error);
        else if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && depth > 0)
            fine = add_file(export, path, child, error);
    }
    return fine;
}

static bool holds(const char *path, GBytes *wanted)
{
    size_t length = 0;
    char *text = file_read(path, g_bytes_get_size(wanted), &length, NULL);
    g_autoptr(GBytes) found = text ? g_bytes_new_take(text, length) : NULL;
    return found && g_bytes_equal(found, wanted);
}

// `path`, or the first such as "name 2.txt" that is free. NULL if one of those holds `bytes`.
static char *free_path(const char *path, GBytes *bytes)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *suffix = strrchr(name, '.') ? strrchr(name, '.') : "";
    int stem_length = (int)(strlen(path) - strlen(suffix));
    g_autofree char *tried = g_strdup(path);
    for (int number = 2; g_file_test(tried, G_FILE_TEST_EXISTS); number++) {
        if (bytes && holds(tried, bytes))
            return NULL;
        g_free(tried);
        tried = g_strdup_printf("%.*s %d%s", stem_length, path, number, suffix);
    }
    return g_steal_pointer(&tried);
}

char *bundle_export(const char *save_folder, const char *into, GError **error)
{
    g_autoptr(GKeyFile) file = save_file_new();
    if (!add_folder(&(Export){file, save_folder, MOST_DATA_BYTES}, "", 0, error))
        return NULL;
    g_autofree char *checksum = checksum_of(file);
    g_key_file_set_value(file, end_group, "sha256", checksum);
    g_autofree char *wanted = g_build_filename(into, "tiptoe" BUNDLE_SUFFIX, NULL);
    g_autofree char *path = free_path(wanted, NULL);
    return save_file_write(file, path, error) ? g_steal_pointer(&path) : NULL;
}

// NULL unless it lies in a folder within the save folder. What Windows forbids in a name becomes _.
static char *path_of_key(const char *key)
{
    g_autofree char *decoded = g_uri_unescape_string(key, NULL);
    if (!decoded)
        return NULL;
    g_auto(GStrv) names = g_strsplit(decoded, "/", -1);
    for (char **name = names; *name; name++)
        if (**name == '\0' || **name == '.')
            return NULL;
    if (g_strv_length(names) < 2)
        return NULL;
    return g_strdelimit(g_utf8_make_valid(decoded, -1), "\\:*?\"<>|", '_');
}

GHashTable *bundle_parse(const char *text, size_t length, GError **error)
{
    g_autoptr(GKeyFile) file = save_file_parse(text, length, error);
    if (!file)
        return NULL;
    g_autofree char *stated = save_file_value(file, end_group, "sha256");
    g_autofree char *actual = checksum_of(file);
    if (g_strcmp0(stated, actual) != 0) {
        save_file_damaged(error, stated ? "its checksum is wrong" : "its end is missing");
        return NULL;
    }
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_auto(GStrv) keys = g_key_file_get_keys(file, files_group, NULL, NULL);
    for (char **key = keys; key && *key; key++) {
        char *path = path_of_key(*key);
        if (!path) {
            save_file_damaged(error, "it names a file outside the folders of saves");
            return NULL;
        }
        g_autofree char *data = save_file_value(file, files_group, *key);
        gsize size = 0;
        guchar *bytes = g_base64_decode(data ? data : "", &size);
        g_hash_table_insert(files, path, g_bytes_new_take(bytes, size));
    }
    return g_steal_pointer(&files);
}

int bundle_import(const char *save_folder, const char *path, GError **error)
{
    size_t length = 0;
    g_autofree char *text = file_read(path, MOST_TEXT_BYTES, &length, error);
    if (!text)
        return -1;
    g_autoptr(GHashTable) files = bundle_parse(text, length, error);
    if (!files) {
        g_prefix_error(error, "%s ", path);
        return -1;
    }
    int added = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, files);
    for (void *inner, *bytes; g_hash_table_iter_next(&each, &inner, &bytes);) {
        g_autofree char *wanted = g_build_filename(save_folder, inner, NULL);
        g_autofree char *target = free_path(wanted, bytes);
        if (!target)
            continue;
        g_autofree char *folder = g_path_get_dirname(target);
        g_mkdir_with_parents(folder, 0700);
        if (!file_write(target, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
            return -1;
        added++;
    }
    return added;
}
