#include "puzzles.h"

#include <string.h>

static void agrees_with_the_reference(void **state)
{
    (void)state;
    Dice dice = {1};
    for (int round = 0; round < 300; round++) {
        Grid grid = any_map(12, &dice);
        for (int i = 0; i < 100; i++) {
            Gait gait = any_gait(&dice);
            Tile from = any_tile(&grid, &dice);
            Direction direction = (Direction)dice_roll(&dice, DIR_NONE);
            Step step = step_rule(&grid, gait, from, direction);
            Cost cost = reference_step_cost(&grid, gait, from, tile_step(from, direction));
            assert_int_equal(step.refusal != REFUSAL_NONE, cost == NO_WAY);
            assert_int_equal(step.cost, cost == NO_WAY ? 0 : cost);
        }
        grid_free(&grid);
    }
}

static void says_why_it_refuses(void **state)
{
    (void)state;
    Grid grid = drawn_map((const char *[]){".#.", "=.+", "|L.", NULL});
    const struct {
        Tile from;
        Direction direction;
        bool diagonal;
        Refusal refusal;
        const char *word;
    } cases[] = {
        {{1, 1}, DIR_UP, false, refusal_by(TERRAIN_WALL), "wall"},
        {{1, 1}, DIR_LEFT, false, refusal_by(TERRAIN_DEEP), "deep water"},
        {{1, 1}, DIR_RIGHT, false, refusal_by(TERRAIN_DOOR), "doors"},
        {{1, 1}, DIR_DOWN, false, refusal_by(TERRAIN_LOCK), "key"},
        {{1, 1}, DIR_UP_LEFT, false, REFUSAL_NO_DIAGONALS, "diagonal"},
        {{1, 1}, DIR_UP_LEFT, true, REFUSAL_CORNER, "corner"},
        {{0, 1}, DIR_DOWN, false, refusal_by(TERRAIN_GATE), "gate"},
        {{0, 0}, DIR_LEFT, false, REFUSAL_OFF_MAP, "off the map"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Gait gait = {MOBILITY_SHAMBLING, cases[i].diagonal};
        Step step = step_rule(&grid, gait, cases[i].from, cases[i].direction);
        assert_int_equal(step.refusal, cases[i].refusal);
        assert_non_null(strstr(refusal_text(step.refusal), cases[i].word));
    }
    assert_int_equal(step_onto(&grid, MOBILITY_FLYING, (Tile){99, -7}).refusal, REFUSAL_OFF_MAP);
    assert_string_equal(terrain_name(grid_at(&grid, (Tile){0, 1})), "deep water");
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_reference),
        cmocka_unit_test(says_why_it_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
