// Moving AI maps and scenarios.
#include "support/unit.h"

#include <string.h>

#include "tiptoe/io/moving_ai.h"

static void only_three_symbols_are_passable(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {
        "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW?\n",
        "\xef\xbb\xbfTYPE octile\r\n\r\nWidth\t4 \r\nHeight 2\r\nMAP\r\n.GS@ \r\n\r\n  OTW?",
        "height 2\nwidth 4\nmap\n.GS \n g s\n\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Level) level = moving_ai_parse("m", texts[i], strlen(texts[i]), NULL);
        assert_non_null(level);
        assert_int_equal(level->grid.width, 4);
        assert_int_equal(level->grid.height, 2);
        for (int cell = 0; cell < 8; cell++)
            assert_int_equal(grid_at(&level->grid, (Tile){cell % 4, cell / 4}),
                             cell < 3 ? TERRAIN_FLOOR : TERRAIN_WALL);
    }
}

static void errors_point_at_the_cause(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"", "m:1:1: the file ends before its rows"},
        {"type octile\nwidth 2\nmap\n", "m:3:1: the header has no height"},
        {"height 0\n", "m:1:8: expected a number of tiles"},
        {"width 4097\n", "m:1:7: the map is past the limit of 4096"},
        {"height 2\nwidth 2\nmap\n..\n...\n", "m:5:1: this row is 3 wide"},
        {"height 2\nwidth 2\nmap\n..\n", "m:5:1: the file ends after 1 of its 2 rows"},
        {"height 1\nwidth 2\nmap\n..\n..\n", "m:5:1: there are more rows"},
        {"height 1\nwidth 2\nmap\n@@\n", "m:4:1: there is no free floor"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(moving_ai_parse("m", cases[i][0], strlen(cases[i][0]), &error));
        g_autofree char *start = g_strndup(error->message, strlen(cases[i][1]));
        assert_string_equal(start, cases[i][1]);
    }
}

static void scenarios_split_on_tabs_or_spaces(void **state G_GNUC_UNUSED)
{
    static const char text[] = "version 1.0\r\n0\tmy maps/a 2.map\t9\t5\t1\t2\t8\t4\t7.83\r\n\r\n"
                               "3 a.map 9 5 0 0 0 0 0";
    Grid grid = grid_new(9, 5);
    g_autoptr(GArray) queries = scenario_parse("s", text, strlen(text), &grid, NULL);
    grid_free(&grid);
    assert_non_null(queries);
    assert_int_equal(queries->len, 2);
    ScenarioQuery first = g_array_index(queries, ScenarioQuery, 0);
    assert_true(tile_equal(first.from, (Tile){1, 2}) && tile_equal(first.to, (Tile){8, 4}));
    assert_float_equal(first.length, 7.83, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_three_symbols_are_passable),
        cmocka_unit_test(errors_point_at_the_cause),
        cmocka_unit_test(scenarios_split_on_tabs_or_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
