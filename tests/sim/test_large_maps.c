// What the rules do differently on maps of more than 4,096 tiles, and did not under the first
// rules.
#include "scenario.h"

#include <string.h>

static Level *open_field(RulesVersion rules, int width, int height)
{
    Level *level = level_new(width, height);
    level->rules = rules;
    level->start = (Tile){0, 0};
    return level;
}

// The hero walks down the left edge, and one zombie starts near him and one far off.
static Play chase(RulesVersion rules, int height)
{
    Level *level = open_field(rules, 200, height);
    level_add_spawn(level, enemy_kind_by_name("zombie"), (Tile){60, 0});
    level_add_spawn(level, enemy_kind_by_name("zombie"), (Tile){199, 0});
    Play play = play_start(level);
    play_order(&play, COMMAND_CLICK, 0, height - 1);
    return play;
}

static void only_a_far_zombie_heads_for_where_the_hero_was(void **state)
{
    (void)state;
    Play play = chase(RULES_CURRENT, 40);
    int rows[600];
    for (int tick = 0; tick < 600; tick++) {
        rows[tick] = mover_tile(&play_world(&play)->hero.mover).y;
        int plans[] = {play_enemy(&play, 0)->repaths, play_enemy(&play, 1)->repaths};
        play_ticks(&play, 1);
        if (play_enemy(&play, 0)->repaths > plans[0])
            assert_tile(play_enemy(&play, 0)->plan.to, 0, rows[tick]);
        if (play_enemy(&play, 1)->repaths > plans[1])
            assert_tile(play_enemy(&play, 1)->plan.to, 0,
                        rows[tick < 120 ? 0 : tick / 120 * 120 - 120]);
    }
    assert_true(play_enemy(&play, 1)->repaths >= 8);
    play_ticks(&play, 240 * 30);
    assert_int_equal(play_world(&play)->state, WORLD_CAUGHT);
    play_end(&play);
}

static void on_small_maps_and_by_the_first_rules_all_head_for_the_hero(void **state)
{
    (void)state;
    Play plays[] = {chase(RULES_1, 40), chase(RULES_CURRENT, 20)};
    for (Play *play = plays; play < plays + 2; play++) {
        play_ticks(play, 230);
        assert_in_range(play_enemy(play, 1)->plan.to.y, 10, 15);
        play_end(play);
    }
}

static void the_first_rules_keep_plain_astars_roads(void **state)
{
    (void)state;
    Route plain = {0};
    for (RulesVersion rules = RULES_1; rules <= RULES_2; rules++) {
        Level *level = open_field(rules, 80, 80);
        grid_set(&level->grid, (Tile){20, 20}, TERRAIN_WALL);
        Tile from = {5, 5}, to = {70, 30};
        ADD_PATROL(level, "walker", from, to)->repeat = REPEAT_ONCE;
        Play play = play_start(level);
        Search *search = search_new(&level->grid);
        search_start(search, (SearchQuery){ALGORITHM_ASTAR, .start = from, .goal = to});
        search_finish(search);
        search_route(search, to, &plain);
        const Route *road = &level->patrols[0].road;
        assert_int_equal(road->count, plain.count);
        bool is_same = memcmp(road->tiles, plain.tiles, (size_t)plain.count * sizeof(Tile)) == 0;
        assert_int_equal(is_same, rules == RULES_1);
        search_free(search);
        play_end(&play);
    }
    route_free(&plain);
}

// Each road is a loop of 1,024 tiles, so 4,096 of them are just the limit.
static void roads_may_reach_their_limit_and_no_more(void **state)
{
    (void)state;
    Level *level = open_field(RULES_CURRENT, 513, 9);
    for (int i = 0; i < LEVEL_MAX_ROAD_TILES / 1024; i++)
        ADD_PATROL(level, "walker", {0, 4}, {512, 4})->repeat = REPEAT_LOOP;
    LevelProblem problem;
    assert_true(level_finish(level, &problem));
    ADD_PATROL(level, "walker", {0, 4}, {1, 4});
    assert_false(level_finish(level, &problem));
    assert_non_null(strstr(problem.text, "roads together"));
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_far_zombie_heads_for_where_the_hero_was),
        cmocka_unit_test(on_small_maps_and_by_the_first_rules_all_head_for_the_hero),
        cmocka_unit_test(the_first_rules_keep_plain_astars_roads),
        cmocka_unit_test(roads_may_reach_their_limit_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
