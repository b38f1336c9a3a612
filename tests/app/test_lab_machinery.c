// What the lab says of a search, against figures worked out by hand.
#include "screens/lab/search/commentary.h"
#include "screens/lab/search/pseudocode.h"
#include "support/unit.h"
#include "tiptoe/io/text_map.h"

// Straight across costs 3 + 3 + 1, and the dry way round 5.
static const char POND[] = "....\nH~~T\n####\n";

static void ask(Experiment *experiment, Algorithm algorithm, bool diagonal)
{
    g_autoptr(Level) level = text_map_parse("", POND, strlen(POND), NULL);
    *experiment = experiment_new();
    experiment_set_grid(experiment, &level->grid);
    experiment_ask(
        experiment,
        (SearchQuery){.algorithm = algorithm, {MOBILITY_WALKING, diagonal}, {0, 1}, {3, 1}}, false);
    experiment_finish(experiment);
}

static void assert_says(char *words, const char *wanted)
{
    if (!strstr(words, wanted))
        fail_msg("'%s' is not in '%s'", wanted, words);
    g_free(words);
}

static void a_dear_route_is_measured_against_the_cheapest(void **state)
{
    (void)state;
    Experiment experiment;
    ask(&experiment, ALGORITHM_BEST_FIRST, false);
    assert_says(commentary_on_moment(&experiment),
                "best-first pays 2 more than the cheapest route (40%)");
    experiment_ask(&experiment, experiment.query, true);
    assert_says(commentary_on_moment(&experiment),
                "BFS pays 2 more than the cheapest route (40%). A* finds a cheapest route.");
    bool refused;
    assert_says(commentary_on_tile(&experiment, 0, (Tile){1, 2}, &refused), "a wall blocks");
    assert_true(refused);
    experiment_clear(&experiment);
}

static void each_wrong_guess_is_told_why(void **state)
{
    (void)state;
    Experiment experiment;
    ask(&experiment, ALGORITHM_ASTAR, false);
    experiment_stop_at(&experiment, 1);
    static const struct {
        Tile tile;
        const char *why;
    } guesses[] = {{{0, 0}, "Right. A* expands 0,0"},
                   {{0, 1}, "expanded already"},
                   {{0, 2}, "a wall blocks"},
                   {{3, 0}, "not on the frontier"},
                   {{1, 1}, "ties for the lowest f, 5"}}; // 3 + 2 and 1 + 4
    for (size_t i = 0; i < G_N_ELEMENTS(guesses); i++) {
        bool is_right;
        assert_says(commentary_on_guess(&experiment, guesses[i].tile, &is_right), guesses[i].why);
        assert_int_equal(is_right, i == 0);
    }
    experiment_clear(&experiment);

    ask(&experiment, ALGORITHM_DIJKSTRA, false);
    experiment_stop_at(&experiment, 1);
    bool is_right;
    assert_says(commentary_on_guess(&experiment, (Tile){1, 1}, &is_right),
                "has g 3, but another tile on the frontier has only 1");
    experiment_clear(&experiment);
}

// A tile changes at the line that adds it and at no other, and going back retraces the lines.
static void the_lit_line_is_the_one_that_changes_the_map(void **state)
{
    (void)state;
    for (int kind = 0; kind < 2 * ALGORITHM_COUNT; kind++) {
        Experiment experiment;
        ask(&experiment, (Algorithm)(kind / 2), kind % 2);
        experiment_stop_at(&experiment, 0);
        CodeLine lines[400] = {CODE_START};
        int count = 1;
        while (experiment_at(&experiment) < experiment_length(&experiment) ||
               experiment.lines_left) {
            SearchMoment before = pseudocode_place(&experiment).moment;
            pseudocode_step(&experiment, 1);
            CodePlace now = pseudocode_place(&experiment);
            assert_non_null(pseudocode_text(experiment.query.algorithm, lines[count++] = now.line));
            g_free(commentary_on_moment(&experiment));
            for (int cell = 0; cell < 8; cell++) {
                Tile tile = {cell % 4, cell / 4};
                assert_int_equal(moment_node(before, tile).parent !=
                                     moment_node(now.moment, tile).parent,
                                 now.line == CODE_ADD && tile_equal(tile, now.neighbour));
            }
        }
        assert_int_equal(lines[count - 1], CODE_ARRIVE);
        for (; count > 0; pseudocode_step(&experiment, -1))
            assert_int_equal(pseudocode_place(&experiment).line, lines[--count]);
        experiment_clear(&experiment);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dear_route_is_measured_against_the_cheapest),
        cmocka_unit_test(each_wrong_guess_is_told_why),
        cmocka_unit_test(the_lit_line_is_the_one_that_changes_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
