// The tape against a second search that is stepped, or run whole, beside it.
#include "scenario.h"
#include "tiptoe/nav/search_tape.h"

static Tile tile_on(const Grid *grid, Dice *dice)
{
    return (Tile){dice_roll(dice, grid->width), dice_roll(dice, grid->height)};
}

static SearchQuery query_on(const Grid *grid, Dice *dice)
{
    SearchQuery query = {.algorithm = (Algorithm)dice_roll(dice, ALGORITHM_COUNT)};
    query.gait.mobility = (Mobility)dice_roll(dice, MOBILITY_COUNT);
    query.gait.diagonal = dice_roll(dice, 2);
    query.start = tile_on(grid, dice);
    query.goal = tile_on(grid, dice);
    return query;
}

static void assert_same_route(const SearchTape *tape, int at, const Search *search)
{
    Route expected = {0}, got = {0};
    search_route(search, search_current(search), &expected);
    tape_route(tape, at, &got);
    assert_int_equal(got.count, expected.count);
    assert_memory_equal(got.tiles, expected.tiles, (size_t)got.count * sizeof(Tile));
    route_free(&expected);
    route_free(&got);
}

static void assert_same_moment(const SearchTape *tape, const Search *search, const Grid *grid)
{
    int at = search_expansions(search);
    assert_true(tile_equal(tape_current(tape, at), search_current(search)));
    assert_same_route(tape, at, search);
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++)
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            SearchNode expected = search_node(search, tile), got = tape_node(tape, tile, at);
            assert_int_equal(got.visit, expected.visit);
            assert_int_equal(got.parent, expected.parent);
            assert_int_equal(got.g, expected.g);
            assert_int_equal(got.h, expected.h);
            assert_int_equal(tape_times(tape, tile).seen <= at, expected.visit != VISIT_UNSEEN);
        }
}

// One tape serves several queries, so this also shows that starting again leaves nothing behind.
static void a_finished_tape_shows_every_moment_of_the_search(void **state)
{
    (void)state;
    Dice dice = {1};
    for (int round = 0; round < 40; round++) {
        Level *level = level_random(&dice);
        SearchTape *tape = tape_new(&level->grid);
        Search *search = search_new(&level->grid);
        for (int i = 0; i < 6; i++) {
            SearchQuery query = query_on(&level->grid, &dice);
            tape_start(tape, query);
            tape_record(tape, INT_MAX);
            search_start(search, query);
            do
                assert_same_moment(tape, search, &level->grid);
            while (search_advance(search) == SEARCH_RUNNING);
            assert_same_moment(tape, search, &level->grid);
        }
        search_free(search);
        tape_free(tape);
        level_free(level);
    }
}

static void stepping_to_the_end_equals_running_whole(void **state)
{
    (void)state;
    Dice dice = {2};
    for (int round = 0; round < 400; round++) {
        Level *level = level_random(&dice);
        SearchQuery query = query_on(&level->grid, &dice);
        SearchTape *tape = tape_new(&level->grid);
        for (tape_start(tape, query); tape_is_recording(tape);)
            tape_record(tape, 1);

        Search *whole = search_new(&level->grid);
        search_start(whole, query);
        assert_int_equal(tape_status(tape, INT_MAX), search_finish(whole));
        assert_int_equal(tape_length(tape), search_expansions(whole));
        assert_int_equal(tape_status(tape, tape_length(tape) - 1), SEARCH_RUNNING);
        assert_same_route(tape, INT_MAX, whole);
        search_free(whole);
        tape_free(tape);
        level_free(level);
    }
}

static void a_tape_runs_out_on_a_huge_search(void **state)
{
    (void)state;
    Grid grid = grid_new(1100, 1100);
    SearchTape *tape = tape_new(&grid);
    tape_start(tape, (SearchQuery){ALGORITHM_BFS, {MOBILITY_WALKING, false}, {0, 0}, {1099, 1099}});
    tape_record(tape, INT_MAX);
    assert_false(tape_is_recording(tape));
    assert_int_equal(tape_length(tape), TAPE_MAX_EXPANSIONS);
    assert_int_equal(tape_status(tape, INT_MAX), SEARCH_RUNNING);
    assert_int_equal(tape_node(tape, (Tile){300, 200}, INT_MAX).g, 500 * COST_STRAIGHT);
    tape_free(tape);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_tape_shows_every_moment_of_the_search),
        cmocka_unit_test(stepping_to_the_end_equals_running_whole),
        cmocka_unit_test(a_tape_runs_out_on_a_huge_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
