// Hints, watching a solution, and the generated levels' screens, as a player works them.
#include "campaign/catalogue.h"
#include "campaign/series.h"
#include "rig.h"

enum { PATIENCE = 20000 }; // frames

static const char SENTRY[] = "idea: A pebble turns him.\npebbles: 1\nguard: 8,2 facing left\n"
                             "H%%%%%%.##\n%#####%.##\n*%%%%%%..T\n";

static void wait_for_screen(Rig *rig, const char *name)
{
    for (int frame = 0; !g_str_equal(rig_screen(rig), name); frame++) {
        assert_true(frame < PATIENCE);
        rig_frames(rig, 1);
    }
}

// H is pressed whenever the game stands still.
static void follow_the_hints(Rig *rig)
{
    for (int frame = 0; rig_world(rig)->state != WORLD_WON; frame++) {
        assert_true(frame < PATIENCE);
        if (rig_session(rig)->pause != PAUSE_NONE || rig_world(rig)->state == WORLD_CAUGHT)
            rig_press(rig, SDLK_h);
        rig_play(rig, 5);
    }
    wait_for_screen(rig, "results");
}

static void each_press_tells_more_and_the_go_loses_one_medal(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, SENTRY);
    int presses = 0;
    for (; !rig_session(rig)->shows_hint; presses++) {
        assert_true(presses < PATIENCE);
        rig_press(rig, SDLK_h);
        rig_frames(rig, 1);
        assert_int_equal(rig_world(rig)->tick, 0);
    }
    assert_true(presses >= 3);
    follow_the_hints(rig);
    const Award *award = &rig_session(rig)->award;
    assert_true(award->counts && award->win.medals[MEDAL_UNSEEN]);
    assert_false(award->win.medals[MEDAL_NO_REWIND]);
    session_restart(rig_session(rig));
    assert_false(rig_session(rig)->hinted);
}

// The tick at which the game pauses after the first order that a hint gives.
static int pause_after_first_order(Rig *rig, bool fast)
{
    g_autofree char *path = catalogue_campaign_path(4);
    g_autofree char *map = file_read(path, FILE_MAX_BYTES, NULL, NULL);
    rig_launch(rig, map);
    do {
        rig_press(rig, SDLK_h);
        rig_frames(rig, 1);
    } while (rig_session(rig)->pause != PAUSE_NONE);
    if (fast)
        rig_key(rig, SDLK_f, true);
    for (int frame = 0; frame < 200; frame++)
        app_frame(&rig->app, fast ? 0.1 : 5 * FRAME_SECONDS);
    assert_int_equal(rig_world(rig)->state, WORLD_PLAYING);
    assert_int_not_equal(rig_session(rig)->pause, PAUSE_NONE);
    int tick = rig_world(rig)->tick;
    rig_quit(rig);
    return tick;
}

static void fast_forward_stops_before_the_next_hinted_order(void **state)
{
    int tick = pause_after_first_order(*state, false);
    assert_int_equal(pause_after_first_order(*state, true), tick);
}

static void a_lost_go_is_rewound_to_where_it_can_be_won(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ".LKH.LT\n");
    rig_play(rig, 600);
    rig_click_tile(rig, 2, 0);
    rig_play(rig, 20);
    rig_click_tile(rig, 0, 0);
    rig_play(rig, 150);
    assert_int_equal(rig_world(rig)->hero.keys, 0);
    rig_press(rig, SDLK_h);
    follow_the_hints(rig);
    assert_true(game_was_rewound(rig_session(rig)->game));
    assert_true(rig_world(rig)->tick > 400);
}

static void any_map_has_a_solution_to_watch(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, SENTRY);
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_SOLUTION});
    wait_for_screen(rig, "play");
    assert_true(rig_session(rig)->watching);
    for (int i = 0; i < 400 && rig_world(rig)->state == WORLD_PLAYING; i++)
        rig_play(rig, 10);
    assert_int_equal(rig_world(rig)->state, WORLD_WON);
    assert_int_equal(rig_world(rig)->alerts, 0);
}

static void an_endless_win_is_kept_with_its_level_and_leads_on(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, SENTRY);
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_ENDLESS});
    rig_frames(rig, 2);
    rig_press(rig, SDLK_RETURN);
    wait_for_screen(rig, "play");
    assert_string_equal(rig_session(rig)->source.progress_id, "endless:1");
    follow_the_hints(rig);

    const Progress *progress = rig->app.profile.progress;
    assert_int_equal(endless_next(progress), 2);
    Level *kept = series_won_level(progress, SERIES_ENDLESS, 1);
    assert_int_equal(level_hash(kept), level_hash(game_sim(rig_session(rig)->game)->level));
    level_free(kept);
    rig_frames(rig, 2);
    rig_press(rig, SDLK_RETURN);
    wait_for_screen(rig, "series");
}

static void a_streak_runs_up_to_today_or_yesterday(void **state)
{
    Progress *progress = progress_new(NULL);
    static const char *const days[] = {"daily:2028-02-26", "daily:2028-02-28", "daily:2028-02-29",
                                       "daily:2028-03-01"};
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++)
        progress_add(progress, days[i], (Standing){.won = true, .ticks = 60}, "", NULL);
    assert_int_equal(daily_streak(progress, daily_parse("2028-03-01")), 3);
    assert_int_equal(daily_streak(progress, daily_parse("2028-03-02")), 3);
    assert_int_equal(daily_streak(progress, daily_parse("2028-03-03")), 0);
    progress_free(progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_press_tells_more_and_the_go_loses_one_medal),
        RIG_TEST(a_lost_go_is_rewound_to_where_it_can_be_won),
        RIG_TEST(fast_forward_stops_before_the_next_hinted_order),
        RIG_TEST(any_map_has_a_solution_to_watch),
        RIG_TEST(an_endless_win_is_kept_with_its_level_and_leads_on),
        cmocka_unit_test(a_streak_runs_up_to_today_or_yesterday),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
