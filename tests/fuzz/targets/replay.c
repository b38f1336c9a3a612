// A script that is accepted can be played, and the recording of that can be read.
#include "tiptoe/io/replay.h"
#include "target.h"
#include "tiptoe/io/text_map.h"

enum { TICKS = 100 };

static const char map[] = "guard: 7,0 7,2\nH..#....\n.K.L.~%.\n...#..=T\n########\nZ.V....B\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_auto(Replay) replay = {0};
    bool is_read = replay_parse("input", (const char *)data, size, &replay, &error);
    expect_result_or_error(is_read, error, "input:");
    if (!is_read)
        return 0;

    g_autoptr(Level) level = text_map_parse("map", map, strlen(map), NULL);
    replay_check_level(&replay, level, NULL);
    Game *game = game_new(level, REWIND_BUDGET_NONE);
    game_load_script(game, &replay.log);
    for (int tick = 0; tick < TICKS; tick++)
        game_step(game, NULL);
    replay_check_world(&replay, game_sim(game)->world, NULL);

    g_autofree char *text = replay_format(game_recording(game), &replay.options);
    g_auto(Replay) again = {0};
    is_read = replay_parse("again", text, strlen(text), &again, NULL);
    g_assert(is_read);
    game_free(game);
    return 0;
}
