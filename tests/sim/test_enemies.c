#include <string.h>

#include "scenario.h"

static void a_walker_finishes_on_its_last_waypoint(void **state)
{
    Level *level = level_drawn("H..../.~~../.....");
    ADD_PATROL(level, "walker", {0, 1}, {4, 1}, {4, 2});
    Play play = play_start(level);
    // Straight through the water, although round it is cheaper.
    assert_int_equal(play_until_mode(&play, 0, "finished", 999), 20 * (3 + 3 + 1 + 1 + 1));
    play_ticks(&play, 100);
    assert_stands_at(play_enemy(&play, 0)->mover, 4, 2);
    assert_int_equal(play_enemy(&play, 0)->repaths, 0);
    play_end(&play);
}

static void roads_loop_and_bounce(void **state)
{
    const Tile round[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}};
    Level *level = level_drawn("...#H/...#.");
    ADD_PATROL(level, "walker", {0, 0}, {2, 0}, {2, 1}, {0, 1})->repeat = REPEAT_LOOP;
    ADD_PATROL(level, "walker", {0, 0}, {2, 0}, {2, 1}, {0, 1})->repeat = REPEAT_BOUNCE;
    Play play = play_start(level);
    for (int step = 0; step < 30; step++) {
        Tile looped = round[step % 6];
        Tile bounced = round[step % 10 <= 5 ? step % 10 : 10 - step % 10];
        assert_stands_at(play_enemy(&play, 0)->mover, looped.x, looped.y);
        assert_stands_at(play_enemy(&play, 1)->mover, bounced.x, bounced.y);
        play_ticks(&play, 20);
    }
    play_end(&play);
}

static void every_sends_walkers_out_and_finished_ones_leave(void **state)
{
    Level *level = level_drawn("....../H.....");
    ADD_PATROL(level, "walker", {0, 0}, {5, 0})->every = 30;
    Play play = play_start(level);
    for (int tick = 0; tick < 500; tick++) {
        int left = tick < 100 ? 0 : (tick - 100) / 30 + 1;
        assert_int_equal(play_world(&play)->enemy_count, tick / 30 + 1 - left);
        assert_int_equal(play_enemy(&play, 0)->id, left);
        play_ticks(&play, 1);
    }
    play_end(&play);
}

static void the_hero_cannot_pass_through_an_enemy(void **state)
{
    for (int delay = 0; delay < 40; delay++) {
        Level *level = level_drawn("H........");
        ADD_PATROL(level, "walker", {8, 0}, {1, 0});
        Play play = play_start(level);
        play_ticks(&play, delay);
        play_order(&play, COMMAND_CLICK, 8, 0);
        play_ticks(&play, 300);
        int tick = delay;
        while (60 * 8 - 3 * tick - 4 * (tick - delay) > 30) // sixtieths of a tile apart
            tick++;
        assert_int_equal(play_world(&play)->state, WORLD_CAUGHT);
        assert_int_equal(play_world(&play)->tick, tick);
        play_end(&play);
    }
}

static void a_zombie_wades_where_it_saves_steps(void **state)
{
    Play play = play_start(level_drawn("Z~.......H/.........."));
    play_ticks(&play, 90);
    assert_stands_at(play_enemy(&play, 0)->mover, 1, 0);
    play_ticks(&play, 30);
    assert_stands_at(play_enemy(&play, 0)->mover, 2, 0);
    play_end(&play);
}

static void a_door_stops_a_zombie(void **state)
{
    Play play = play_start(level_drawn("Z...+H"));
    play_ticks(&play, 200);
    assert_stands_at(play_enemy(&play, 0)->mover, 0, 0);
    play_order(&play, COMMAND_CLICK, 4, 0);
    play_ticks(&play, 400);
    assert_stands_at(play_enemy(&play, 0)->mover, 3, 0);
    assert_int_equal(play_world(&play)->state, WORLD_PLAYING);
    play_end(&play);
}

static void the_timer_is_slow_until_alert_and_then_fires_at_once(void **state)
{
    Play play = play_start(level_drawn("Z...........H"));
    int plans[16], count = 0, alert_at = -1;
    while (play_world(&play)->state == WORLD_PLAYING) {
        play_ticks(&play, 1);
        const Enemy *zombie = play_enemy(&play, 0);
        if (zombie->repaths > count)
            plans[count++] = play_world(&play)->tick;
        if (alert_at < 0 && enemy_mode(zombie)->mood == MOOD_ALERT)
            alert_at = play_world(&play)->tick;
    }
    // It is on tile 6 from 5.5 steps of 30 ticks, and looks at the start of the next tick.
    assert_int_equal(alert_at, 166);
    const int expected[] = {1, 73, 145, 166, 187, 208};
    assert_true(count >= 6);
    assert_memory_equal(plans, expected, sizeof expected);
    play_end(&play);
}

static void timers_are_staggered(void **state)
{
    Play play = play_start(level_drawn("ZZZZZZZZZZZZ#H/ZZZZZZZZZZZZ#."));
    int total = 0;
    for (int tick = 0; tick < 2 * REPATH_TICKS; tick++) {
        play_ticks(&play, 1);
        int before = total;
        total = 0;
        for (int i = 0; i < 24; i++)
            total += play_enemy(&play, i)->repaths;
        assert_true(total - before <= 1);
    }
    assert_int_equal(total, 48);
    play_end(&play);
}

static void assert_cone(const char *rows, const char *expected)
{
    Level *level = level_drawn(rows);
    int width = level->grid.width;
    int eye = (int)strcspn(expected, "G");
    ADD_PATROL(level, "guard", {eye % (width + 1), eye / (width + 1)})->facing = DIR_RIGHT;
    Play play = play_start(level);
    const Enemy *guard = play_enemy(&play, level->spawn_count);
    char drawn[200] = "";
    for (int i = 0; expected[i]; i++) {
        Tile tile = {i % (width + 1), i / (width + 1)};
        drawn[i] = enemy_sees(game_sim(play.game), guard, tile) ? 'x' : '.';
        if (i == eye || tile.x == width)
            drawn[i] = expected[i];
    }
    assert_string_equal(drawn, expected);
    play_end(&play);
}

static void a_cone_is_a_quarter_circle_that_walls_doors_and_grass_cut(void **state)
{
    assert_cone("........./........./........./........./H......../.........",
                ".Gxxxxxx./..xxxxx../...xxxx../....xxx../.....x.../.........");
    assert_cone("H..#...", ".Gx....");
    assert_cone("H..+...", ".Gxx...");
    assert_cone("H.%%=~.", ".Gx..xx");
}

static void someone_in_a_doorway_lets_sight_through(void **state)
{
    Level *level = level_drawn("..+..H/#...##");
    ADD_PATROL(level, "guard", {0, 0})->facing = DIR_RIGHT;
    ADD_PATROL(level, "walker", {2, 1}, {2, 0});
    Play play = play_start(level);
    assert_false(enemy_sees(game_sim(play.game), play_enemy(&play, 0), (Tile){3, 0}));
    assert_int_equal(play_until_mode(&play, 0, "alert", 50), 11);
    assert_true(enemy_sees(game_sim(play.game), play_enemy(&play, 0), (Tile){3, 0}));
    play_end(&play);
}

static void a_guard_looks_at_a_pebble_and_returns(void **state)
{
    Level *level = level_drawn("..~.../....../######/...H..");
    ADD_PATROL(level, "guard", {0, 0})->facing = DIR_UP;
    Play play = play_start(level);
    play_order(&play, COMMAND_PEBBLE, 5, 0);
    assert_int_equal(play_until_mode(&play, 0, "search", 30), PEBBLE_FLIGHT_TICKS);
    while (!tile_equal(play_enemy(&play, 0)->mover.from, (Tile){5, 0})) {
        assert_mode(play_enemy(&play, 0), "search");
        play_ticks(&play, 1);
    }
    unsigned faced = 0;
    while (strcmp(enemy_mode(play_enemy(&play, 0))->name, "search") == 0) {
        faced |= 1u << play_enemy(&play, 0)->mover.facing;
        play_ticks(&play, 1);
    }
    assert_int_equal(__builtin_popcount(faced), 3);
    assert_mode(play_enemy(&play, 0), "return");
    play_until_mode(&play, 0, "patrol", 400);
    assert_stands_at(play_enemy(&play, 0)->mover, 0, 0);
    assert_int_equal(play_enemy(&play, 0)->mover.facing, DIR_UP);
    assert_int_equal(play_world(&play)->alerts, 0);
    play_end(&play);
}

static void an_alarm_brings_near_guards_to_where_he_was_seen(void **state)
{
    Level *level = level_drawn("H..................../##.##################/.....................");
    ADD_PATROL(level, "guard", {6, 0})->facing = DIR_LEFT;
    ADD_PATROL(level, "guard", {9, 2});
    ADD_PATROL(level, "guard", {20, 2});
    Play play = play_start(level);
    play_ticks(&play, 1);
    assert_mode(play_enemy(&play, 0), "alert");
    assert_int_equal(play_enemy(&play, 0)->repaths, 1);
    assert_mode(play_enemy(&play, 1), "search");
    assert_tile(play_enemy(&play, 1)->goal, 0, 0);
    assert_mode(play_enemy(&play, 2), "patrol");
    play_end(&play);
}

static void a_guard_goes_only_to_where_he_last_saw_the_hero(void **state)
{
    Level *level = level_drawn("......H/######+/......./.......");
    ADD_PATROL(level, "guard", {0, 0})->facing = DIR_RIGHT;
    Play play = play_start(level);
    play_order(&play, COMMAND_CLICK, 0, 3);
    play_until_mode(&play, 0, "search", 200);
    assert_stands_at(play_enemy(&play, 0)->mover, 6, 0);
    play_until_mode(&play, 0, "patrol", 600);
    play_end(&play);
}

static void a_bat_wakes_crosses_water_tires_and_goes_home(void **state)
{
    Play play = play_start(level_drawn("V==.H.................../===....................."));
    play_ticks(&play, 100);
    assert_mode(play_enemy(&play, 0), "sleep");
    play_order(&play, COMMAND_CLICK, 3, 0);
    play_order(&play, COMMAND_QUEUE, 23, 0);
    play_until_mode(&play, 0, "alert", 20);
    play_until_mode(&play, 0, "tired", 220);
    assert_true(play_enemy(&play, 0)->mover.to.x > 10);
    play_until_mode(&play, 0, "sleep", 800);
    assert_stands_at(play_enemy(&play, 0)->mover, 0, 0);
    play_end(&play);
}

static void a_boss_keeps_to_his_dash_when_the_hero_steps_aside(void **state)
{
    Play play = play_start(level_drawn("B....H..#./.........."));
    int marked_at = play_until_mode(&play, 0, "windup", 60);
    play_order(&play, COMMAND_CLICK, 5, 1);
    assert_true(play_until_mode(&play, 0, "dash", 99) - marked_at >= 48);
    play_until_mode(&play, 0, "dazed", 60);
    assert_stands_at(play_enemy(&play, 0)->mover, 7, 0);
    play_ticks(&play, 999);
    assert_int_equal(play_world(&play)->state, WORLD_CAUGHT);
    play_end(&play);
}

static void guards_who_meet_in_a_doorway_change_places(void **state)
{
    Level *level = level_drawn("...+...#H");
    ADD_PATROL(level, "guard", {0, 0}, {6, 0})->repeat = REPEAT_ONCE;
    ADD_PATROL(level, "guard", {6, 0}, {0, 0})->repeat = REPEAT_ONCE;
    Play play = play_start(level);
    play_ticks(&play, 8 * 24);
    assert_stands_at(play_enemy(&play, 0)->mover, 6, 0);
    assert_stands_at(play_enemy(&play, 1)->mover, 0, 0);
    play_end(&play);
}

static void a_guard_in_a_doorway_gets_past_waiting_zombies(void **state)
{
    Level *level = level_drawn(".+ZZZ..#H");
    ADD_PATROL(level, "guard", {0, 0}, {6, 0})->repeat = REPEAT_ONCE;
    Play play = play_start(level);
    for (int tick = 0; tick < 900; tick++) {
        play_ticks(&play, 1);
        for (int i = 0; i < 3; i++)
            assert_true(play_enemy(&play, i)->mover.to.x > 1);
    }
    assert_stands_at(play_enemy(&play, 3)->mover, 6, 0);
    play_end(&play);
}

static void four_guards_in_a_ring_do_not_jam(void **state)
{
    const Tile ring[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}};
    Level *level = level_drawn("..#H/..#.");
    for (int i = 0; i < 4; i++)
        level_add_patrol(level, enemy_kind_by_name("guard"), ring + i, 4);
    Play play = play_start(level);
    int arrivals[4] = {0};
    for (int tick = 0; tick < 6000; tick++) {
        play_ticks(&play, 1);
        for (int i = 0; i < 4; i++)
            arrivals[i] |= 1 << play_enemy(&play, i)->road_step;
    }
    for (int i = 0; i < 4; i++)
        assert_int_equal(arrivals[i], 15);
    play_end(&play);
}

// How often an enemy comes to a tile in a minute.
static int count_visits(Play *play, int index, Tile tile)
{
    int visits = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        bool was_there = tile_equal(play_enemy(play, index)->mover.to, tile);
        play_ticks(play, 1);
        visits += !was_there && tile_equal(play_enemy(play, index)->mover.to, tile);
    }
    return visits;
}

static void a_patrol_that_turns_on_a_sentrys_post_goes_on(void **state)
{
    for (int post = 0; post < 6; post++) {
        for (int start = 0; start < 6; start++) {
            if (start == post)
                continue;
            Level *level = level_drawn("....../....../######/H#####");
            ADD_PATROL(level, "guard", {post, 0});
            ADD_PATROL(level, "guard", {start, 0}, {post, 0})->repeat = REPEAT_BOUNCE;
            Play play = play_start(level);
            assert_true(count_visits(&play, 1, (Tile){start, 0}) >= 5);
            play_end(&play);
        }
    }
}

static void a_guard_turns_back_from_a_zombie_that_cannot_make_room(void **state)
{
    Level *level = level_drawn(".+Z+./#####/H####");
    ADD_PATROL(level, "guard", {0, 0}, {4, 0})->repeat = REPEAT_BOUNCE;
    Play play = play_start(level);
    assert_true(count_visits(&play, 1, (Tile){0, 0}) >= 5);
    play_end(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_finishes_on_its_last_waypoint),
        cmocka_unit_test(roads_loop_and_bounce),
        cmocka_unit_test(every_sends_walkers_out_and_finished_ones_leave),
        cmocka_unit_test(the_hero_cannot_pass_through_an_enemy),
        cmocka_unit_test(a_zombie_wades_where_it_saves_steps),
        cmocka_unit_test(a_door_stops_a_zombie),
        cmocka_unit_test(the_timer_is_slow_until_alert_and_then_fires_at_once),
        cmocka_unit_test(timers_are_staggered),
        cmocka_unit_test(a_cone_is_a_quarter_circle_that_walls_doors_and_grass_cut),
        cmocka_unit_test(someone_in_a_doorway_lets_sight_through),
        cmocka_unit_test(a_guard_looks_at_a_pebble_and_returns),
        cmocka_unit_test(an_alarm_brings_near_guards_to_where_he_was_seen),
        cmocka_unit_test(a_guard_goes_only_to_where_he_last_saw_the_hero),
        cmocka_unit_test(a_bat_wakes_crosses_water_tires_and_goes_home),
        cmocka_unit_test(a_boss_keeps_to_his_dash_when_the_hero_steps_aside),
        cmocka_unit_test(guards_who_meet_in_a_doorway_change_places),
        cmocka_unit_test(a_guard_in_a_doorway_gets_past_waiting_zombies),
        cmocka_unit_test(four_guards_in_a_ring_do_not_jam),
        cmocka_unit_test(a_patrol_that_turns_on_a_sentrys_post_goes_on),
        cmocka_unit_test(a_guard_turns_back_from_a_zombie_that_cannot_make_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
