// The golem, the hound, plates, levers, gates, lamps, toys and treasure, each in a drawn level.
#include <string.h>

#include "scenario.h"
#include "tiptoe/sim/piece.h"

static Terrain terrain_now(const Play *play, int x, int y)
{
    return grid_at(sim_grid(game_sim(play->game)), (Tile){x, y});
}

static void walk_to(Play *play, int x, int y)
{
    assert_true(play_order(play, COMMAND_CLICK, x, y));
    while (play_world(play)->state == WORLD_PLAYING && !hero_stands_still(&play_world(play)->hero))
        play_ticks(play, 1);
}

static void a_hollow_traps_the_golem_until_the_hero_steers_him_out(void **state)
{
    Play play = play_start(level_drawn("...#../G..#.H/...#../....../......"));
    play_ticks(&play, 600);
    assert_stands_at(play_enemy(&play, 0)->mover, 2, 1);
    walk_to(&play, 5, 2);
    play_ticks(&play, 60);
    assert_stands_at(play_enemy(&play, 0)->mover, 2, 2);
    walk_to(&play, 5, 3);
    play_ticks(&play, 60);
    assert_int_equal(play_world(&play)->state, WORLD_CAUGHT);
    assert_int_equal(play_world(&play)->alerts, 0);
    play_end(&play);
}

static void the_golem_goes_across_before_down_and_outruns_the_hero(void **state)
{
    Play play = play_start(level_drawn("G.../..../...H"));
    play_ticks(&play, 3 * 11);
    assert_stands_at(play_enemy(&play, 0)->mover, 3, 0);
    play_end(&play);
}

// The hero crosses the hound's row far ahead of it, and then takes a winding way.
static void the_hound_takes_each_step_that_the_hero_took(void **state)
{
    Play play = play_start(level_drawn("#####H####/D........./#####.####/#####....#/#####.##.#/"
                                       "#####....#"));
    const Tile stops[] = {{5, 3}, {8, 3}, {8, 5}, {5, 5}};
    for (int i = 0; i < 4; i++)
        play_order(&play, COMMAND_QUEUE, stops[i].x, stops[i].y);
    Route hero = {0}, hound = {0};
    while (play_world(&play)->state == WORLD_PLAYING && play_world(&play)->tick < 900) {
        play_ticks(&play, 1);
        const Tile tiles[] = {play_world(&play)->hero.mover.to, play_enemy(&play, 0)->mover.to};
        if (!route_ends_at(&hero, tiles[0]))
            route_append(&hero, tiles[0]);
        if (tiles[1].x >= 5 && !route_ends_at(&hound, tiles[1]))
            route_append(&hound, tiles[1]);
    }
    assert_int_equal(play_world(&play)->state, WORLD_CAUGHT);
    assert_int_equal(hound.count, hero.count);
    assert_memory_equal(hound.tiles, hero.tiles, sizeof(Tile) * (size_t)hero.count);
    route_free(&hero);
    route_free(&hound);
    play_end(&play);
}

static void water_a_door_or_time_breaks_the_scent(void **state)
{
    const char *const maps[] = {"#####H/D...../#####./#####~/#####./#####.",
                                "#####H/D...../#####./#####+/#####./#####."};
    for (int i = 0; i < 2; i++) {
        Play play = play_start(level_drawn(maps[i]));
        walk_to(&play, 5, 5);
        play_until_mode(&play, 0, "lost", 300);
        assert_stands_at(play_enemy(&play, 0)->mover, 5, 2);
        play_until_mode(&play, 0, "roam", 600);
        assert_int_equal(play_world(&play)->state, WORLD_PLAYING);
        play_end(&play);
    }
    Play play = play_start(level_drawn("#########################H/D........................./"
                                       "#########################./#########################."));
    walk_to(&play, 25, 3);
    for (int tick = 0; tick < 900; tick++) {
        play_ticks(&play, 1);
        assert_mode(play_enemy(&play, 0), "roam");
    }
    play_end(&play);
}

static void an_enemy_holds_a_plate_and_only_its_own_gates_move(void **state)
{
    Level *level = level_drawn("H|-|/####/._..");
    ADD_PATROL(level, "walker", {0, 2}, {3, 2});
    level_set_link(level, (Tile){3, 0}, 1);
    Play play = play_start(level);
    assert_false(play_order(&play, COMMAND_CLICK, 1, 0));
    play_ticks(&play, 10);
    assert_int_equal(terrain_now(&play, 1, 0), TERRAIN_OPEN_GATE);
    assert_int_equal(terrain_now(&play, 2, 0), TERRAIN_GATE);
    assert_int_equal(terrain_now(&play, 3, 0), TERRAIN_GATE);

    // It does not close on him.
    walk_to(&play, 1, 0);
    play_ticks(&play, 100);
    assert_int_equal(terrain_now(&play, 1, 0), TERRAIN_OPEN_GATE);
    walk_to(&play, 2, 0);
    assert_int_equal(terrain_now(&play, 1, 0), TERRAIN_GATE);
    play_end(&play);
}

static void a_lever_is_thrown_at_each_visit_and_the_hero_takes_the_new_way(void **state)
{
    Play play = play_start(level_drawn("H!.|.T/##.#.#/##...#"));
    walk_to(&play, 5, 0);
    assert_int_equal(play_world(&play)->state, WORLD_WON);
    assert_int_equal(play_world(&play)->tick, 5 * HERO_PACE);
    play_end(&play);

    play = play_start(level_drawn("H!.|"));
    walk_to(&play, 2, 0);
    assert_int_equal(terrain_now(&play, 3, 0), TERRAIN_OPEN_GATE);
    walk_to(&play, 0, 0);
    assert_int_equal(terrain_now(&play, 3, 0), TERRAIN_GATE);
    play_end(&play);
}

// On the plate the gate is his best way, and off it the way over the plate is.
static void a_gate_does_not_lead_the_hero_to_and_fro_for_ever(void **state)
{
    Play play = play_start(level_drawn("._H.|./.####./......"));
    play_order(&play, COMMAND_CLICK, 5, 0);
    play_ticks(&play, 10 * HERO_PACE);
    assert_true(hero_stands_still(&play_world(&play)->hero));
    play_end(&play);
}

static void a_chaser_learns_of_a_gate_only_at_its_next_plan(void **state)
{
    Play play = play_start(level_drawn("Z.-.........H!/.#########.###/...........###"));
    walk_to(&play, 13, 0);
    play_ticks(&play, 70 - play_world(&play)->tick);
    assert_int_equal(terrain_now(&play, 2, 0), TERRAIN_GATE);
    assert_stands_at(play_enemy(&play, 0)->mover, 1, 0);
    play_ticks(&play, 100);
    assert_int_equal(play_enemy(&play, 0)->mover.to.y, 2);
    play_end(&play);
}

static void a_guard_turns_back_at_a_closed_gate_or_goes_round(void **state)
{
    const Repeat repeats[] = {REPEAT_BOUNCE, REPEAT_ONCE};
    for (int i = 0; i < 2; i++) {
        Level *level = level_drawn("...|./.###./...../#####/H!...");
        ADD_PATROL(level, "guard", {0, 0}, {4, 0})->repeat = repeats[i];
        Play play = play_start(level);
        play_ticks(&play, repeats[i] == REPEAT_ONCE ? 600 : 4 * 24 + 36);
        assert_tile(mover_tile(&play_enemy(&play, 0)->mover), repeats[i] == REPEAT_ONCE ? 4 : 0, 0);
        play_end(&play);
    }
}

static void a_guard_sees_little_in_the_dark_and_lights_the_lamp_again(void **state)
{
    Level *level = level_drawn("......I./#######H");
    ADD_PATROL(level, "guard", {0, 0})->facing = DIR_RIGHT;
    Play play = play_start(level);
    const Sim *sim = game_sim(play.game);
    assert_true(enemy_sees(sim, play_enemy(&play, 0), (Tile){3, 0}));
    play_order(&play, COMMAND_PEBBLE, 6, 0);
    play_ticks(&play, PEBBLE_FLIGHT_TICKS);
    assert_int_equal(sim_light_at(sim, (Tile){1, 0}), LIGHT_PLAIN);
    assert_int_equal(sim_light_at(sim, (Tile){2, 0}), LIGHT_DARK);
    assert_true(enemy_sees(sim, play_enemy(&play, 0), (Tile){2, 0}));
    assert_false(enemy_sees(sim, play_enemy(&play, 0), (Tile){3, 0}));
    play_end(&play);

    level = level_drawn("........I/########./########+/########H");
    ADD_PATROL(level, "guard", {0, 0})->facing = DIR_UP;
    play = play_start(level);
    walk_to(&play, 8, 0);
    walk_to(&play, 8, 3);
    sim = game_sim(play.game);
    while (sim_light_at(sim, (Tile){8, 0}) == LIGHT_DARK && play_world(&play)->tick < 900)
        play_ticks(&play, 1);
    assert_stands_at(play_enemy(&play, 0)->mover, 8, 0);
    play_until_mode(&play, 0, "patrol", 400);
    assert_int_equal(sim_light_at(sim, (Tile){8, 0}), LIGHT_LAMPLIT);
    play_end(&play);
}

static void a_toy_sounds_later_where_it_was_set_down(void **state)
{
    Level *level = level_drawn(".......H+.");
    level->toys = 1;
    ADD_PATROL(level, "guard", {0, 0})->facing = DIR_LEFT;
    Play play = play_start(level);
    assert_true(play_order(&play, COMMAND_TOY, 0, 0));
    assert_false(play_order(&play, COMMAND_TOY, 0, 0));
    walk_to(&play, 9, 0);
    assert_int_equal(play_until_mode(&play, 0, "search", 600), 4 * TICKS_PER_SECOND);
    assert_tile(play_enemy(&play, 0)->goal, 7, 0);
    play_end(&play);
}

static void treasure_is_optional(void **state)
{
    for (int taken = 0; taken < 2; taken++) {
        Play play = play_start(level_drawn("$H.T"));
        if (taken)
            walk_to(&play, 0, 0);
        walk_to(&play, 3, 0);
        assert_int_equal(play_world(&play)->state, WORLD_WON);
        assert_int_equal(play_world(&play)->hero.treasures, taken);
        play_end(&play);
    }
}

static void a_level_sets_the_repath_timer_and_a_slow_one_stops_nobody(void **state)
{
    Level *level = level_drawn("Z.............................H");
    level->repath_calm = 10 * TICKS_PER_SECOND;
    Play play = play_start(level);
    play_ticks(&play, 600);
    assert_int_equal(play_enemy(&play, 0)->repaths, 1);
    assert_stands_at(play_enemy(&play, 0)->mover, 20, 0);
    play_end(&play);
}

static void each_piece_can_be_taken_away(void **state)
{
    Level *level = level_drawn("HZ_|.");
    ADD_PATROL(level, "guard", {4, 0});
    level_set_link(level, (Tile){2, 0}, 2);
    level->toys = 1;
    Play play = play_start(level);
    const char *const names[] = {"zombie", "guard", "plate", "gate", "pebbles", "toys"};
    assert_int_equal(level_piece_count(level), 6);
    for (int piece = 0; piece < 6; piece++) {
        assert_string_equal(level_piece(level, piece).name, names[piece]);
        Level *less = level_without_piece(level, piece);
        assert_int_equal(level_piece_count(less), 5);
        for (int i = 0; i < 5; i++)
            assert_string_equal(level_piece(less, i).name, names[i + (i >= piece)]);
        level_free(less);
    }
    play_end(&play);
}

static void a_second_lever_undoes_the_first(void **state)
{
    Play play = play_start(level_drawn("H!.!./#####/..|.."));
    walk_to(&play, 2, 0);
    assert_int_equal(terrain_now(&play, 2, 2), TERRAIN_OPEN_GATE);
    walk_to(&play, 4, 0);
    assert_int_equal(terrain_now(&play, 2, 2), TERRAIN_GATE);
    play_end(&play);
}

// The guard is held up by a zombie that is sealed in between two doors.
static void a_lamp_is_lit_only_from_near_it(void **state)
{
    const char *const maps[] = {".+Z+...I/########/#######H",
                                ".+Z+...I/.######./......../########/#######H"};
    for (int has_way_round = 0; has_way_round < 2; has_way_round++) {
        Level *level = level_drawn(maps[has_way_round]);
        ADD_PATROL(level, "guard", {0, 0});
        Play play = play_start(level);
        const Sim *sim = game_sim(play.game);
        play_order(&play, COMMAND_PEBBLE, 7, 0);
        play_ticks(&play, PEBBLE_FLIGHT_TICKS);
        while (sim_light_at(sim, (Tile){7, 0}) == LIGHT_DARK && play_world(&play)->tick < 2000)
            play_ticks(&play, 1);
        assert_int_equal(sim_light_at(sim, (Tile){7, 0}) == LIGHT_LAMPLIT, has_way_round);
        assert_stands_at(play_enemy(&play, 1)->mover, has_way_round ? 7 : 0, 0);
        play_end(&play);
    }
}

static void a_hound_that_is_pushed_into_a_side_passage_comes_back(void **state)
{
    Play play = play_start(level_drawn("##.##/..D../#####/H...."));
    game_sim(play.game)->world->enemies[0].mover = mover_at((Tile){2, 0}, DIR_UP);
    play_ticks(&play, 200);
    assert_int_equal(play_enemy(&play, 0)->mover.to.y, 1);
    assert_mode(play_enemy(&play, 0), "roam");
    play_end(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hollow_traps_the_golem_until_the_hero_steers_him_out),
        cmocka_unit_test(the_golem_goes_across_before_down_and_outruns_the_hero),
        cmocka_unit_test(the_hound_takes_each_step_that_the_hero_took),
        cmocka_unit_test(water_a_door_or_time_breaks_the_scent),
        cmocka_unit_test(an_enemy_holds_a_plate_and_only_its_own_gates_move),
        cmocka_unit_test(a_lever_is_thrown_at_each_visit_and_the_hero_takes_the_new_way),
        cmocka_unit_test(a_gate_does_not_lead_the_hero_to_and_fro_for_ever),
        cmocka_unit_test(a_chaser_learns_of_a_gate_only_at_its_next_plan),
        cmocka_unit_test(a_guard_turns_back_at_a_closed_gate_or_goes_round),
        cmocka_unit_test(a_guard_sees_little_in_the_dark_and_lights_the_lamp_again),
        cmocka_unit_test(a_toy_sounds_later_where_it_was_set_down),
        cmocka_unit_test(treasure_is_optional),
        cmocka_unit_test(a_level_sets_the_repath_timer_and_a_slow_one_stops_nobody),
        cmocka_unit_test(each_piece_can_be_taken_away),
        cmocka_unit_test(a_second_lever_undoes_the_first),
        cmocka_unit_test(a_lamp_is_lit_only_from_near_it),
        cmocka_unit_test(a_hound_that_is_pushed_into_a_side_passage_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
