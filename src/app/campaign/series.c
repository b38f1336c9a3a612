#include "series.h"

#include "tiptoe/io/replay.h"

enum { LEVELS_PER_DIFFICULTY = 3 };

static const char *const PREFIXES[SERIES_COUNT] = {"daily:", "endless:"};

SeriesId series_id(Series series, int number)
{
    SeriesId id;
    if (series == SERIES_ENDLESS) {
        g_snprintf(id.text, sizeof id.text, "%s%d", PREFIXES[series], number);
        return id;
    }
    GDate date = {0};
    g_date_set_julian(&date, (guint32)number);
    g_snprintf(id.text, sizeof id.text, "%s%04d-%02d-%02d", PREFIXES[series],
               g_date_get_year(&date), g_date_get_month(&date), g_date_get_day(&date));
    return id;
}

Series series_of_id(const char *id)
{
    Series series = 0;
    while (series < SERIES_COUNT && !(id && g_str_has_prefix(id, PREFIXES[series])))
        series++;
    return series;
}

Recipe series_recipe(Series series, int number)
{
    if (series == SERIES_DAILY)
        return recipe_for_day((uint32_t)number);
    return (Recipe){(uint64_t)number,
                    MIN(1 + (number - 1) / LEVELS_PER_DIFFICULTY, MAX_DIFFICULTY)};
}

Level *series_won_level(const Progress *progress, Series series, int number)
{
    const char *text = progress_replay(progress, series_id(series, number).text);
    g_auto(Replay) replay = {0};
    if (!text || !replay_parse("", text, strlen(text), &replay, NULL))
        return NULL;
    return g_steal_pointer(&replay.level);
}

static int day_of(int year, int month, int day)
{
    GDate date = {0};
    if (!g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
        return 0;
    g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
    return (int)g_date_get_julian(&date);
}

int daily_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    int year, month, day;
    g_date_time_get_ymd(now, &year, &month, &day);
    return day_of(year, month, day);
}

int daily_parse(const char *text)
{
    static const guint64 least[] = {1000, 1, 1}, most[] = {9999, 12, 31};
    g_auto(GStrv) parts = g_strsplit(text, "-", -1);
    guint64 numbers[3];
    if (g_strv_length(parts) != 3)
        return 0;
    for (int i = 0; i < 3; i++)
        if (!g_ascii_string_to_unsigned(g_strstrip(parts[i]), 10, least[i], most[i], &numbers[i],
                                        NULL))
            return 0;
    return day_of((int)numbers[0], (int)numbers[1], (int)numbers[2]);
}

static bool is_won(const Progress *progress, Series series, int number)
{
    return progress_standing(progress, series_id(series, number).text).won;
}

int daily_streak(const Progress *progress, int today)
{
    int last = is_won(progress, SERIES_DAILY, today) ? today : today - 1, streak = 0;
    while (is_won(progress, SERIES_DAILY, last - streak))
        streak++;
    return streak;
}

int endless_next(const Progress *progress)
{
    int next = 1;
    while (is_won(progress, SERIES_ENDLESS, next) || is_won(progress, SERIES_ENDLESS, next + 1))
        next++;
    return next;
}
