// An hour of play takes no more memory than its log of commands and its bounded snapshots.
#include <malloc.h>

#include "rig.h"

enum { TICKS_A_MINUTE = 60 * TICKS_PER_SECOND, SLACK_BYTES = 256 * 1024 };

// The enemies are busy beyond the water, and can never catch him.
static const char ISLAND[] = "pebbles: 999\nwalker: 6,0 11,0 every 2\nguard: 6,2 11,2 bounce\n"
                             "H...=.......\n"
                             "..~.=.......\n"
                             "..%.=.......\n"
                             "....=.....Z.\n";

#ifdef __SANITIZE_ADDRESS__
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's own call, for which GCC has no
// header
size_t __sanitizer_get_current_allocated_bytes(void);
#define bytes_allocated __sanitizer_get_current_allocated_bytes
#else
static size_t bytes_allocated(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#endif

static void play_for(Rig *rig, Dice *dice, int minutes)
{
    int end = rig_world(rig)->tick + minutes * TICKS_A_MINUTE;
    while (rig_world(rig)->tick < end) {
        SDL_Point at = rig_middle_of(rig, (Tile){dice_roll(dice, 4), dice_roll(dice, 4)});
        if (dice_roll(dice, 10) == 0) {
            rig_press(rig, SDLK_z);
            rig_play(rig, 5);
            rig_press(rig, SDLK_SPACE);
            rig_press(rig, SDLK_d);
        }
        rig_button(rig, SDL_BUTTON_RIGHT, true, at);
        rig_button(rig, SDL_BUTTON_RIGHT, false, at);
        rig_click(rig, at);
        rig_frames(rig, 1);
        rig_window_event(rig, SDL_WINDOWEVENT_LEAVE);
        rig_play(rig, 5 * TICKS_PER_SECOND);
        assert_int_equal(rig_world(rig)->state, WORLD_PLAYING);
    }
}

static size_t bytes_beside_snapshots(const Rig *rig)
{
    return bytes_allocated() - game_snapshot_bytes(rig_session(rig)->game);
}

static void an_hour_grows_only_the_log(void **state)
{
    Rig *rig = *state;
    Dice dice = {7};
    rig->options.window_width = 400;
    rig->options.window_height = 300;
    rig_launch(rig, ISLAND);
    play_for(rig, &dice, 15); // caches fill
    size_t before = bytes_beside_snapshots(rig);
    play_for(rig, &dice, 60);
    // The log doubles as it grows.
    size_t log = 2 * sizeof(Command) * (size_t)game_recording(rig_session(rig)->game).command_count;
    assert_in_range(bytes_beside_snapshots(rig), 0, before + log + SLACK_BYTES);
    assert_true(game_snapshot_bytes(rig_session(rig)->game) <= REWIND_BUDGET_OTHER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(an_hour_grows_only_the_log)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
