#include <math.h>

#include "scenario.h"

#define HERO (play_world(&play)->hero)

static void a_step_takes_pace_times_cost(void **state)
{
    for (int pace = 1; pace <= 200; pace++) {
        for (int cost = 1; cost <= 3; cost += 2) {
            assert_int_equal(step_duration(pace, (Cost)cost * COST_STRAIGHT), pace * cost);
            assert_int_equal(step_duration(pace, (Cost)cost * COST_DIAGONAL),
                             lround(pace * cost * sqrt(2)));
        }
    }
}

static void any_pace_ends_exactly_on_the_centre(void **state)
{
    for (int pace = 1; pace <= 40; pace++) {
        Mover mover = mover_at((Tile){3, 3}, DIR_UP);
        mover_begin_step(&mover, DIR_LEFT, pace);
        for (int tick = 1; tick < pace; tick++) {
            assert_false(mover_advance(&mover));
            assert_float_equal(mover_position(&mover, 0).x, 3 - (double)tick / pace, 1e-6);
            assert_int_equal(mover_tile(&mover).x, 2 * tick >= pace ? 2 : 3);
        }
        assert_true(mover_advance(&mover));
        assert_stands_at(mover, 2, 3);
    }
}

static void he_walks_fifteen_ticks_a_tile_and_wades_slower(void **state)
{
    Play play = play_start(level_drawn("H.~."));
    play_order(&play, COMMAND_CLICK, 3, 0);
    play_ticks(&play, 15);
    assert_stands_at(HERO.mover, 1, 0);
    play_ticks(&play, 45);
    assert_stands_at(HERO.mover, 2, 0);
    play_ticks(&play, 15);
    assert_true(hero_stands_still(&HERO));
    play_ticks(&play, 50);
    assert_stands_at(HERO.mover, 3, 0);
    play_end(&play);
}

static void a_new_target_waits_for_the_next_centre(void **state)
{
    Play play = play_start(level_drawn(".H..."));
    play_order(&play, COMMAND_CLICK, 4, 0);
    play_ticks(&play, 3);
    play_order(&play, COMMAND_CLICK, 0, 0);
    play_ticks(&play, 12);
    assert_stands_at(HERO.mover, 2, 0);
    assert_int_equal(HERO.mover.facing, DIR_RIGHT);
    play_ticks(&play, 30);
    assert_stands_at(HERO.mover, 0, 0);
    play_end(&play);
}

static void a_click_where_he_cannot_stand_changes_nothing(void **state)
{
    Play play = play_start(level_drawn("H.../#=L."));
    play_order(&play, COMMAND_CLICK, 3, 0);
    play_ticks(&play, 7);
    uint32_t hash = world_hash(play_world(&play));
    const Tile refused[] = {{0, 1}, {1, 1}, {2, 1}, {-1, 0}, {4, 0}, {INT32_MAX, INT32_MIN}};
    for (int i = 0; i < 6; i++) {
        assert_false(play_order(&play, COMMAND_CLICK, refused[i].x, refused[i].y));
        assert_false(play_order(&play, COMMAND_QUEUE, refused[i].x, refused[i].y));
    }
    assert_false(play_order(&play, COMMAND_PEBBLE, INT32_MAX, INT32_MIN));
    assert_int_equal(world_hash(play_world(&play)), hash);
    play_end(&play);
}

static void greedy_stops_at_a_wall_and_the_compass_gets_him_round(void **state)
{
    Level *level = level_drawn("H.#T/.C..");
    level->hero = ALGORITHM_GREEDY;
    Play play = play_start(level);
    play_order(&play, COMMAND_CLICK, 3, 0);
    Events events = {0};
    for (int i = 0; i < 15; i++)
        game_step(play.game, &events);
    assert_true(hero_stands_still(&HERO));
    assert_stands_at(HERO.mover, 1, 0);
    assert_int_equal(events.items[events.count - 1].kind, EVENT_STUCK);

    play_order(&play, COMMAND_CLICK, 1, 1);
    play_ticks(&play, 15);
    assert_int_equal(HERO.algorithm, ALGORITHM_ASTAR);
    play_order(&play, COMMAND_CLICK, 1, 0);
    play_order(&play, COMMAND_QUEUE, 3, 0);
    play_ticks(&play, 75);
    assert_string_equal(world_state_name(play_world(&play)->state), "won");
    play_end(&play);
}

static void out_of_reach_he_goes_to_the_nearest_tile(void **state)
{
    Play play = play_start(level_drawn("H..#./...#."));
    play_order(&play, COMMAND_CLICK, 4, 1);
    play_ticks(&play, 100);
    assert_stands_at(HERO.mover, 2, 1);
    play_end(&play);
}

static void the_exit_needs_every_gem(void **state)
{
    Play play = play_start(level_drawn("HT*"));
    play_order(&play, COMMAND_CLICK, 2, 0);
    play_order(&play, COMMAND_QUEUE, 1, 0);
    play_ticks(&play, 44);
    assert_int_equal(play_world(&play)->state, WORLD_PLAYING);
    play_ticks(&play, 10);
    assert_int_equal(play_world(&play)->state, WORLD_WON);
    assert_int_equal(play_world(&play)->tick, 45);
    assert_false(play_order(&play, COMMAND_CLICK, 0, 0));
    play_end(&play);
}

static void a_key_found_on_the_way_opens_the_shorter_way(void **state)
{
    const char *const maps[] = {"HK.L.T", "HK.L.T/#.###./#....."};
    for (int i = 0; i < 2; i++) {
        Play play = play_start(level_drawn(maps[i]));
        play_order(&play, COMMAND_CLICK, 5, 0);
        play_ticks(&play, 5 * HERO_PACE);
        assert_int_equal(play_world(&play)->state, WORLD_WON);
        play_end(&play);
    }
}

static void a_key_opens_one_lock_and_he_stops_at_the_next(void **state)
{
    Play play = play_start(level_drawn("HK.L.L."));
    play_order(&play, COMMAND_CLICK, 1, 0);
    play_order(&play, COMMAND_QUEUE, 6, 0);
    play_ticks(&play, 200);
    assert_stands_at(HERO.mover, 4, 0);
    assert_int_equal(HERO.keys, 0);
    assert_int_equal(grid_at(sim_grid(game_sim(play.game)), (Tile){3, 0}), TERRAIN_DOOR);
    assert_int_equal(grid_at(sim_grid(game_sim(play.game)), (Tile){5, 0}), TERRAIN_LOCK);
    game_rewind(play.game, 20, INT_MAX);
    assert_int_equal(grid_at(sim_grid(game_sim(play.game)), (Tile){3, 0}), TERRAIN_LOCK);
    play_end(&play);
}

static void stops_are_bounded(void **state)
{
    Play play = play_start(level_drawn("H."));
    for (int i = 0; i < HERO_MAX_STOPS; i++)
        assert_true(play_order(&play, COMMAND_QUEUE, 1 - i % 2, 0));
    assert_false(play_order(&play, COMMAND_QUEUE, 1, 0));
    play_ticks(&play, 15 * HERO_MAX_STOPS - 1);
    assert_false(hero_stands_still(&HERO));
    play_ticks(&play, 1);
    assert_true(hero_stands_still(&HERO));
    play_end(&play);
}

static void pebbles_have_a_range_and_run_out(void **state)
{
    Level *level = level_drawn("H.#...../........");
    level->pebbles = 1;
    Play play = play_start(level);
    assert_false(play_order(&play, COMMAND_PEBBLE, 7, 0));
    assert_false(play_order(&play, COMMAND_PEBBLE, 6, 1));
    assert_false(play_order(&play, COMMAND_PEBBLE, 2, 0));
    assert_true(play_order(&play, COMMAND_PEBBLE, 6, 0));
    assert_false(play_order(&play, COMMAND_PEBBLE, 1, 0));
    play_end(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_pace_times_cost),
        cmocka_unit_test(any_pace_ends_exactly_on_the_centre),
        cmocka_unit_test(he_walks_fifteen_ticks_a_tile_and_wades_slower),
        cmocka_unit_test(a_new_target_waits_for_the_next_centre),
        cmocka_unit_test(a_click_where_he_cannot_stand_changes_nothing),
        cmocka_unit_test(greedy_stops_at_a_wall_and_the_compass_gets_him_round),
        cmocka_unit_test(out_of_reach_he_goes_to_the_nearest_tile),
        cmocka_unit_test(the_exit_needs_every_gem),
        cmocka_unit_test(a_key_found_on_the_way_opens_the_shorter_way),
        cmocka_unit_test(a_key_opens_one_lock_and_he_stops_at_the_next),
        cmocka_unit_test(stops_are_bounded),
        cmocka_unit_test(pebbles_have_a_range_and_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
