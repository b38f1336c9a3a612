// A code that is accepted can be played and shared again. The input is tried as a code, and then,
// since no mutation gets past a checksum, as the bytes inside one.
#include "tiptoe/io/share_code.h"
#include "replay/code_text.h"
#include "target.h"

enum { TICKS = 20, MOST_TILES = 100 * 100 };

static void try_code(const char *text, size_t length)
{
    g_autoptr(GError) error = NULL;
    g_auto(Replay) replay = {0};
    bool is_read = share_code_parse("input", text, length, &replay, &error);
    expect_result_or_error(is_read, error, "input:");
    if (!is_read || grid_cell_count(&replay.level->grid) > MOST_TILES)
        return;

    Game *game = game_new(replay.level, REWIND_BUDGET_NONE);
    game_load_script(game, &replay.log);
    for (int tick = 0; tick < TICKS; tick++)
        game_step(game, NULL);
    Recording go = game_recording(game);
    g_autofree char *code = share_code_format(replay.level, &go, NULL);
    g_auto(Replay) again = {0};
    is_read = share_code_parse("again", code, strlen(code), &again, NULL);
    g_assert(is_read && again.level_hash == replay.level_hash && again.end_hash == go.end_hash);
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_code((const char *)data, size);
    g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), data, (guint)size);
    g_autofree char *wrapped = code_text_format(bytes);
    try_code(wrapped, strlen(wrapped));
    return 0;
}
