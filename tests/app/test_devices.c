// Playing without a mouse: by keyboard, by a virtual gamepad, and by touch.
#include "campaign/catalogue.h"
#include "platform/device_words.h"
#include "rig.h"

static const char ROOM[] = "pebbles: 2\nH.........\n..#.......\n..........\n.........T\n";

static Tile hover(const Rig *rig)
{
    return rig_session(rig)->view.hover;
}

static int stops(const Rig *rig)
{
    return rig_world(rig)->hero.stop_count;
}

static void launch_field(Rig *rig)
{
    g_autoptr(GString) map = g_string_new(NULL);
    for (int i = 0; i < 120 * 120; i++)
        g_string_append_printf(map, "%c%s", i == 60 * 120 + 60 ? 'H' : '.',
                               i % 120 == 119 ? "\n" : "");
    rig_launch(rig, map->str);
}

// --- A virtual gamepad, whose events come through SDL as a real one's do ---

static void pump(Rig *rig)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        app_event(&rig->app, &event);
}

static void plug_in(Rig *rig)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    app_step(&rig->app);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(index >= 0);
    pump(rig);
}

// The game has opened it.
static SDL_Joystick *gamepad(void)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(SDL_NumJoysticks() - 1);
    assert_non_null(SDL_JoystickFromInstanceID(id));
    return SDL_JoystickFromInstanceID(id);
}

static void push(Rig *rig, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(gamepad(), button, (Uint8)down);
        pump(rig);
    }
}

static void lean(Rig *rig, SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(gamepad(), axis, value);
    pump(rig);
}

// --- Level 3, with each device alone ---

typedef void Walk(Rig *rig, Tile from, Tile to);

static void walk_by_keys(Rig *rig, Tile from, Tile to)
{
    for (int i = 0; i < abs(to.x - from.x); i++)
        rig_press(rig, to.x < from.x ? SDLK_LEFT : SDLK_RIGHT);
    for (int i = 0; i < abs(to.y - from.y); i++)
        rig_press(rig, to.y < from.y ? SDLK_UP : SDLK_DOWN);
    rig_press(rig, SDLK_RETURN);
}

static void walk_by_gamepad(Rig *rig, Tile from, Tile to)
{
    for (int i = 0; i < abs(to.x - from.x); i++)
        push(rig,
             to.x < from.x ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    for (int i = 0; i < abs(to.y - from.y); i++) {
        lean(rig, SDL_CONTROLLER_AXIS_LEFTY, to.y < from.y ? -30000 : 30000);
        lean(rig, SDL_CONTROLLER_AXIS_LEFTY, 0);
    }
    push(rig, SDL_CONTROLLER_BUTTON_A);
}

static void walk_by_touch(Rig *rig, Tile from, Tile to)
{
    (void)from;
    rig_tap(rig, rig_middle_of(rig, to));
    rig_tap(rig, rig_middle_of(rig, to));
}

static void launch_level_3(Rig *rig)
{
    rig_launch(rig, ROOM);
    g_autofree char *path = catalogue_campaign_path(2);
    assert_true(screens_go(rig->app.screens, (ScreenRequest){GO_PLAY, .path = path}));
    // The orders below are timed, so the game must not stop by itself.
    rig->app.profile.settings->capture_warning = false;
    rig_frames(rig, 1);
}

static void win_level_3(Rig *rig, Walk *walk)
{
    static const struct {
        int tick;
        Tile tile;
    } orders[] = {{0, {2, 7}}, {378, {6, 1}}, {533, {18, 4}}, {873, {20, 11}}, {1276, {11, 11}}};
    Tile cursor = mover_tile(&rig_world(rig)->hero.mover);
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        for (int frames = 0; rig_world(rig)->tick < orders[i].tick; frames++) {
            assert_true(frames < 1000);
            screens_update(rig->app.screens, FRAME_SECONDS);
        }
        walk(rig, cursor, orders[i].tile);
        cursor = orders[i].tile;
    }
    rig_play(rig, 300);
    assert_int_equal(rig_world(rig)->state, WORLD_WON);
    assert_int_equal(rig_world(rig)->alerts, 0);
    assert_string_equal(rig_screen(rig), "results");
}

static void level_3_is_won_by_keyboard_alone(void **state)
{
    launch_level_3(*state);
    win_level_3(*state, walk_by_keys);
}

static void level_3_is_won_by_gamepad_alone(void **state)
{
    launch_level_3(*state);
    plug_in(*state);
    win_level_3(*state, walk_by_gamepad);
}

static void level_3_is_won_by_touch_alone_on_a_phone(void **state)
{
    Rig *rig = *state;
    rig->options.window_width = 850;
    rig->options.window_height = 390;
    launch_level_3(rig);
    win_level_3(rig, walk_by_touch);
}

// --- Keys ---

static void the_cursor_starts_from_the_hero_crosses_walls_and_stops_at_the_edge(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_press(rig, SDLK_RETURN);
    assert_int_equal(stops(rig), 0);
    walk_by_keys(rig, (Tile){0, 3}, (Tile){0, 0});
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_DOWN);
    rig_press(rig, SDLK_RIGHT);
    rig_frames(rig, 1);
    assert_tile(hover(rig), 2, 1);
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_KP_ENTER);
    assert_tile(rig_world(rig)->hero.stops[0], 3, 1);
    rig_press(rig, SDLK_DOWN);
    rig_chord(rig, SDLK_RETURN, KMOD_LSHIFT);
    assert_int_equal(stops(rig), 2);
    rig_press(rig, SDLK_t);
    rig_frames(rig, 2);
    assert_int_equal(rig_world(rig)->hero.pebbles, 1);

    rig_move(rig, rig_middle_of(rig, (Tile){7, 2}));
    rig_frames(rig, 1);
    assert_tile(hover(rig), 7, 2);
}

static void the_camera_follows_the_cursor(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    for (int i = 1; i <= 70; i++) {
        rig_press(rig, SDLK_DOWN);
        screens_update(rig->app.screens, FRAME_SECONDS);
        assert_tile(hover(rig), 60, MIN(60 + i, 119));
        assert_tile(camera_tile_at(rig_session(rig)->view.camera, rig_middle_of(rig, hover(rig))),
                    60, MIN(60 + i, 119));
    }
}

static Action action_of(Rig *rig, SDL_Scancode place, SDL_Keycode key)
{
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {place, key}}};
    return input_read(&rig->app.input, &rig->app.display, rig->app.profile.settings, &event).action;
}

static void the_step_keys_work_on_other_layouts(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    // AZERTY, then Russian.
    assert_int_equal(action_of(rig, SDL_SCANCODE_M, ','), ACTION_STEP_BACK);
    assert_int_equal(action_of(rig, SDL_SCANCODE_COMMA, ';'), ACTION_STEP_FORWARD);
    assert_int_equal(action_of(rig, SDL_SCANCODE_COMMA, 0x431), ACTION_STEP_BACK);
    assert_int_equal(action_of(rig, SDL_SCANCODE_PERIOD, 0x44e), ACTION_STEP_FORWARD);
}

static void a_key_that_the_player_chose_beats_a_new_actions_usual_one(void **state)
{
    (void)state;
    Settings settings = settings_default();
    settings_bind(&settings, "pan-down", "T");
    settings_bind(&settings, "pause", "Keypad Enter");
    assert_int_equal(action_of_key(&settings, SDLK_t, false), ACTION_PAN_DOWN);
    assert_int_equal(action_of_key(&settings, SDLK_RETURN, false), ACTION_PAUSE);
}

// --- Gamepad ---

static void a_held_stick_repeats_and_unplugging_stops_it_and_pauses(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    plug_in(rig);
    lean(rig, SDL_CONTROLLER_AXIS_LEFTX, 20000);
    lean(rig, SDL_CONTROLLER_AXIS_LEFTX, 15000);
    lean(rig, SDL_CONTROLLER_AXIS_LEFTX, 21000);
    rig_frames(rig, 1);
    assert_int_equal(hover(rig).x, 61);
    rig_frames(rig, 40);
    int reached = hover(rig).x;
    assert_in_range(reached, 64, 68);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    pump(rig);
    rig_frames(rig, 10);
    assert_int_not_equal(rig_session(rig)->pause, PAUSE_NONE);
    plug_in(rig);
    push(rig, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    rig_frames(rig, 1);
    assert_int_equal(hover(rig).x, reached - 1);
}

static void a_gamepad_reaches_the_buttons_and_leaves_every_screen(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    plug_in(rig);
    push(rig, SDL_CONTROLLER_BUTTON_BACK);
    push(rig, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(rig_screen(rig), "play");
    push(rig, SDL_CONTROLLER_BUTTON_BACK);
    push(rig, SDL_CONTROLLER_BUTTON_A); // the first button is the menu's
    rig_frames(rig, 1);
    assert_string_not_equal(rig_screen(rig), "play");
    push(rig, SDL_CONTROLLER_BUTTON_B);

    static const Destination screens[] = {GO_LEVELS, GO_HELP, GO_SETTINGS, GO_LAB};
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++) {
        screens_go(rig->app.screens, (ScreenRequest){.to = screens[i]});
        push(rig, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        push(rig, SDL_CONTROLLER_BUTTON_B);
        assert_string_equal(rig_screen(rig), "play");
    }
}

static void the_text_size_is_set_by_gamepad_and_kept(void **state)
{
    Rig *rig = *state;
    rig->options.window_width = 1280;
    rig->options.window_height = 720;
    rig_launch(rig, ROOM);
    plug_in(rig);
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_SETTINGS});
    for (int i = 0; i < 5; i++)
        push(rig, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(rig, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    push(rig, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    rig_frames(rig, 1);
    rig_quit(rig);

    rig_launch(rig, ROOM);
    assert_int_equal(ui_style(rig->app.display.ui, UI_BODY, UI_INK).size, 22);
    assert_int_equal(text_label_size(rig->app.display.text), 20);
}

// --- Touch ---

static void a_tap_or_a_drag_only_previews_and_a_second_tap_walks(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_tap(rig, rig_middle_of(rig, (Tile){5, 2}));
    rig_tap(rig, rig_middle_of(rig, (Tile){6, 2}));
    rig_frames(rig, 1);
    assert_tile(hover(rig), 6, 2);
    rig_finger(rig, SDL_FINGERDOWN, 0, rig_middle_of(rig, (Tile){6, 2}));
    rig_finger(rig, SDL_FINGERMOTION, 0, rig_middle_of(rig, (Tile){7, 1}));
    rig_finger(rig, SDL_FINGERUP, 0, rig_middle_of(rig, (Tile){7, 1}));
    rig_frames(rig, 1);
    assert_tile(hover(rig), 7, 1);
    assert_int_equal(stops(rig), 0);
    rig_tap(rig, rig_middle_of(rig, (Tile){7, 1}));
    assert_tile(rig_world(rig)->hero.stops[0], 7, 1);
}

static void a_finger_on_the_timeline_looks_ahead_and_keeps_the_cursor(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_tap(rig, rig_middle_of(rig, (Tile){5, 2}));
    SDL_Rect view = rig_session(rig)->view.camera->viewport;
    SDL_Point on_strip = {view.w / 2, view.y + view.h + 12};
    rig_tap(rig, on_strip);
    rig_frames(rig, 3);
    assert_int_equal(stops(rig), 0);
    assert_int_not_equal(rig_session(rig)->pause, PAUSE_NONE);
    assert_tile(hover(rig), 5, 2);
}

static void two_fingers_pan_and_zoom_and_give_no_order(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    const Camera *camera = rig_session(rig)->view.camera;
    SDL_Point left = {300, 200}, right = {400, 200};
    rig_tap(rig, left);
    Tile under = camera_tile_at(camera, (SDL_Point){350, 200});
    double zoom = camera->zoom;
    rig_finger(rig, SDL_FINGERDOWN, 4, left);
    rig_finger(rig, SDL_FINGERDOWN, 9, right);
    for (int step = 0; step < 20; step++) {
        left = (SDL_Point){left.x - 2, left.y + 6};
        right = (SDL_Point){right.x + 2, right.y + 6};
        rig_finger(rig, SDL_FINGERMOTION, 4, left);
        rig_finger(rig, SDL_FINGERMOTION, 9, right);
    }
    rig_finger(rig, SDL_FINGERUP, 4, left);
    rig_finger(rig, SDL_FINGERUP, 9, right);
    assert_true(camera->zoom > zoom);
    assert_true(tile_within(camera_tile_at(camera, (SDL_Point){350, 320}), under, 1));
    assert_int_equal(stops(rig), 0);
}

static void expect_advice(const Rig *rig, const char *advice, const char *wanted)
{
    g_autofree char *words =
        words_for_controls(controls_in_use(&rig->app.display, rig->app.profile.settings), advice);
    assert_string_equal(words, wanted);
}

static void advice_names_the_controls_of_the_device_in_use(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    const char *advice = "Hold the right button. Press Space.";
    rig_press(rig, SDLK_d);
    expect_advice(rig, advice, advice);
    rig_press(rig, SDLK_RIGHT);
    expect_advice(rig, advice, "Hold T. Press Space.");
    plug_in(rig);
    push(rig, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    expect_advice(rig, advice, "Hold X. Press Start.");
    rig_tap(rig, rig_middle_of(rig, (Tile){5, 2}));
    expect_advice(rig, "Click a tile to walk there.", "Tap a tile twice to walk there.");
    rig_move(rig, rig_middle_of(rig, (Tile){6, 2}));
    expect_advice(rig, advice, advice);
}

static void no_campaign_hint_speaks_of_a_mouse_to_those_without_one(void **state)
{
    (void)state;
    Settings settings = settings_default();
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    assert_true(campaign->len > 0);
    for (guint i = 0; i < campaign->len; i++) {
        g_autoptr(MapFile) map = map_load(campaign->pdata[i], NULL, NULL);
        for (InputDevice device = DEVICE_KEYBOARD; device <= DEVICE_TOUCH; device++) {
            g_autofree char *words =
                words_for_controls((Controls){&settings, device}, map->level->hint);
            g_autofree char *lower = g_ascii_strdown(words, -1);
            if (strstr(lower, "click") || strstr(lower, "right button") || strstr(lower, "hover"))
                fail_msg("%s says \"%s\"", map->path, words);
        }
    }
}

static void the_first_screen_keeps_the_timeline_back_until_an_order(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL);
    SDL_Rect view = rig_session(rig)->view.camera->viewport;
    SDL_Point far_on = {view.w / 2, view.y + view.h + 12};
    rig_click(rig, far_on);
    rig_frames(rig, 2);
    assert_int_equal(rig_session(rig)->pause, PAUSE_UNTIL_ORDER);
    rig_click_tile(rig, 3, 2);
    rig_frames(rig, 2);
    rig_click(rig, far_on);
    assert_int_equal(rig_session(rig)->pause, PAUSE_HELD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(level_3_is_won_by_keyboard_alone),
        RIG_TEST(level_3_is_won_by_gamepad_alone),
        RIG_TEST(level_3_is_won_by_touch_alone_on_a_phone),
        RIG_TEST(the_cursor_starts_from_the_hero_crosses_walls_and_stops_at_the_edge),
        RIG_TEST(advice_names_the_controls_of_the_device_in_use),
        RIG_TEST(no_campaign_hint_speaks_of_a_mouse_to_those_without_one),
        RIG_TEST(the_first_screen_keeps_the_timeline_back_until_an_order),
        RIG_TEST(the_camera_follows_the_cursor),
        RIG_TEST(the_step_keys_work_on_other_layouts),
        cmocka_unit_test(a_key_that_the_player_chose_beats_a_new_actions_usual_one),
        RIG_TEST(a_held_stick_repeats_and_unplugging_stops_it_and_pauses),
        RIG_TEST(a_gamepad_reaches_the_buttons_and_leaves_every_screen),
        RIG_TEST(the_text_size_is_set_by_gamepad_and_kept),
        RIG_TEST(a_tap_or_a_drag_only_previews_and_a_second_tap_walks),
        RIG_TEST(a_finger_on_the_timeline_looks_ahead_and_keeps_the_cursor),
        RIG_TEST(two_fingers_pan_and_zoom_and_give_no_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
