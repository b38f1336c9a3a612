// Ticks, pausing, rewinding, and the keys.
#include "platform/actions.h"
#include "rig.h"
#include "tiptoe/io/settings.h"

static const char ROOM[] = "H.........\n..........\n";
static const char AMBUSH[] = "H...................Z\n";

static int ticks_in_a_second(Rig *rig, int frames)
{
    int before = rig_world(rig)->tick;
    for (int i = 0; i < frames; i++)
        screens_update(rig->app.screens, 1.0 / frames);
    return rig_world(rig)->tick - before;
}

static void the_pace_is_the_same_on_any_display(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    static const int rates[] = {24, 60, 144, 1000};
    for (int i = 0; i < 4; i++)
        assert_in_range(ticks_in_a_second(rig, rates[i]), 59, 61);
    rig->app.profile.settings->speed = 50;
    assert_in_range(ticks_in_a_second(rig, 60), 29, 31);
}

static void a_stall_does_not_make_it_lurch(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    app_frame(&rig->app, 30);
    rig_frames(rig, 1);
    assert_in_range(rig_world(rig)->tick, 1, 8);
}

static void it_sleeps_when_paused_or_minimised(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    assert_false(app_is_idle(&rig->app));
    rig_click_tile(rig, 5, 1);
    rig_press(rig, SDLK_SPACE);
    rig_frames(rig, 120);
    assert_true(app_is_idle(&rig->app));

    rig_press(rig, SDLK_SPACE);
    rig_window_event(rig, SDL_WINDOWEVENT_MINIMIZED);
    assert_true(app_is_idle(&rig->app));
    rig_window_event(rig, SDL_WINDOWEVENT_RESTORED);
    assert_false(app_is_idle(&rig->app));
}

static void losing_focus_pauses_until_the_next_order(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_key(rig, SDLK_z, true); // its release will go to another window
    rig_window_event(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    rig_play(rig, 10);
    assert_int_equal(rig_world(rig)->tick, 0);
    rig_click_tile(rig, 5, 0);
    rig_play(rig, 10);
    assert_in_range(rig_world(rig)->tick, 9, 10);
}

static void rewinding_speeds_up_and_then_waits(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_play(rig, 1200);
    rig_key(rig, SDLK_BACKSPACE, true);
    int first_second = ticks_in_a_second(rig, 60), next_second = ticks_in_a_second(rig, 60);
    assert_true(first_second < -60 && next_second < first_second);
    rig_key(rig, SDLK_BACKSPACE, false);
    rig_play(rig, 20);
    assert_int_equal(ticks_in_a_second(rig, 60), 0);
    rig_press(rig, SDLK_SPACE);
    assert_true(ticks_in_a_second(rig, 60) > 0);
}

static void a_capture_offers_the_way_back_to_before_the_alarm(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, AMBUSH);
    rig->app.profile.settings->capture_warning = false;
    rig_play(rig, 900);
    assert_int_equal(rig_world(rig)->state, WORLD_CAUGHT);
    rig_press(rig, SDLK_RETURN);
    rig_play(rig, 200);
    assert_int_equal(rig_world(rig)->state, WORLD_PLAYING);
    assert_int_equal(rig_world(rig)->alerts, 0);
    assert_true(rig_world(rig)->tick > 200);

    rig_press(rig, SDLK_r);
    assert_int_equal(rig_world(rig)->tick, 0);
    assert_false(game_was_rewound(rig_session(rig)->game));
}

static void letters_work_by_position_on_a_cyrillic_layout(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    SDL_Keysym ve = {.scancode = SDL_SCANCODE_D, .sym = 0x432};
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = ve}});
    assert_true(rig_session(rig)->view.overlay);

    // On Dvorak that key is E, and is left alone.
    SDL_Keysym e = {.scancode = SDL_SCANCODE_D, .sym = SDLK_e};
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = e}});
    assert_true(rig_session(rig)->view.overlay);

    SDL_Keysym short_i = {.scancode = SDL_SCANCODE_Q, .sym = 0x439, .mod = KMOD_LCTRL};
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = short_i}});
    assert_true(screens_are_quitting(rig->app.screens));
}

static void each_key_does_its_job(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    Settings *settings = rig->app.profile.settings;
    rig_press(rig, SDLK_g);
    assert_int_equal(rig_world(rig)->hero.algorithm, ALGORITHM_GREEDY);
    rig_press(rig, SDLK_m);
    rig_press(rig, SDLK_F11);
    assert_true(settings->muted && settings->full_screen);

    settings_bind(settings, "overlay", "O");
    rig_press(rig, SDLK_d);
    assert_false(rig_session(rig)->view.overlay);
    rig_press(rig, SDLK_o);
    assert_true(rig_session(rig)->view.overlay);
    rig_press(rig, SDLK_F3);
    assert_false(rig_session(rig)->view.overlay);

    static const SDL_Keycode openers[] = {SDLK_F1, SDLK_TAB, SDLK_ESCAPE};
    for (int i = 0; i < 3; i++) {
        rig_press(rig, openers[i]);
        rig_frames(rig, 1);
        assert_string_not_equal(rig_screen(rig), "play");
        rig_press(rig, SDLK_ESCAPE);
        assert_string_equal(rig_screen(rig), "play");
    }
}

static void the_picture_survives_losing_the_textures(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    SDL_Point floor = rig_middle_of(rig, (Tile){6, 1}), hero = rig_middle_of(rig, (Tile){0, 0});
    uint32_t floor_colour = rig_pixel(rig, floor), hero_colour = rig_pixel(rig, hero);
    rig_send(rig, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    app_frame(&rig->app, 0);
    assert_int_equal(rig_session(rig)->view.resets, 1);
    assert_int_equal(rig_pixel(rig, floor), floor_colour);
    assert_int_equal(rig_pixel(rig, hero), hero_colour);
}

static void reduced_motion_stills_the_cameras_glide(void **state)
{
    Rig *rig = *state;
    g_autofree char *floor = g_strnfill(200, '.'), *corridor = g_strconcat("H", floor, NULL);
    rig_launch(rig, corridor);
    Camera *camera = rig_session(rig)->view.camera;
    for (int reduced = 0; reduced <= 1; reduced++) {
        rig->app.profile.settings->reduced_motion = reduced;
        camera_look_at(camera, (Position){150, 0});
        camera_resume_following(camera);
        rig_frames(rig, 1);
        assert_int_equal(tile_range_holds(camera_visible(camera, 0), (Tile){0, 0}), reduced);
    }
}

static void a_keys_name_outlasts_asking_for_another(void **state)
{
    (void)state;
    Settings settings = settings_default();
    const char *restart = action_key_name(&settings, ACTION_RESTART);
    assert_string_equal(action_key_name(&settings, ACTION_OVERLAY), "D");
    assert_string_equal(restart, "R");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_pace_is_the_same_on_any_display),
        RIG_TEST(a_stall_does_not_make_it_lurch),
        RIG_TEST(it_sleeps_when_paused_or_minimised),
        RIG_TEST(losing_focus_pauses_until_the_next_order),
        RIG_TEST(rewinding_speeds_up_and_then_waits),
        RIG_TEST(a_capture_offers_the_way_back_to_before_the_alarm),
        RIG_TEST(letters_work_by_position_on_a_cyrillic_layout),
        RIG_TEST(reduced_motion_stills_the_cameras_glide),
        cmocka_unit_test(a_keys_name_outlasts_asking_for_another),
        RIG_TEST(each_key_does_its_job),
        RIG_TEST(the_picture_survives_losing_the_textures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
