#include <string.h>

#include "scenario.h"
#include "tiptoe/sim/reach.h"

static LevelProblem refusal_of(Level *level, const char *words)
{
    LevelProblem problem;
    assert_false(level_finish(level, &problem));
    if (!strstr(problem.text, words))
        fail_msg("\"%s\" does not say \"%s\"", problem.text, words);
    level_free(level);
    return problem;
}

static void a_bad_patrol_is_refused_at_its_waypoint(void **state)
{
    const struct {
        Tile waypoint;
        const char *words;
    } cases[] = {{{2, 0}, "wall"}, {{9, 0}, "off the map"}, {{3, 0}, "no way"}};
    for (int i = 0; i < 3; i++) {
        Level *level = level_drawn("H.#.");
        ADD_PATROL(level, "walker", {1, 0});
        ADD_PATROL(level, "guard", {1, 0}, cases[i].waypoint);
        LevelProblem problem = refusal_of(level, cases[i].words);
        assert_int_equal(problem.patrol, 1);
        assert_int_equal(problem.waypoint, 1);
    }
}

static void every_is_for_walkers_that_finish(void **state)
{
    Level *level = level_drawn("H..");
    ADD_PATROL(level, "guard", {1, 0}, {2, 0})->every = 60;
    refusal_of(level, "cannot send out a guard");

    level = level_drawn("H..");
    Patrol *patrol = ADD_PATROL(level, "walker", {1, 0}, {2, 0});
    patrol->every = 60;
    patrol->repeat = REPEAT_LOOP;
    refusal_of(level, "none would ever leave");
}

static void the_enemy_limit_counts_walkers_still_to_come(void **state)
{
    Level *level = level_new(4000, 2);
    ADD_PATROL(level, "walker", {0, 0}, {3999, 0})->every = 1;
    refusal_of(level, "50,000");
}

static void things_need_a_floor_tile_each(void **state)
{
    Level *level = level_drawn("H~");
    level_add_item(level, ITEM_GEM, (Tile){1, 0});
    LevelProblem problem = refusal_of(level, "not on floor");
    assert_tile(problem.tile, 1, 0);

    level = level_drawn("H.");
    level_add_item(level, ITEM_KEY, (Tile){0, 0});
    refusal_of(level, "shares its tile");
    refusal_of(level_drawn("##"), "no free floor");
}

static void guards_with_one_first_waypoint_start_in_file(void **state)
{
    Level *level = level_drawn("...#H");
    ADD_PATROL(level, "guard", {0, 0}, {2, 0});
    ADD_PATROL(level, "guard", {0, 0}, {2, 0});
    Play play = play_start(level);
    assert_stands_at(play_enemy(&play, 1)->mover, 1, 0);
    play_end(&play);

    level = level_drawn("Z#H");
    ADD_PATROL(level, "guard", {0, 0});
    refusal_of(level, "another enemy starts");
}

static void with_no_start_he_is_put_in_the_middle_of_the_largest_area(void **state)
{
    Play play = play_start(level_drawn("..#...../..#...../..#....."));
    assert_tile(play.level->start, 5, 1);
    play_end(&play);

    play = play_start(level_drawn(".#%~%"));
    assert_tile(play.level->start, 3, 0);
    play_end(&play);
    play = play_start(level_drawn(".#.*.."));
    assert_tile(play.level->start, 2, 0);
    play_end(&play);
}

static void a_key_in_reach_opens_one_lock(void **state)
{
    const struct {
        const char *rows;
        int walkable, reachable;
    } cases[] = {{"H.L.K#.", 5, 2}, {"HKL.L#.", 6, 4}};
    for (int i = 0; i < 2; i++) {
        Play play = play_start(level_drawn(cases[i].rows));
        Reach reach = reach_measure(play.level);
        assert_int_equal(reach.walkable, cases[i].walkable);
        assert_int_equal(reach.reachable, cases[i].reachable);
        assert_int_equal(reach_holds(&reach, (Tile){3, 0}), i == 1);
        reach_free(&reach);
        play_end(&play);
    }
}

static void symbols_read_back_and_the_hash_ignores_only_words(void **state)
{
    const char *row = "H.#~=%+LT*KCZVB";
    Play play = play_start(level_drawn(row));
    for (int x = 0; row[x]; x++)
        assert_int_equal(level_symbol_at(play.level, (Tile){x, 0}), row[x]);

    Level *copy = level_copy(play.level);
    level_set_name(copy, "Another name");
    level_set_hint(copy, "Another hint");
    assert_int_equal(level_hash(copy), level_hash(play.level));
    ADD_PATROL(copy, "walker", {1, 0});
    assert_int_not_equal(level_hash(copy), level_hash(play.level));
    level_free(copy);
    play_end(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_patrol_is_refused_at_its_waypoint),
        cmocka_unit_test(every_is_for_walkers_that_finish),
        cmocka_unit_test(the_enemy_limit_counts_walkers_still_to_come),
        cmocka_unit_test(things_need_a_floor_tile_each),
        cmocka_unit_test(guards_with_one_first_waypoint_start_in_file),
        cmocka_unit_test(with_no_start_he_is_put_in_the_middle_of_the_largest_area),
        cmocka_unit_test(a_key_in_reach_opens_one_lock),
        cmocka_unit_test(symbols_read_back_and_the_hash_ignores_only_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
