#include "puzzles.h"
#include "tiptoe/nav/greedy.h"
#include "tiptoe/nav/search.h"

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
        search_start(search, ALGORITHM_GREEDY, gait, from, to);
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
            search_start(search, algorithm, gait, from, to);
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
        search_start(whole, ALGORITHM_ASTAR, any_gait(&dice), to, from); // must leave no trace
        search_finish(whole);
        search_start(whole, algorithm, gait, from, to);
        search_finish(whole);

        search_start(stepped, algorithm, gait, from, to);
        for (Cost last_f = 0; search_advance(stepped) == SEARCH_RUNNING;) {
            SearchNode node = search_node(stepped, search_current(stepped));
            assert_true(node.g + node.h >= last_f);
            assert_int_equal(count_expanded(stepped, &grid), search_expansions(stepped));
            last_f = node.g + node.h;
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
        search_start(search, algorithm, (Gait){MOBILITY_WALKING, false}, start, (Tile){4, 0});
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
    search_start(search, ALGORITHM_BFS, gait, near, far);
    search_finish(search);
    for (int i = 0; i < 1100 * 1000; i++) {
        search_start(search, ALGORITHM_BFS, gait, near, far);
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
        cmocka_unit_test(stepping_equals_running_whole),
        cmocka_unit_test(a_cost_of_zero_is_not_taken_for_unseen),
        cmocka_unit_test(an_old_search_never_shows_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
