#include "puzzles.h"
#include "tiptoe/nav/greedy.h"
#include "tiptoe/nav/search_tape.h"

#include <stdlib.h>

static void greedy_walks_as_the_reference_does(void **state)
{
    (void)state;
    Dice dice = {2};
    Route route = {0}, expected = {0};
    for (int round = 0; round < 2000; round++) {
        Grid grid = any_map(20, &dice);
        Gait gait = any_gait(&dice);
        Tile from = any_tile(&grid, &dice), to = any_tile(&grid, &dice);
        reference_greedy(&grid, gait.mobility, from, to, &expected);
        bool arrives = route_ends_at(&expected, to);
        assert_int_equal(greedy_walk(&grid, gait.mobility, from, to, &route), arrives);
        assert_same_route(&route, &expected);

        Search *search = search_new(&grid);
        search_start(search, (SearchQuery){.algorithm = ALGORITHM_GREEDY, gait, from, to});
        assert_int_equal(search_finish(search), arrives ? SEARCH_ARRIVED : SEARCH_FAILED);
        search_route(search, search_current(search), &route);
        assert_same_route(&route, &expected);
        search_free(search);
        grid_free(&grid);
    }
    route_free(&route);
    route_free(&expected);
}

static void check_against_dijkstra(Algorithm algorithm, Measure measure)
{
    Dice dice = {3};
    Route route = {0};
    for (int round = 0; round < 1000; round++) {
        Grid grid = any_map(36, &dice);
        Search *search = search_new(&grid);
        Gait gait = any_gait(&dice);
        Tile from = any_tile(&grid, &dice);
        Cost *distances = reference_distances(&grid, gait, measure, from);
        for (int i = 0; i < 8; i++) {
            Tile to = any_tile(&grid, &dice);
            Cost best = distances[grid_cell(&grid, to)];
            search_start(search, (SearchQuery){.algorithm = algorithm, gait, from, to});
            assert_int_equal(search_finish(search),
                             best == NO_WAY ? SEARCH_FAILED : SEARCH_ARRIVED);
            if (best == NO_WAY)
                continue;
            search_route(search, to, &route);
            Cost cost = reference_route_cost(&grid, gait, &route, from, to);
            assert_int_equal(route_cost(&route, &grid, gait), cost);
            assert_int_equal(measure == MEASURE_COST ? cost : route.count - 1, best);
            assert_int_equal(search_node(search, to).g,
                             measure == MEASURE_COST ? best : best * COST_STRAIGHT);
        }
        free(distances);
        search_free(search);
        grid_free(&grid);
    }
    route_free(&route);
}

static void bfs_takes_the_fewest_steps(void **state)
{
    (void)state;
    check_against_dijkstra(ALGORITHM_BFS, MEASURE_STEPS);
}

static void astar_takes_a_cheapest_route(void **state)
{
    (void)state;
    check_against_dijkstra(ALGORITHM_ASTAR, MEASURE_COST);
}

static void dijkstra_takes_a_cheapest_route(void **state)
{
    (void)state;
    check_against_dijkstra(ALGORITHM_DIJKSTRA, MEASURE_COST);
}

static SearchQuery any_search(const Grid *grid, Dice *dice)
{
    SearchQuery query = {.algorithm = (Algorithm)dice_roll(dice, ALGORITHM_COUNT)};
    query.gait = any_gait(dice);
    query.start = any_tile(grid, dice);
    query.goal = any_tile(grid, dice);
    query.heuristic = (Heuristic)dice_roll(dice, HEURISTIC_COUNT);
    query.weight = dice_roll(dice, 2)
                       ? 0
                       : 1 + dice_roll(dice, dice_roll(dice, 8) ? 3 * WEIGHT_ONE : WEIGHT_MAX);
    return query;
}

static void each_setting_keeps_its_promise(void **state)
{
    (void)state;
    Dice dice = {12};
    Route route = {0};
    int dearer = 0;
    for (int round = 0; round < 6000; round++) {
        Grid grid = any_map(30, &dice);
        SearchQuery query = any_search(&grid, &dice);
        if (!algorithm_estimates(query.algorithm))
            query.algorithm = ALGORITHM_ASTAR;
        Cost *costs = reference_distances(&grid, query.gait, MEASURE_COST, query.start);
        Cost best = costs[grid_cell(&grid, query.goal)];
        Search *search = search_new(&grid);
        search_start(search, query);
        assert_int_equal(search_finish(search), best == NO_WAY ? SEARCH_FAILED : SEARCH_ARRIVED);
        if (best != NO_WAY) {
            search_route(search, query.goal, &route);
            Cost cost = reference_route_cost(&grid, query.gait, &route, query.start, query.goal);
            assert_int_equal(search_node(search, query.goal).g, cost);
            assert_true(cost == best || !search_query_is_optimal(query));
            bool overestimates = query.gait.diagonal && query.heuristic == HEURISTIC_MANHATTAN;
            if (query.algorithm == ALGORITHM_ASTAR && !overestimates && query.weight > WEIGHT_ONE)
                assert_true(cost * WEIGHT_ONE <= best * query.weight);
            dearer += cost > best;
        }
        search_free(search);
        free(costs);
        grid_free(&grid);
    }
    assert_true(dearer > 100);
    route_free(&route);
}

static void estimates_and_priorities_are_the_textbooks(void **state)
{
    (void)state;
    static const struct {
        Algorithm algorithm;
        Heuristic heuristic;
        int weight;
        double h, priority; // one step along, and so 3 across and 4 down from the goal
    } cases[] = {{ALGORITHM_ASTAR, HEURISTIC_DEFAULT, 0, 7, 8},
                 {ALGORITHM_ASTAR, HEURISTIC_OCTILE, 0, 5.2426, 6.2426},
                 {ALGORITHM_ASTAR, HEURISTIC_EUCLIDEAN, 1500, 5, 8.5},
                 {ALGORITHM_ASTAR, HEURISTIC_NONE, 0, 0, 1},
                 {ALGORITHM_DIJKSTRA, HEURISTIC_MANHATTAN, 2000, 0, 1},
                 {ALGORITHM_BEST_FIRST, HEURISTIC_MANHATTAN, 0, 7, 7}};
    Grid grid = grid_new(5, 5);
    Search *search = search_new(&grid);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        search_start(search, (SearchQuery){cases[i].algorithm, .goal = {4, 4}, cases[i].heuristic,
                                           cases[i].weight});
        search_advance(search);
        SearchNode node = search_node(search, (Tile){1, 0});
        assert_float_equal(cost_in_tiles(node.h), cases[i].h, 0.001);
        assert_float_equal(cost_in_tiles(node.priority), cases[i].priority, 0.001);
    }
    search_free(search);
    grid_free(&grid);
}

static int place_in(const Route *list, Tile tile)
{
    int place = 0;
    while (place < list->count && !tile_equal(list->tiles[place], tile))
        place++;
    return place;
}

static void remove_from(Route *list, Tile tile)
{
    int place = place_in(list, tile);
    if (place < list->count)
        for (list->count--; place < list->count; place++)
            list->tiles[place] = list->tiles[place + 1];
}

// The frontier, kept here as a plain list in the order of joining, against the tape's listing.
static void check_listing(const SearchTape *tape, int at, const Route *joined)
{
    Route listed = {0}, first_two = {0};
    assert_int_equal(tape_frontier(tape, at, INT32_MAX, &listed), joined->count);
    assert_int_equal(tape_frontier(tape, at, 2, &first_two), joined->count);
    for (int i = 0; i < first_two.count; i++)
        assert_true(tile_equal(first_two.tiles[i], listed.tiles[i]));
    if (at < tape_length(tape))
        assert_true(listed.count > 0 && tile_equal(listed.tiles[0], tape_current(tape, at + 1)));
    for (int i = 1; i < listed.count; i++) {
        Tile one = listed.tiles[i - 1], other = listed.tiles[i];
        Cost gap = tape_node(tape, other, at).priority - tape_node(tape, one, at).priority;
        bool is_newer = place_in(joined, one) > place_in(joined, other);
        Precedence why = tape_precedence(tape, at, one, other);
        assert_true(why == PRECEDENCE_LOWER   ? gap > 0
                    : why == PRECEDENCE_NEWER ? gap == 0 && is_newer
                                              : !is_newer);
    }
    route_free(&listed);
    route_free(&first_two);
}

static void the_frontier_is_listed_in_the_order_of_expansion(void **state)
{
    (void)state;
    Dice dice = {13};
    Route joined = {0};
    for (int round = 0; round < 500; round++) {
        Grid grid = any_map(14, &dice);
        SearchQuery query = any_search(&grid, &dice);
        SearchTape *tape = tape_new(&grid);
        tape_start(tape, query);
        tape_record(tape, INT32_MAX);
        joined.count = 0;
        route_append(&joined, query.start);
        check_listing(tape, 0, &joined);
        for (int at = 1; at <= tape_length(tape); at++) {
            Tile tile = tape_current(tape, at);
            remove_from(&joined, tile);
            for (Direction direction = 0; direction < DIR_NONE; direction++) {
                Tile next = tile_step(tile, direction);
                if (grid_contains(&grid, next) &&
                    tape_node(tape, next, at).parent == direction_opposite(direction)) {
                    remove_from(&joined, next);
                    route_append(&joined, next);
                }
            }
            check_listing(tape, at, &joined);
        }
        tape_free(tape);
        grid_free(&grid);
    }
    route_free(&joined);
}

static int count_expanded(const Search *search, const Grid *grid)
{
    int count = 0;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            count += search_node(search, (Tile){x, y}).visit == VISIT_EXPANDED;
    return count;
}

static void stepping_equals_running_whole(void **state)
{
    (void)state;
    Dice dice = {4};
    Route stepped_route = {0}, whole_route = {0};
    for (int round = 0; round < 600; round++) {
        Grid grid = any_map(16, &dice);
        Algorithm algorithm = (Algorithm)(round % ALGORITHM_COUNT);
        Gait gait = any_gait(&dice);
        Tile from = any_tile(&grid, &dice), to = any_tile(&grid, &dice);
        Search *stepped = search_new(&grid), *whole = search_new(&grid);
        search_start(whole, (SearchQuery){.algorithm = ALGORITHM_ASTAR,
                                          any_gait(&dice),
                                          to,
                                          from}); // must leave no trace
        search_finish(whole);
        search_start(whole, (SearchQuery){.algorithm = algorithm, gait, from, to});
        search_finish(whole);

        search_start(stepped, (SearchQuery){.algorithm = algorithm, gait, from, to});
        for (Cost last_f = 0; search_advance(stepped) == SEARCH_RUNNING;) {
            SearchNode node = search_node(stepped, search_current(stepped));
            assert_true(node.priority >= last_f || algorithm == ALGORITHM_BEST_FIRST);
            assert_int_equal(count_expanded(stepped, &grid), search_expansions(stepped));
            last_f = node.priority;
        }
        assert_int_equal(search_advance(stepped), search_status(whole));
        assert_int_equal(search_expansions(stepped), search_expansions(whole));
        search_route(stepped, search_current(stepped), &stepped_route);
        search_route(whole, search_current(whole), &whole_route);
        assert_same_route(&stepped_route, &whole_route);
        search_free(stepped);
        search_free(whole);
        grid_free(&grid);
    }
    route_free(&stepped_route);
    route_free(&whole_route);
}

static void a_cost_of_zero_is_not_taken_for_unseen(void **state)
{
    (void)state;
    Grid grid = drawn_map((const char *[]){"...#.", NULL});
    Search *search = search_new(&grid);
    Tile start = {1, 0};
    for (Algorithm algorithm = ALGORITHM_BFS; algorithm <= ALGORITHM_ASTAR; algorithm++) {
        search_start(search, (SearchQuery){.algorithm = algorithm,
                                           (Gait){MOBILITY_WALKING, false},
                                           start,
                                           (Tile){4, 0}});
        assert_int_equal(search_node(search, start).visit, VISIT_FRONTIER);
        assert_int_equal(search_finish(search), SEARCH_FAILED);
        assert_int_equal(search_expansions(search), 3);
        assert_int_equal(search_node(search, start).g, 0);
        assert_int_equal(search_node(search, start).parent, DIR_NONE);
        assert_int_equal(search_node(search, (Tile){2, 0}).parent, DIR_LEFT);
    }
    assert_string_equal(algorithm_name(ALGORITHM_BFS), "bfs");
    search_free(search);
    grid_free(&grid);
}

// Searches are numbered so that nothing needs clearing, and the numbers come round again.
static void an_old_search_never_shows_through(void **state)
{
    (void)state;
    Grid grid = grid_new(3, 1);
    Search *search = search_new(&grid);
    Gait gait = {MOBILITY_WALKING, false};
    Tile near = {0, 0}, far = {2, 0};
    search_start(search, (SearchQuery){.algorithm = ALGORITHM_BFS, gait, near, far});
    search_finish(search);
    for (int i = 0; i < 1100 * 1000; i++) {
        search_start(search, (SearchQuery){.algorithm = ALGORITHM_BFS, gait, near, far});
        assert_int_equal(search_node(search, far).visit, VISIT_UNSEEN);
    }
    search_free(search);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greedy_walks_as_the_reference_does),
        cmocka_unit_test(bfs_takes_the_fewest_steps),
        cmocka_unit_test(astar_takes_a_cheapest_route),
        cmocka_unit_test(dijkstra_takes_a_cheapest_route),
        cmocka_unit_test(each_setting_keeps_its_promise),
        cmocka_unit_test(estimates_and_priorities_are_the_textbooks),
        cmocka_unit_test(the_frontier_is_listed_in_the_order_of_expansion),
        cmocka_unit_test(stepping_equals_running_whole),
        cmocka_unit_test(a_cost_of_zero_is_not_taken_for_unseen),
        cmocka_unit_test(an_old_search_never_shows_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
