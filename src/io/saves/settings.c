#include "tiptoe/io/settings.h"

#include <stddef.h>
#include <string.h>

#include "save_file.h"
#include "source.h"

static const char group[] = "settings", keys_group[] = "keys";

static const struct {
    const char *name;
    size_t offset;
} switches[] = {
    {"muted", offsetof(Settings, muted)},
    {"full-screen", offsetof(Settings, full_screen)},
    {"foresight", offsetof(Settings, foresight)},
    {"capture-warning", offsetof(Settings, capture_warning)},
    {"reduced-motion", offsetof(Settings, reduced_motion)},
};

Settings settings_default(void)
{
    return (Settings){.volume = 70,
                      .music_volume = 70,
                      .speed = 100,
                      .text_size = 100,
                      .foresight = true,
                      .capture_warning = true};
}

static int binding_index(const Settings *settings, const char *action)
{
    int index = 0;
    while (index < settings->binding_count && strcmp(settings->bindings[index].action, action) != 0)
        index++;
    return index;
}

const char *settings_key(const Settings *settings, const char *action)
{
    int index = binding_index(settings, action);
    return index < settings->binding_count ? settings->bindings[index].key : NULL;
}

void settings_bind(Settings *settings, const char *action, const char *key)
{
    int index = binding_index(settings, action);
    if (index == SETTINGS_MAX_BINDINGS || strlen(action) >= BINDING_NAME_SIZE ||
        strlen(key) >= BINDING_NAME_SIZE)
        return;
    settings->binding_count = MAX(settings->binding_count, index + 1);
    g_strlcpy(settings->bindings[index].action, action, BINDING_NAME_SIZE);
    g_strlcpy(settings->bindings[index].key, key, BINDING_NAME_SIZE);
}

// These two leave the value alone if the file has none, and fail if it has a senseless one.
static bool read_number(GKeyFile *file, const char *name, int least, int most, int *value,
                        GError **error)
{
    g_autofree char *word = save_file_value(file, group, name);
    gint64 number = *value;
    if (word && !g_ascii_string_to_signed(word, 10, G_MININT64, G_MAXINT64, &number, NULL))
        return save_file_damaged(error, "%s should be a whole number", name);
    *value = (int)CLAMP(number, least, most);
    return true;
}

static bool read_switch(GKeyFile *file, const char *name, bool *value, GError **error)
{
    g_autofree char *text = save_file_value(file, group, name);
    if (!text)
        return true;
    Span word = {text, text + strlen(text)};
    *value = span_is(word, "true") || span_is(word, "1");
    return *value || span_is(word, "false") || span_is(word, "0") ||
           save_file_damaged(error, "%s should be true or false", name);
}

static void read_bindings(GKeyFile *file, Settings *settings)
{
    g_auto(GStrv) actions = g_key_file_get_keys(file, keys_group, NULL, NULL);
    for (char **action = actions; action && *action; action++) {
        g_autofree char *key = save_file_value(file, keys_group, *action);
        if (key)
            settings_bind(settings, *action, key);
    }
}

static bool parse_settings(void *into, const char *text, size_t length, GError **error)
{
    g_autoptr(GKeyFile) file = save_file_parse(text, length, error);
    if (!file)
        return false;
    Settings settings = settings_default();
    if (!read_number(file, "volume", 0, 100, &settings.volume, error) ||
        !read_number(file, "music-volume", 0, 100, &settings.music_volume, error) ||
        !read_number(file, "text-size", 100, SETTINGS_MAX_TEXT_SIZE, &settings.text_size, error) ||
        !read_number(file, "speed", SETTINGS_MIN_SPEED, SETTINGS_MAX_SPEED, &settings.speed, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        bool *value = G_STRUCT_MEMBER_P(&settings, switches[i].offset);
        if (!read_switch(file, switches[i].name, value, error))
            return false;
    }
    read_bindings(file, &settings);
    *(Settings *)into = settings;
    return true;
}

static char *settings_path(const char *folder)
{
    return g_build_filename(folder, "settings.ini", NULL);
}

Settings settings_load(const char *folder, GError **error)
{
    Settings settings = settings_default();
    g_autofree char *path = folder ? settings_path(folder) : NULL;
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        save_file_read(path, parse_settings, &settings, error);
    return settings;
}

static GKeyFile *key_file_of(const Settings *settings)
{
    GKeyFile *file = save_file_new();
    g_key_file_set_integer(file, group, "volume", settings->volume);
    g_key_file_set_integer(file, group, "music-volume", settings->music_volume);
    g_key_file_set_integer(file, group, "text-size", settings->text_size);
    g_key_file_set_integer(file, group, "speed", settings->speed);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_key_file_set_boolean(file, group, switches[i].name,
                               G_STRUCT_MEMBER(bool, settings, switches[i].offset));
    for (int i = 0; i < settings->binding_count; i++)
        g_key_file_set_value(file, keys_group, settings->bindings[i].action,
                             settings->bindings[i].key);
    return file;
}

static void copy_changes(GKeyFile *file, const Settings *settings, const Settings *before)
{
    g_autoptr(GKeyFile) now = key_file_of(settings);
    g_autoptr(GKeyFile) then = before ? key_file_of(before) : g_key_file_new();
    g_auto(GStrv) groups = g_key_file_get_groups(now, NULL);
    for (char **in = groups; *in; in++) {
        g_auto(GStrv) names = g_key_file_get_keys(now, *in, NULL, NULL);
        for (char **name = names; *name; name++) {
            g_autofree char *value = g_key_file_get_value(now, *in, *name, NULL);
            g_autofree char *old_value = g_key_file_get_value(then, *in, *name, NULL);
            if (g_strcmp0(value, old_value) != 0)
                g_key_file_set_value(file, *in, *name, value);
        }
    }
    // Keys that have been put back to the usual ones.
    g_auto(GStrv) old_names = g_key_file_get_keys(before ? then : file, keys_group, NULL, NULL);
    for (char **name = old_names; name && *name; name++)
        if (!g_key_file_has_key(now, keys_group, *name, NULL))
            g_key_file_remove_key(file, keys_group, *name, NULL);
}

bool settings_save(const Settings *settings, const Settings *before, const char *folder,
                   GError **error)
{
    if (!folder)
        return true;
    // The file may have changed since launch. Only one that this version can read is replaced.
    g_autofree char *path = settings_path(folder);
    g_autoptr(GError) problem = NULL;
    settings_load(folder, &problem);
    if (problem && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return false;
    }

    g_autoptr(GKeyFile) file = g_key_file_new();
    size_t length = 0;
    g_autofree char *text = file_read(path, SAVE_MAX_BYTES, &length, NULL);
    Span body = text ? source_body(text, length) : (Span){0};
    bool is_read = text && g_key_file_load_from_data(file, body.at, span_length(body),
                                                     G_KEY_FILE_KEEP_COMMENTS, NULL);
    copy_changes(file, settings, is_read ? before : NULL);
    if (!save_file_write(file, path, error))
        return false;
    if (!problem)
        return true;
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}
