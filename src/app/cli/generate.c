// tiptoe generate: a new level, as a text map.
#include <stdio.h>

#include "campaign/series.h"
#include "console.h"
#include "options.h"
#include "tiptoe/io/text_map.h"

enum { USUAL_DIFFICULTY = 3 };

static int read_day(const Options *options, Recipe *recipe)
{
    int day = daily_parse(options->daily);
    if (options->seed || options->difficulty)
        return console_fail("--daily chooses the seed and the difficulty; give it alone");
    if (day == 0)
        return console_fail("--daily takes a date as YYYY-MM-DD, such as 2027-01-31, not '%s'",
                            options->daily);
    *recipe = series_recipe(SERIES_DAILY, day);
    return STATUS_OK;
}

static int read_seed(const Options *options, Recipe *recipe)
{
    guint64 seed = g_random_int(), difficulty = USUAL_DIFFICULTY;
    if (options->seed &&
        !g_ascii_string_to_unsigned(g_strstrip(options->seed), 10, 0, G_MAXUINT64, &seed, NULL))
        return console_fail("--seed takes a whole number from 0, of up to 19 digits, not '%s'",
                            options->seed);
    if (options->difficulty && !g_ascii_string_to_unsigned(g_strstrip(options->difficulty), 10, 1,
                                                           MAX_DIFFICULTY, &difficulty, NULL))
        return console_fail("--difficulty takes a whole number from 1 to %d, not '%s'",
                            MAX_DIFFICULTY, options->difficulty);
    *recipe = (Recipe){seed, (int)difficulty};
    return STATUS_OK;
}

int generate_command(const Options *options)
{
    Recipe recipe = {0};
    if ((options->daily ? read_day : read_seed)(options, &recipe) != STATUS_OK)
        return STATUS_WRONG;
    Generator *generator = generator_new(recipe);
    const Generated *made = NULL;
    while (!made)
        made = generator_advance(generator, WORK_UNLIMITED);
    g_autofree char *text = text_map_format(made->level, NULL);
    printf("; tiptoe generate --seed %" G_GUINT64_FORMAT " --difficulty %d\n%s",
           (guint64)recipe.seed, recipe.difficulty, text);
    generator_free(generator);
    return STATUS_OK;
}
