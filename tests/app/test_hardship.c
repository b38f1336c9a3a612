// The game goes on without a sound card, room to draw, or anywhere to save.
#include <signal.h>
#include <sys/resource.h>

#include "campaign/catalogue.h"
#include "rig.h"

static const char SHORT_WALK[] = "H*T\n";

static void win_short_walk(Rig *rig)
{
    rig_click_tile(rig, 2, 0);
    rig_play(rig, 35);
    assert_int_equal(rig_world(rig)->state, WORLD_WON);
}

// Gives the orders of the replay that wins the first level, as a player would.
static void win_first_level(Rig *rig)
{
    g_autofree char *path = catalogue_solution_path(rig_session(rig)->source.path);
    g_auto(Replay) replay = {0};
    assert_true(replay_load(path, &replay, NULL));
    game_load_script(rig_session(rig)->game, &replay.log);
    rig_press(rig, SDLK_SPACE);
    for (int i = 0; i < 100000 && rig_world(rig)->state == WORLD_PLAYING; i++)
        screens_update(rig->app.screens, FRAME_SECONDS);
    assert_true(catalogue_standing(rig->app.profile.progress, rig_session(rig)->source.path).won);
}

static void with_no_audio_device(void **state)
{
    Rig *rig = *state;
    g_setenv("SDL_AUDIODRIVER", "disk", true); // it starts, and then fails to open
    g_setenv("SDL_DISKAUDIOFILE", rig->folder, true);
    rig_launch(rig, SHORT_WALK);
    win_short_walk(rig);
}

static void in_a_window_of_one_pixel(void **state)
{
    Rig *rig = *state;
    rig->options.window_width = rig->options.window_height = 1;
    rig_launch(rig, SHORT_WALK);
    static const SDL_Keycode keys[] = {SDLK_d,      SDLK_TAB,    SDLK_TAB,   SDLK_F1,
                                       SDLK_ESCAPE, SDLK_ESCAPE, SDLK_ESCAPE};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        rig_press(rig, keys[i]);
        rig_move(rig, (SDL_Point){0, 0});
        rig_frames(rig, 2);
    }
    rig_resize(rig, 800, 600);
    rig_press(rig, SDLK_r);
    rig_frames(rig, 1);
    win_short_walk(rig);
}

// A file in the way stops even root, whom permissions would not.
static void with_a_home_that_cannot_be_written(void **state)
{
    Rig *rig = *state;
    g_autofree char *obstacle = rig_write(rig, "home", "");
    g_setenv("XDG_DATA_HOME", obstacle, true);
    rig_launch(rig, NULL);
    assert_non_null(strstr(toasts_latest(rig->app.display.toasts), "will not be kept"));
    win_first_level(rig);
    assert_int_equal(rig_quit(rig), STATUS_OK);
}

static void on_a_full_disk(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL);
    g_autofree char *level = g_strdup(rig_session(rig)->source.path);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    win_first_level(rig);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_non_null(toasts_latest(rig->app.display.toasts));

    // There is room again by the time that the player quits.
    rig_quit(rig);
    rig_launch(rig, NULL);
    assert_string_equal(rig_screen(rig), "title");
    assert_true(catalogue_standing(rig->app.profile.progress, level).won);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(with_no_audio_device),
        RIG_TEST(in_a_window_of_one_pixel),
        RIG_TEST(with_a_home_that_cannot_be_written),
        RIG_TEST(on_a_full_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
