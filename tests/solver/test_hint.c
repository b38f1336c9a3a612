// Hints lead to a win from wherever the player has got to.
#include "levels.h"
#include "sloppy_play.h"
#include "support/unit.h"

static Level *sentry_level(void)
{
    Level *level = level_from_rows("H%%%%%%.##/%#####%.##/*%%%%%%..T");
    level->pebbles = 1;
    level_add_sentry(level, (Tile){8, 2}, DIR_LEFT);
    return level;
}

static void following_the_hints_wins_after_sloppy_play(void **state)
{
    Dice dice = {2};
    Level *level = sentry_level();
    Answer answer =
        solve_in_slices(level, (SolverOptions){.limit = WORK_UNLIMITED}, WORK_UNLIMITED);
    int rewinds = 0;
    for (int i = 0; i < 8; i++) {
        Go go = go_sloppily(level, &answer.win, &dice);
        const Win *solution = i % 2 ? &answer.win : NULL;
        Hint hint = go_ask_for_hint(&go, solution, NULL);
        rewinds += hint.from_tick < go.sim.world->tick;
        assert_true(go_by_hints(&go, solution, &hint));
        win_free(&hint.win);
        go_free(&go);
    }
    assert_in_range(rewinds, 1, 7);
    win_free(&answer.win);
    level_free(level);
}

static Hint hint_after(const char *rows, Command command, int ticks)
{
    Level *level = level_from_rows(rows);
    Go go = {.sim = sim_new(level, workspace_new(level, ROUTER_INDEXED))};
    for (int tick = 0; tick < ticks; tick++) {
        if (tick == command.tick && sim_command(&go.sim, command, NULL))
            command_log_append(&go.log, command);
        sim_step(&go.sim, NULL);
    }
    Hint hint = go_ask_for_hint(&go, NULL, NULL);
    win_free(&hint.win);
    go_free(&go);
    level_free(level);
    return hint;
}

static void a_wasted_key_leads_back_to_before_it_was_spent(void **state)
{
    Hint hint = hint_after(".LKH.LT", (Command){600, COMMAND_CLICK, {0, 0}}, 780);
    assert_true(hint.is_found);
    assert_int_equal(hint.from_tick, 480);
    assert_int_equal(hint.landmark.kind, LANDMARK_TAKE);
    assert_string_equal(hint.landmark.name, "key");
}

static void a_gem_that_he_then_waits_on_is_called_a_gem(void **state)
{
    Level *level = level_from_rows("H*.T");
    Go go = {.sim = sim_new(level, workspace_new(level, ROUTER_INDEXED))};
    Win slow = {.end_tick = 230};
    command_log_append(&slow.log, (Command){0, COMMAND_CLICK, {1, 0}});
    command_log_append(&slow.log, (Command){200, COMMAND_CLICK, {3, 0}});
    Hint hint = go_ask_for_hint(&go, &slow, NULL);
    assert_int_equal(hint.win.end_tick, slow.end_tick);
    assert_int_equal(hint.landmark.kind, LANDMARK_TAKE);
    win_free(&hint.win);
    win_free(&slow);
    go_free(&go);
    level_free(level);
}

static void it_says_what_matters_next_and_whether_he_will_be_seen(void **state)
{
    Command none = {.tick = -1};
    Hint lever = hint_after("!.H|T", none, 10), bat = hint_after("H..T..V", none, 10);
    assert_int_equal(lever.landmark.kind, LANDMARK_WORK);
    assert_int_equal(lever.landmark.tile.x, 0);
    assert_false(lever.is_seen);
    assert_int_equal(bat.landmark.kind, LANDMARK_EXIT);
    assert_true(bat.is_seen);
    assert_false(hint_after("H#T", none, 10).is_found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_the_hints_wins_after_sloppy_play),
        cmocka_unit_test(a_wasted_key_leads_back_to_before_it_was_spent),
        cmocka_unit_test(a_gem_that_he_then_waits_on_is_called_a_gem),
        cmocka_unit_test(it_says_what_matters_next_and_whether_he_will_be_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
