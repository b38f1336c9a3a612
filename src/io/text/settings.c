// The settings that a map gives at most once, each with how to read it and how to write it.
#include <math.h>
#include <string.h>

#include "syntax.h"
#include "tiptoe/sim/look.h"

enum { MAX_SECONDS = 24 * 60 * 60 };

bool seconds_read(const Source *source, Span word, int *ticks)
{
    double seconds;
    if (!span_to_decimal(word, &seconds) || seconds > MAX_SECONDS ||
        lround(seconds * TICKS_PER_SECOND) < 1)
        return source_expected(source, word, "seconds from 0.01 to 86400, such as 4 or 2.5");
    *ticks = (int)lround(seconds * TICKS_PER_SECOND);
    return true;
}

// Hundredths are fine enough to give the same tick back.
void seconds_write(GString *text, int ticks)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double seconds = round(ticks * 100.0 / TICKS_PER_SECOND) / 100;
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.10g", seconds));
}

bool hero_mode_read(const Source *source, Span word, Algorithm *algorithm)
{
    *algorithm =
        span_is(word, algorithm_name(ALGORITHM_GREEDY)) ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
    return span_is(word, algorithm_name(*algorithm)) ||
           source_expected(source, word, "greedy or astar");
}

static bool read_prose(Span value, void (*set)(Level *, const char *), Level *level)
{
    g_autofree char *prose = span_copy(value);
    set(level, prose);
    return true;
}

// Changes it only as it must be changed to stay on one line and not be taken for a comment.
static void write_prose(GString *text, const char *prose)
{
    g_autofree char *flat = g_strdelimit(g_utf8_make_valid(prose, -1), "\r\n", ' ');
    size_t start = text->len;
    for (const char *at = g_strstrip(flat); *at; at++) {
        while (*at == ';' && text->len > start && g_ascii_isspace(text->str[text->len - 1]))
            g_string_truncate(text, text->len - 1);
        if (text->len > start || (*at != ';' && !g_ascii_isspace(*at)))
            g_string_append_c(text, *at);
    }
}

#define PROSE_SETTING(field)                                                                       \
    static bool read_##field(const Source *source G_GNUC_UNUSED, Span value, Level *level)         \
    {                                                                                              \
        return read_prose(value, level_set_##field, level);                                        \
    }                                                                                              \
    static void write_##field(GString *text, const Level *level)                                   \
    {                                                                                              \
        write_prose(text, level->field);                                                           \
    }

PROSE_SETTING(name)
PROSE_SETTING(author)
PROSE_SETTING(hint)
PROSE_SETTING(idea)

static bool read_look(const Source *source, Span value, Level *level)
{
    g_autofree char *text = span_copy(value);
    Look look;
    if (!look_parse(text, &look))
        return source_expected(source, value, LOOK_CHOICES);
    level_set_look(level, text);
    return true;
}

static void write_look(GString *text, const Level *level)
{
    write_prose(text, level->look);
}

static bool read_hero(const Source *source, Span value, Level *level)
{
    return hero_mode_read(source, span_take_word(&value), &level->hero) &&
           source_expect_end(source, value);
}

static void write_hero(GString *text, const Level *level)
{
    g_string_append(text, algorithm_name(level->hero));
}

static bool read_diagonal(const Source *source, Span value, Level *level)
{
    Span word = span_take_word(&value);
    level->diagonal = span_is(word, "yes");
    if (!level->diagonal && !span_is(word, "no"))
        return source_expected(source, word, "yes or no");
    return source_expect_end(source, value);
}

static void write_diagonal(GString *text, const Level *level)
{
    g_string_append(text, level->diagonal ? "yes" : "no");
}

static bool read_gadget_count(const Source *source, Span value, int *count)
{
    Span word = span_take_word(&value);
    if (span_to_int(word, 0, LEVEL_MAX_PEBBLES, count))
        return source_expect_end(source, value);
    g_autofree char *wanted = g_strdup_printf("a whole number from 0 to %d", LEVEL_MAX_PEBBLES);
    return source_expected(source, word, wanted);
}

static bool read_pebbles(const Source *source, Span value, Level *level)
{
    return read_gadget_count(source, value, &level->pebbles);
}

static void write_pebbles(GString *text, const Level *level)
{
    g_string_append_printf(text, "%d", level->pebbles);
}

static bool read_toys(const Source *source, Span value, Level *level)
{
    return read_gadget_count(source, value, &level->toys);
}

static void write_toys(GString *text, const Level *level)
{
    if (level->toys > 0)
        g_string_append_printf(text, "%d", level->toys);
}

static bool read_repath(const Source *source, Span value, Level *level)
{
    return seconds_read(source, span_take_word(&value), &level->repath_calm) &&
           seconds_read(source, span_take_word(&value), &level->repath_alert) &&
           source_expect_end(source, value);
}

static void write_repath(GString *text, const Level *level)
{
    if (level->repath_calm == REPATH_TICKS && level->repath_alert == REPATH_TICKS_ALERT)
        return;
    seconds_write(text, level->repath_calm);
    seconds_write(g_string_append_c(text, ' '), level->repath_alert);
}

// Groups of tiles with a slash between, such as "3,4 7,2 / 9,5 9,8".
static bool read_links(const Source *source, Span value, Level *level)
{
    for (int link = 1; !span_is_empty(value = span_trim(value)); link++, value.at++) {
        if (link > LEVEL_MAX_LINK)
            return source_fail_limit(source, value.at,
                                     "more groups than the limit of %d; join some", LEVEL_MAX_LINK);
        const char *slash = memchr(value.at, '/', (size_t)(value.end - value.at));
        Span group = {value.at, slash ? slash : value.end};
        for (Tile tile; span_take_pair(&group, true, &tile.x, &tile.y);) {
            int count = level->link_count;
            level_set_link(level, tile, link);
            if (level->link_count == count || count == LEVEL_MAX_LINKED_TILES)
                return source_fail(source, value.at, "%d,%d %s", tile.x, tile.y,
                                   count == LEVEL_MAX_LINKED_TILES
                                       ? "is past the limit of 2000 linked tiles; remove some"
                                       : "is listed twice; keep it in one group");
        }
        if (!span_is_empty(span_trim(group)))
            return source_expected(source, span_take_word(&group),
                                   "tiles such as 3,4 7,2 and a '/' before the next group");
        if (!slash)
            break;
        value.at = slash;
    }
    return true;
}

static void write_links(GString *text, const Level *level)
{
    size_t start = text->len;
    for (int link = 1, written = 0; written < level->link_count; link++) {
        if (link > 1)
            g_string_append(text, text->len > start ? " /" : "/");
        for (int i = 0; i < level->link_count; i++) {
            Tile tile = level->links[i].tile;
            if (level->links[i].number != link)
                continue;
            g_string_append_printf(text, "%s%d,%d", text->len > start ? " " : "", tile.x, tile.y);
            written++;
        }
    }
}

static bool read_par(const Source *source, Span value, Level *level)
{
    return seconds_read(source, span_take_word(&value), &level->par) &&
           source_expect_end(source, value);
}

static void write_par(GString *text, const Level *level)
{
    if (level->par > 0)
        seconds_write(text, level->par);
}

static const Setting settings[SETTING_COUNT] = {
    {"name", read_name, write_name, true},
    {"author", read_author, write_author, true},
    {"hint", read_hint, write_hint, true},
    {"idea", read_idea, write_idea, true},
    {"look", read_look, write_look, false},
    {"hero", read_hero, write_hero, false},
    {"diagonal", read_diagonal, write_diagonal, false},
    {"pebbles", read_pebbles, write_pebbles, false},
    {"toys", read_toys, write_toys, false},
    {"links", read_links, write_links, false},
    {"repath", read_repath, write_repath, false},
    {"par", read_par, write_par, false},
};

const Setting *setting_at(int index)
{
    return &settings[index];
}

int setting_by_key(Span key)
{
    for (int index = 0; index < SETTING_COUNT; index++)
        if (span_is(key, settings[index].key))
            return index;
    return -1;
}
