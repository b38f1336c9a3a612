#include "tiptoe/io/progress.h"

#include <string.h>

#include "save_file.h"

// Format 2 adds the medal for treasure.
enum { WIN_FORMAT = 2 };

static const char group[] = "win";
static const char *const medal_names[MEDAL_COUNT] = {"unseen", "par", "no-rewind", "treasure"};

typedef struct Record {
    Standing standing;
    char *replay;
    bool unsaved;
} Record;

struct Progress {
    char *folder;        // of the .win files, or NULL
    GHashTable *records; // by level
    GHashTable *seen;    // names of files already read, which never change
};

static void record_free(void *record)
{
    g_free(((Record *)record)->replay);
    g_free(record);
}

Progress *progress_new(const char *folder)
{
    Progress *progress = g_new0(Progress, 1);
    progress->folder = folder ? g_build_filename(folder, "progress", NULL) : NULL;
    progress->records = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, record_free);
    progress->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return progress;
}

void progress_free(Progress *progress)
{
    if (!progress)
        return;
    g_hash_table_unref(progress->records);
    g_hash_table_unref(progress->seen);
    g_free(progress->folder);
    g_free(progress);
}

Standing progress_standing(const Progress *progress, const char *level)
{
    const Record *record = g_hash_table_lookup(progress->records, level);
    return record ? record->standing : (Standing){0};
}

const char *progress_replay(const Progress *progress, const char *level)
{
    const Record *record = g_hash_table_lookup(progress->records, level);
    return record ? record->replay : NULL;
}

// Keeps every medal and the quicker time, so the order of merging does not matter. Returns the
// record if it has gained anything.
static Record *merge(Progress *progress, const char *level, Standing win, const char *replay)
{
    Record *record = g_hash_table_lookup(progress->records, level);
    if (!record) {
        record = g_new0(Record, 1);
        g_hash_table_insert(progress->records, g_strdup(level), record);
    }
    Standing *best = &record->standing;
    bool gained = !best->won || win.ticks < best->ticks;
    if (gained) {
        best->won = true;
        best->ticks = win.ticks;
        g_free(record->replay);
        record->replay = g_strdup(replay);
    }
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        gained |= win.medals[medal] && !best->medals[medal];
        best->medals[medal] |= win.medals[medal];
    }
    return gained ? record : NULL;
}

// The checksum covers the raw values, so damage is found before they are parsed.
static char *checksum_of(GKeyFile *file)
{
    static const char *const keys[] = {"level",     "ticks",  "unseen",  "par",
                                       "no-rewind", "replay", "treasure"};
    bool is_format_1 = g_key_file_get_integer(file, "tiptoe", "format", NULL) == 1;
    g_autoptr(GString) values = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(keys) - is_format_1; i++) {
        g_autofree char *value = g_key_file_get_value(file, group, keys[i], NULL);
        g_string_append_printf(values, "%s\n", value ? value : "");
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, values->str, -1);
}

bool progress_parse(Progress *progress, const char *text, size_t length, GError **error)
{
    g_autoptr(GKeyFile) file = save_file_parse_up_to(WIN_FORMAT, text, length, error);
    if (!file)
        return false;
    g_autofree char *stated = g_key_file_get_value(file, group, "sha256", NULL);
    g_autofree char *actual = checksum_of(file);
    if (g_strcmp0(stated, actual) != 0)
        return save_file_damaged(error, "its checksum is wrong");

    g_autofree char *level = g_key_file_get_string(file, group, "level", NULL);
    g_autofree char *replay = g_key_file_get_string(file, group, "replay", NULL);
    Standing win = {.ticks = g_key_file_get_integer(file, group, "ticks", NULL)};
    if (!level || !replay || win.ticks <= 0)
        return save_file_damaged(error, "it lacks a level, a time or a replay");
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        win.medals[medal] = g_key_file_get_boolean(file, group, medal_names[medal], NULL);
    merge(progress, level, win, replay);
    return true;
}

static bool read_win(void *progress, const char *text, size_t length, GError **error)
{
    return progress_parse(progress, text, length, error);
}

void progress_refresh(Progress *progress, GError **error)
{
    if (!progress->folder || !g_file_test(progress->folder, G_FILE_TEST_EXISTS))
        return;
    g_autoptr(GDir) folder = g_dir_open(progress->folder, 0, error);
    int failures = 0;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".win") || !g_hash_table_add(progress->seen, g_strdup(name)))
            continue;
        g_autofree char *path = g_build_filename(progress->folder, name, NULL);
        failures += !save_file_read(path, read_win, progress, failures == 0 ? error : NULL);
    }
    if (failures > 1)
        g_prefix_error(error, "%d saved wins could not be read; for one, ", failures);
}

static bool save_record(const char *folder, const char *level, const Record *record, GError **error)
{
    g_autoptr(GKeyFile) file = save_file_new();
    g_key_file_set_integer(file, "tiptoe", "format", WIN_FORMAT);
    g_key_file_set_string(file, group, "level", level);
    g_key_file_set_integer(file, group, "ticks", record->standing.ticks);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        g_key_file_set_boolean(file, group, medal_names[medal], record->standing.medals[medal]);
    g_key_file_set_string(file, group, "replay", record->replay);
    g_autofree char *checksum = checksum_of(file);
    g_key_file_set_value(file, group, "sha256", checksum);

    // The name has a random part, so that it never replaces a damaged copy of the same win.
    g_autofree char *name = g_strdup_printf("%.16s-%08x.win", checksum, g_random_int());
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return save_file_write(file, path, error);
}

bool progress_save(Progress *progress, GError **error)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, progress->records);
    for (void *level, *value; progress->folder && g_hash_table_iter_next(&each, &level, &value);) {
        Record *record = value;
        if (record->unsaved && !save_record(progress->folder, level, record, error))
            return false;
        record->unsaved = false;
    }
    return true;
}

bool progress_add(Progress *progress, const char *level, Standing win, const char *replay,
                  GError **error)
{
    Record *improved = merge(progress, level, win, replay);
    if (improved)
        improved->unsaved = true;
    return progress_save(progress, error);
}
