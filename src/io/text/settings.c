#include "settings.h"

#include <math.h>

#include "line.h"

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

static bool read_name(const Source *source G_GNUC_UNUSED, Span value, Level *level)
{
    g_autofree char *name = span_copy(value);
    level_set_name(level, name);
    return true;
}

static void write_name(GString *text, const Level *level)
{
    line_append_prose(text, level->name);
}

static bool read_hint(const Source *source G_GNUC_UNUSED, Span value, Level *level)
{
    g_autofree char *hint = span_copy(value);
    level_set_hint(level, hint);
    return true;
}

static void write_hint(GString *text, const Level *level)
{
    line_append_prose(text, level->hint);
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

static bool read_pebbles(const Source *source, Span value, Level *level)
{
    Span word = span_take_word(&value);
    if (span_to_int(word, 0, LEVEL_MAX_PEBBLES, &level->pebbles))
        return source_expect_end(source, value);
    g_autofree char *wanted = g_strdup_printf("a whole number from 0 to %d", LEVEL_MAX_PEBBLES);
    return source_expected(source, word, wanted);
}

static void write_pebbles(GString *text, const Level *level)
{
    g_string_append_printf(text, "%d", level->pebbles);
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
    {"hint", read_hint, write_hint, true},
    {"hero", read_hero, write_hero, false},
    {"diagonal", read_diagonal, write_diagonal, false},
    {"pebbles", read_pebbles, write_pebbles, false},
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
