// Each property is tried on a router whose terrain keeps changing, and often changes back.
#include "puzzles.h"
#include "tiptoe/nav/router.h"

#include <stdlib.h>

typedef struct Question {
    Router *router;
    const Grid *grid; // the test's own copy
    Gait gait;
    Tile from, to;    // the mover can stand on `from`
    const Cost *cost; // from `from`, by cell
    Route route, expected;
} Question;

static void ask_at_random(void (*check)(Question *question))
{
    Dice dice = {7};
    Question question = {0};
    for (int round = 0; round < 250; round++) {
        Grid grid = any_map(22, &dice), original = grid_copy(&grid);
        question.grid = &grid;
        question.router = router_new(&original, ROUTER_INDEXED);
        Tile edited[6], goals[6];
        for (int i = 0; i < 6; i++) {
            edited[i] = any_tile(&grid, &dice);
            goals[i] = any_tile(&grid, &dice);
        }
        for (int i = 0; i < 60; i++) {
            if (dice_roll(&dice, 3) == 0) {
                Tile tile = edited[dice_roll(&dice, 6)];
                Terrain terrain = dice_roll(&dice, 2) ? grid_at(&original, tile)
                                                      : (Terrain)dice_roll(&dice, TERRAIN_COUNT);
                grid_set(&grid, tile, terrain);
                router_set_terrain(question.router, tile, terrain);
                assert_int_equal(grid_at(router_grid(question.router), tile), terrain);
            }
            if (i % 10 == 0)
                question.gait = any_gait(&dice);
            question.from = any_tile(&grid, &dice);
            question.to = (i % 2 ? goals : edited)[dice_roll(&dice, 6)];
            if (reference_tile_cost(&grid, question.gait.mobility, question.from) == NO_WAY)
                continue;
            Cost *cost = reference_distances(&grid, question.gait, MEASURE_COST, question.from);
            question.cost = cost;
            check(&question);
            free(cost);
        }
        router_free(question.router);
        grid_free(&grid);
        grid_free(&original);
    }
    route_free(&question.route);
    route_free(&question.expected);
}

static Cost cost_to(const Question *q, Tile tile)
{
    return q->cost[grid_cell(q->grid, tile)];
}

// Leaves the search's route in `expected`, or nothing.
static void expect_search(Question *q, Algorithm algorithm, Tile from, Tile to)
{
    Search *search = search_new(q->grid);
    search_start(search, (SearchQuery){.algorithm = algorithm, q->gait, from, to});
    q->expected.count = 0;
    if (search_finish(search) == SEARCH_ARRIVED)
        search_route(search, to, &q->expected);
    search_free(search);
}

static void check_cheapest(Question *q)
{
    bool reachable = cost_to(q, q->to) != NO_WAY;
    assert_int_equal(router_connected(q->router, q->gait, q->from, q->to), reachable);
    assert_int_equal(router_connected(q->router, q->gait, q->to, q->from), reachable);
    assert_int_equal(router_cheapest(q->router, q->gait, q->from, q->to, &q->route), reachable);
    assert_int_equal(router_expansions(q->router) > 0, reachable);
    assert_int_equal(reference_route_cost(q->grid, q->gait, &q->route, q->from, q->to),
                     cost_to(q, q->to));
    expect_search(q, ALGORITHM_ASTAR, q->from, q->to);
    assert_same_route(&q->route, &q->expected);
}

static void check_fewest_steps(Question *q)
{
    expect_search(q, ALGORITHM_BFS, q->to, q->from);
    route_reverse(&q->expected);
    bool found = q->expected.count > 0;
    router_spread_ahead(q->router, q->gait, q->from, q->to, q->from.x * 4);
    assert_int_equal(router_is_far(q->router, q->gait, q->from, q->to, q->from.y),
                     q->expected.count - 1 > q->from.y);
    assert_int_equal(router_fewest_steps(q->router, q->gait, q->from, q->to, INT32_MAX, &q->route),
                     found);
    assert_same_route(&q->route, &q->expected);

    assert_int_equal(router_fewest_steps(q->router, q->gait, q->from, q->to, 3, &q->route), found);
    assert_int_equal(router_expansions(q->router), 0); // the field is shared
    q->expected.count = q->expected.count < 4 ? q->expected.count : 4;
    assert_same_route(&q->route, &q->expected);
}

static void check_walks(Question *q)
{
    Tile end = reference_nearest(q->grid, q->cost, q->to);
    bool arrives = tile_equal(end, q->to);
    assert_true(tile_equal(router_nearest(q->router, q->gait, q->from, q->to), end));

    assert_int_equal(router_walk(q->router, ALGORITHM_ASTAR, q->gait, q->from, q->to, &q->route),
                     arrives);
    assert_int_equal(reference_route_cost(q->grid, q->gait, &q->route, q->from, end),
                     cost_to(q, end));
    reference_greedy(q->grid, q->gait.mobility, q->from, end, &q->expected);
    if (reference_route_cost(q->grid, q->gait, &q->expected, q->from, end) == cost_to(q, end))
        assert_same_route(&q->route, &q->expected);

    assert_int_equal(router_walk(q->router, ALGORITHM_BFS, q->gait, q->from, q->to, &q->route),
                     arrives);
    expect_search(q, ALGORITHM_BFS, q->from, end);
    assert_same_route(&q->route, &q->expected);

    reference_greedy(q->grid, q->gait.mobility, q->from, q->to, &q->expected);
    assert_int_equal(router_walk(q->router, ALGORITHM_GREEDY, q->gait, q->from, q->to, &q->route),
                     route_ends_at(&q->expected, q->to));
    assert_same_route(&q->route, &q->expected);
}

static void cheapest_is_astars_route_and_dijkstras_cost(void **state)
{
    (void)state;
    ask_at_random(check_cheapest);
}

static void fewest_steps_is_the_bfs_reversed(void **state)
{
    (void)state;
    ask_at_random(check_fewest_steps);
}

static void the_hero_gets_as_near_as_he_can(void **state)
{
    (void)state;
    ask_at_random(check_walks);
}

static void a_long_row_of_locks_opens_and_closes(void **state)
{
    (void)state;
    enum { LENGTH = 301 };
    Grid grid = grid_new(LENGTH, 1);
    for (int x = 1; x < LENGTH; x += 2)
        grid_set(&grid, (Tile){x, 0}, TERRAIN_LOCK);
    Router *router = router_new(&grid, ROUTER_INDEXED);
    Gait gait = {MOBILITY_WALKING, false};
    Tile first = {0, 0}, last = {LENGTH - 1, 0};
    for (int x = 1; x < LENGTH; x += 2) {
        router_set_terrain(router, (Tile){x, 0}, TERRAIN_DOOR);
        assert_int_equal(router_nearest(router, gait, first, last).x, x + 1);
    }
    for (int x = LENGTH - 2; x > 0; x -= 2) {
        router_set_terrain(router, (Tile){x, 0}, TERRAIN_LOCK);
        assert_int_equal(router_nearest(router, gait, first, last).x, x - 1);
    }
    router_free(router);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cheapest_is_astars_route_and_dijkstras_cost),
        cmocka_unit_test(fewest_steps_is_the_bfs_reversed),
        cmocka_unit_test(the_hero_gets_as_near_as_he_can),
        cmocka_unit_test(a_long_row_of_locks_opens_and_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
