// A text map that is accepted can be played, and survives being written and read again.
#include "tiptoe/io/text_map.h"
#include "target.h"
#include "tiptoe/timeline/game.h"

static void expect_round_trip(const Level *level, const char *original)
{
    g_autofree char *text = text_map_format(level, original);
    g_autoptr(Level) again = text_map_parse("again", text, strlen(text), NULL);
    g_assert(again && level_hash(again) == level_hash(level));
    g_assert(again->par == level->par && strcmp(again->name, level->name) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = text_map_parse("input", (const char *)data, size, &error);
    expect_result_or_error(level, error, "input:");
    if (!level)
        return 0;
    g_autofree char *original = g_strndup((const char *)data, size);
    expect_round_trip(level, NULL);
    expect_round_trip(level, original);

    Game *game = game_new(level, REWIND_BUDGET_NONE);
    for (int tick = 0; tick < 3; tick++)
        game_step(game, NULL);
    game_free(game);
    return 0;
}
