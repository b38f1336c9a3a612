#include <string.h>

#include "text/syntax.h"
#include "tiptoe/io/share_code.h"
#include "words.h"

enum { HASH_DIGITS = 8, HEAD_BYTES = 256 };

typedef struct Reader {
    Source source;
    Span rest; // the lines to come
    Replay *replay;
    int version; // 0 until it is stated
    const char *end_line;
} Reader;

static Span without_comment(Span line)
{
    return span_before(span_before(line, ';'), '#');
}

static bool read_hash(const Source *source, Span word, uint32_t *hash)
{
    g_autofree char *digits = span_copy(word);
    guint64 value;
    if (span_length(word) != HASH_DIGITS ||
        !g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &value, NULL))
        return source_expected(source, word, "a hash of eight hexadecimal digits");
    *hash = (uint32_t)value;
    return true;
}

static bool read_version(const Source *source, Span rest, const char *what, int newest,
                         int *version)
{
    Span word = span_take_word(&rest);
    if (!span_to_int(word, 1, G_MAXINT, version))
        return source_expected(source, word, "a version, such as 1");
    return *version <= newest ||
           source_fail(source, word.at,
                       "this recording needs %s version %d, but this Tiptoe has up to version %d; "
                       "play it with a newer Tiptoe",
                       what, *version, newest);
}

static bool read_rules(Reader *reader, Span rest)
{
    int rules = 0;
    bool is_read = read_version(&reader->source, rest, "rules", RULES_CURRENT, &rules);
    reader->replay->options.rules = (RulesVersion)rules;
    return is_read;
}

static bool read_level(Reader *reader, Span rest)
{
    Replay *replay = reader->replay;
    if (replay->level_name)
        return source_fail(&reader->source, rest.at,
                           "a second level is named; keep one recording to a file");
    Span hash = span_take_word(&rest);
    replay->level_name = span_copy(span_trim(rest));
    return read_hash(&reader->source, hash, &replay->level_hash);
}

static bool read_option(Reader *reader, Span rest)
{
    MapOptions *options = &reader->replay->options;
    Span name = span_take_word(&rest);
    if (span_is(name, "solid")) {
        g_autofree char *earlier = (char *)options->solid_layers;
        g_autofree char *layer = span_copy(span_trim(rest));
        options->solid_layers = earlier ? g_strjoin("\n", earlier, layer, NULL) : g_strdup(layer);
        return true;
    }
    rest = without_comment(rest);
    if (span_is(name, "diagonal")) {
        options->diagonal = true;
    } else if (span_is(name, "hero")) {
        options->has_hero = true;
        if (!hero_mode_read(&reader->source, span_take_word(&rest), &options->hero))
            return false;
    } else {
        return source_expected(&reader->source, name, "hero, diagonal or solid");
    }
    return source_expect_end(&reader->source, rest);
}

static bool read_end(Reader *reader, int tick, Span word, Span rest)
{
    Replay *replay = reader->replay;
    if (replay->has_end)
        return source_fail(&reader->source, word.at, "a second end; keep one recording to a file");
    replay->has_end = true;
    replay->end_tick = tick;
    reader->end_line = word.at;
    return read_hash(&reader->source, span_take_word(&rest), &replay->end_hash) &&
           source_expect_end(&reader->source, rest);
}

static bool read_map(Reader *reader, Span rest, Level **level)
{
    Span brace = span_take_word(&rest);
    if (!span_is(brace, "{"))
        return source_expected(&reader->source, brace, "'{', with a text map on the lines below");
    if (!source_expect_end(&reader->source, rest))
        return false;
    const char *start = reader->rest.at;
    for (Span line; span_take_line(&reader->rest, &line);) {
        if (span_is(span_trim(line), "}")) {
            *level = text_map_read(&reader->source, (Span){start, line.at});
            return *level != NULL;
        }
    }
    return source_fail(&reader->source, brace.at, "this map never ends; add a line with '}'");
}

static bool read_tile(const Source *source, Span rest, Tile *tile)
{
    int x, y;
    if (!span_take_pair(&rest, false, &x, &y))
        return source_fail(source, span_trim(rest).at,
                           "expected a column and a row, as two whole numbers such as 3 1");
    // Clamped to just off the largest map, so that distances to it cannot overflow.
    *tile = (Tile){CLAMP(x, -1, GRID_MAX_SIDE), CLAMP(y, -1, GRID_MAX_SIDE)};
    return source_expect_end(source, rest);
}

static bool read_arguments(Reader *reader, Span rest, Command *command)
{
    switch (command->kind) {
    case COMMAND_HERO:
        return hero_mode_read(&reader->source, span_take_word(&rest), &command->algorithm) &&
               source_expect_end(&reader->source, rest);
    case COMMAND_TOY:
        return source_expect_end(&reader->source, rest);
    case COMMAND_EDIT:
        return read_map(reader, rest, &command->level);
    default:
        return read_tile(&reader->source, rest, &command->tile);
    }
}

static bool read_command(Reader *reader, Span rest)
{
    Command command = {0};
    Span tick = span_take_word(&rest);
    if (!span_to_int(tick, 0, REPLAY_MAX_TICK, &command.tick))
        return source_expected(&reader->source, tick,
                               "a tick from 0 to 1000000000, as in '0 click 3 1'");
    Span word = span_take_word(&rest);
    if (span_is(word, "end"))
        return read_end(reader, command.tick, word, rest);
    for (command.kind = COMMAND_CLICK; command.kind <= COMMAND_EDIT; command.kind++) {
        if (!span_is(word, command_word(command.kind)))
            continue;
        if (!read_arguments(reader, rest, &command))
            return false;
        command_log_append(&reader->replay->log, command);
        return true;
    }
    return source_expected(&reader->source, word, "click, queue, pebble, toy or hero");
}

static bool read_line(Reader *reader, Span line)
{
    Span rest = line;
    Span first = span_take_word(&rest);
    if (span_is(first, REPLAY_MAGIC))
        return read_version(&reader->source, rest, "format", REPLAY_VERSION, &reader->version);
    if (span_is(first, "rules"))
        return read_rules(reader, rest);
    if (span_is(first, "map"))
        return reader->replay->level
                   ? source_fail(&reader->source, first.at,
                                 "a second map; keep one recording to a file")
                   : read_map(reader, without_comment(rest), &reader->replay->level);
    if (span_is(first, "level"))
        return read_level(reader, rest);
    if (span_is(first, "option"))
        return read_option(reader, rest);
    line = span_trim(without_comment(line));
    return span_is_empty(line) || read_command(reader, line);
}

static int compare_ticks(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return ((const Command *)a)->tick - ((const Command *)b)->tick;
}

// Format 1 had only one set of rules, and so does not say which. A bare script follows the current.
static void settle_rules(const Reader *reader)
{
    Replay *replay = reader->replay;
    bool is_format_1 = reader->version == 1 || (reader->version == 0 && replay->level_name);
    if (is_format_1 && !replay->options.rules)
        replay->options.rules = RULES_1;
    for (int i = 0; replay->options.rules && i < replay->log.count; i++) {
        Level *edited = replay->log.commands[i].level;
        if (!edited || edited->rules == replay->options.rules)
            continue;
        Level *by_its_rules = level_copy(edited);
        by_its_rules->rules = replay->options.rules;
        bool is_playable = level_finish(by_its_rules, &(LevelProblem){0});
        replay->log.commands[i].level = is_playable ? by_its_rules : edited;
        level_free(is_playable ? edited : by_its_rules);
    }
}

static bool read_lines(Reader *reader)
{
    for (Span line; span_take_line(&reader->rest, &line);)
        if (!read_line(reader, line))
            return false;

    settle_rules(reader);
    const Replay *replay = reader->replay;
    const CommandLog *log = &replay->log;
    if (log->count == 0)
        return true;
    // GLib's sort is stable, so the commands of one tick stay in file order.
    g_qsort_with_data(log->commands, log->count, sizeof(Command), compare_ticks, NULL);
    int last_tick = log->commands[log->count - 1].tick;
    return !replay->has_end || last_tick <= replay->end_tick ||
           source_fail(&reader->source, reader->end_line,
                       "the recording ends before the command for tick %d; remove this line to "
                       "play on",
                       last_tick);
}

// A comment or a setting may mention a code without the file being one.
static bool starts_with_code(Span text)
{
    Span line = span_before(span_trim(text), '\n');
    while (!span_is_empty(line) && !g_ascii_isalnum(*line.at) && *line.at != ';' && *line.at != '#')
        line.at++;
    Span before_colon = span_before(line, ':');
    return before_colon.end < line.end && span_is(before_colon, "tiptoe");
}

static bool is_code(const char *path)
{
    return share_code_is_in(path) && !g_file_test(path, G_FILE_TEST_EXISTS);
}

bool replay_is_in(const char *text, size_t length)
{
    Span body = source_body(text, length);
    return starts_with_code(body) || span_is(span_take_word(&body), REPLAY_MAGIC);
}

bool replay_is_at(const char *path)
{
    if (is_code(path) || g_str_has_suffix(path, ".replay"))
        return true;
    g_autoptr(GString) head = file_read_head(path, HEAD_BYTES);
    return head && replay_is_in(head->str, head->len);
}

bool replay_parse(const char *file, const char *text, size_t length, Replay *replay, GError **error)
{
    *replay = (Replay){0};
    Reader reader = {.replay = replay};
    if (!source_open(&reader.source, file, text, length, error))
        return false;
    if (starts_with_code(reader.source.text))
        return share_code_parse(file, text, length, replay, error);
    reader.rest = reader.source.text;
    replay->file = g_strdup(file);
    if (read_lines(&reader))
        return true;
    replay_clear(replay);
    return false;
}

bool replay_load(const char *path, Replay *replay, GError **error)
{
    *replay = (Replay){0};
    if (is_code(path))
        return share_code_parse(SHARE_CODE_NAME, path, strlen(path), replay, error);
    size_t length;
    g_autofree char *text = file_read_stream(path, FILE_MAX_BYTES, &length, error);
    return text && replay_parse(path, text, length, replay, error);
}
