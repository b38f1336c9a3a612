#include "tiptoe/io/replay.h"

#include <string.h>

#include "tiptoe/io/text_map.h"
#include "words.h"

static void write_header(GString *text, const Level *level, const MapOptions *options)
{
    g_autofree char *name = text_printable(level->name);
    g_string_append_printf(text, REPLAY_MAGIC " %d\n", REPLAY_VERSION);
    g_string_append_printf(text, "rules %d\n", level->rules);
    g_string_append_printf(text, "level %08x %s\n", level_hash(level), name);
    if (!options)
        return;
    if (options->has_hero)
        g_string_append_printf(text, "option hero %s\n", algorithm_name(options->hero));
    if (options->diagonal)
        g_string_append(text, "option diagonal\n");
    g_auto(GStrv) layers = g_strsplit(options->solid_layers ? options->solid_layers : "", "\n", -1);
    for (char **it = layers; *it; it++) {
        g_autofree char *layer = text_printable(*it);
        g_string_append_printf(text, "option solid %s\n", layer);
    }
}

static void write_map(GString *text, const Level *level)
{
    g_autofree char *map = text_map_format(level, NULL);
    g_string_append_printf(text, "{\n%s}\n", map);
}

static void write_command(GString *text, const Command *command)
{
    g_string_append_printf(text, "%d %s ", command->tick, command_word(command->kind));
    if (command->kind == COMMAND_EDIT) {
        write_map(text, command->level);
    } else if (command->kind == COMMAND_TOY) {
        text->str[text->len - 1] = '\n';
    } else if (command->kind == COMMAND_HERO) {
        g_string_append_printf(text, "%s\n", algorithm_name(command->algorithm));
    } else {
        g_string_append_printf(text, "%d %d\n", command->tile.x, command->tile.y);
    }
}

char *replay_format(Recording recording, const MapOptions *options)
{
    GString *text = g_string_new(NULL);
    write_header(text, recording.level, options);
    write_map(g_string_append(text, "map "), recording.level);
    for (int i = 0; i < recording.command_count; i++)
        write_command(text, &recording.commands[i]);
    g_string_append_printf(text, "%d end %08x\n", recording.end_tick, recording.end_hash);
    return g_string_free(text, FALSE);
}

bool replay_save(const char *path, Recording recording, const MapOptions *options, GError **error)
{
    g_autofree char *text = replay_format(recording, options);
    return file_write(path, text, strlen(text), error);
}

bool replay_is_recording(const char *path)
{
    g_auto(Replay) replay = {0};
    return file_check(path, FILE_MAX_BYTES, NULL) && replay_load(path, &replay, NULL) &&
           replay.level_name;
}

bool replay_keep_previous(const char *path, GError **error)
{
    size_t length = 0;
    g_autofree char *text = file_read(path, FILE_MAX_BYTES, &length, error);
    if (!text)
        return false;
    size_t stem = strlen(path) - (g_str_has_suffix(path, ".replay") ? strlen(".replay") : 0);
    g_autofree char *beside = g_strdup_printf("%.*s.previous%s", (int)stem, path, path + stem);
    if (g_file_test(beside, G_FILE_TEST_EXISTS) && !replay_is_recording(beside)) {
        g_set_error(error, IO_ERROR, IO_ERROR_ACCESS,
                    "%s: it is not a recording, so the last one cannot be kept there; move it",
                    beside);
        return false;
    }
    return file_write(beside, text, length, error);
}
