// The timeline as a player works it: looking ahead, planning, going when safe, and going back.
#include "rig.h"

static const char ROOM[] = "H.........\n..........\n..........\n";
static const char AMBUSH[] = "H...................Z\n";
static const char CROSSING[] =
    "guard: 5,2 0,2 14,2\nH.#############\n#+#############\n...............\n"
    "#####+#########\n#####.#########\n";

typedef struct Timeline {
    int cursor, orders, left, right, row, first, span;
} Timeline;

static Timeline timeline(Rig *rig)
{
    rig_frames(rig, 1);
    g_autoptr(GString) line = g_string_new(NULL);
    Screen *play = screens_top(rig->app.screens);
    play->type->describe(play, line);
    g_strcanon(line->str, "0123456789", ' ');
    int values[7];
    char *rest = line->str;
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        values[i] = (int)g_ascii_strtoll(rest, &rest, 10);
    return (Timeline){values[0], values[1], values[2], values[3], values[4], values[5], values[6]};
}

static SDL_Point place_of(Rig *rig, int tick)
{
    Timeline bar = timeline(rig);
    return (SDL_Point){bar.left +
                           ((tick - bar.first) * (bar.right - bar.left) + bar.span / 2) / bar.span,
                       bar.row};
}

static void drag(Rig *rig, int from, int to)
{
    SDL_Point start = place_of(rig, from), end = place_of(rig, to);
    rig_button(rig, SDL_BUTTON_LEFT, true, start);
    rig_move(rig, end);
    rig_button(rig, SDL_BUTTON_LEFT, false, end);
    rig_frames(rig, 2);
}

// Until nothing is left to work out.
static void settle(Rig *rig)
{
    for (int frame = 0; frame == 0 || !app_is_idle(&rig->app); frame++) {
        assert_true(frame < 20000);
        rig_frames(rig, 1);
    }
}

static void press_with_ctrl(Rig *rig, SDL_Keycode key)
{
    rig_send(rig,
             (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
}

static Orders plan(const Rig *rig)
{
    return game_plan(rig_session(rig)->game);
}

static void plan_a_walk(Rig *rig, int tick, int x, int y)
{
    drag(rig, 1500, tick);
    settle(rig);
    rig_click_tile(rig, x, y);
    settle(rig);
}

static void an_order_given_in_the_future_happens_then(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_press(rig, SDLK_SPACE);
    plan_a_walk(rig, 120, 4, 0);
    int tick = plan(rig).items[0].tick;
    assert_in_range(tick, 116, 124);
    assert_int_equal(rig_world(rig)->tick, 0);
    assert_int_equal(timeline(rig).cursor, tick + 4 * HERO_PACE);

    rig_press(rig, SDLK_SPACE);
    rig_play(rig, 110);
    assert_true(hero_stands_still(&rig_world(rig)->hero));
    rig_key(rig, SDLK_f, true);
    rig_play(rig, 20);
    assert_tile(rig_world(rig)->hero.mover.from, 4, 0);
    assert_false(game_was_rewound(rig_session(rig)->game));
}

static void an_order_is_dragged_nudged_deleted_and_brought_back(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    plan_a_walk(rig, 120, 4, 0);
    int given = plan(rig).items[0].tick;
    drag(rig, given, 600);
    int dragged = plan(rig).items[0].tick;
    assert_in_range(dragged, 592, 608);
    rig_press(rig, SDLK_RIGHTBRACKET);
    assert_int_equal(plan(rig).items[0].tick, dragged + 6);
    rig_press(rig, SDLK_DELETE);
    assert_int_equal(plan(rig).count, 0);

    const int ticks[] = {dragged + 6, dragged, given};
    for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++) {
        press_with_ctrl(rig, SDLK_z);
        assert_int_equal(plan(rig).items[0].tick, ticks[i]);
    }
    press_with_ctrl(rig, SDLK_y);
    assert_int_equal(plan(rig).items[0].tick, dragged);
}

static void a_click_in_play_gives_up_the_plan_and_a_paused_one_adds_to_it(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    plan_a_walk(rig, 600, 4, 0);
    plan_a_walk(rig, 120, 2, 2);
    assert_int_equal(plan(rig).count, 2);
    rig_press(rig, SDLK_TAB);
    rig_frames(rig, 1);
    rig_press(rig, SDLK_TAB);
    assert_int_equal(timeline(rig).orders, 2);

    rig_press(rig, SDLK_SPACE);
    rig_play(rig, 10);
    rig_click_tile(rig, 9, 2);
    rig_play(rig, 10);
    assert_int_equal(plan(rig).count, 0);
    press_with_ctrl(rig, SDLK_z);
    assert_int_equal(plan(rig).count, 2);
}

static void dragging_left_rewinds_and_keeps_the_orders_until_a_new_walk(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_play(rig, 200);
    rig_click_tile(rig, 9, 0);
    rig_play(rig, 200);
    drag(rig, rig_world(rig)->tick, 100);
    assert_in_range(rig_world(rig)->tick, 96, 104);
    assert_true(game_was_rewound(rig_session(rig)->game));
    assert_int_equal(plan(rig).count, 1);
    rig_click_tile(rig, 0, 2);
    rig_play(rig, 400);
    assert_tile(rig_world(rig)->hero.mover.to, 0, 2);
}

static void going_when_safe_waits_for_the_guard(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, CROSSING);
    rig_press(rig, SDLK_SPACE);
    rig_move(rig, rig_middle_of(rig, (Tile){5, 4}));
    settle(rig);
    rig_press(rig, SDLK_w);
    assert_int_equal(plan(rig).count, 1);
    int tick = plan(rig).items[0].tick;
    assert_true(tick > 0);
    rig_press(rig, SDLK_SPACE);
    rig_play(rig, tick + 300);
    assert_tile(rig_world(rig)->hero.mover.to, 5, 4);
    assert_int_equal(rig_world(rig)->alerts, 0);
}

static void it_pauses_once_before_standing_still_ends_in_capture(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, AMBUSH);
    rig_play(rig, 900);
    assert_int_equal(rig_world(rig)->state, WORLD_PLAYING);
    int paused_at = rig_world(rig)->tick;
    rig_press(rig, SDLK_SPACE);
    rig_play(rig, 900);
    assert_int_equal(rig_world(rig)->state, WORLD_CAUGHT);
    assert_int_equal(rig_world(rig)->tick - paused_at, 2 * TICKS_PER_SECOND);
}

static void going_back_after_a_capture_stops_the_fatal_walk(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, "walker: 30,0\nH..............................\n");
    rig_click_tile(rig, 30, 0);
    rig_play(rig, 600);
    assert_int_equal(rig_world(rig)->state, WORLD_CAUGHT);
    rig_press(rig, SDLK_RETURN);
    rig_play(rig, 200);
    rig_press(rig, SDLK_SPACE);
    rig_play(rig, 600);
    assert_int_equal(rig_world(rig)->state, WORLD_PLAYING);
}

static void a_campaign_level_waits_for_the_first_order(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL);
    for (int go = 0; go < 2; go++) {
        rig_play(rig, 60);
        assert_int_equal(rig_world(rig)->tick, 0);
        rig_click_tile(rig, 3, 3);
        rig_play(rig, 60);
        assert_true(rig_world(rig)->tick > 50);
        rig_press(rig, SDLK_r);
    }
    press_with_ctrl(rig, SDLK_z);
    assert_tile(plan(rig).items[0].tile, 3, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_order_given_in_the_future_happens_then),
        RIG_TEST(an_order_is_dragged_nudged_deleted_and_brought_back),
        RIG_TEST(a_click_in_play_gives_up_the_plan_and_a_paused_one_adds_to_it),
        RIG_TEST(dragging_left_rewinds_and_keeps_the_orders_until_a_new_walk),
        RIG_TEST(going_when_safe_waits_for_the_guard),
        RIG_TEST(it_pauses_once_before_standing_still_ends_in_capture),
        RIG_TEST(going_back_after_a_capture_stops_the_fatal_walk),
        RIG_TEST(a_campaign_level_waits_for_the_first_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
