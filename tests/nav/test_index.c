// The fast routes of large maps.
#include "index/index.h"
#include "puzzles.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/router.h"

#include <stdlib.h>

// Small maps pack in far more awkward corners for the time spent, so here the index is used bare.
static void every_route_is_legal_and_cheapest(void **state)
{
    (void)state;
    Dice dice = {8};
    Route route = {0};
    for (int round = 0; round < 3000; round++) {
        Grid grid = any_map(round % 10 ? 24 : 140, &dice);
        Gait gait = {MOBILITY_FLYING, round % 20 < 10};
        Tile from = clear_a_tile(&grid, gait.mobility, &dice);
        Index *index = index_new(&grid, gait, INDEX_MAX_CORNERS);
        Cost *costs = reference_distances(&grid, gait, MEASURE_COST, from);
        for (int i = 0; i < 60; i++) {
            Tile to = any_tile(&grid, &dice);
            Cost best = costs[grid_cell(&grid, to)];
            if (best == NO_WAY)
                continue;
            index_route(index, from, &(Route){.tiles = &to, .count = 1}, &route);
            assert_int_equal(reference_route_cost(&grid, gait, &route, from, to), best);
            index_route(index, to, &(Route){.tiles = &from, .count = 1}, &route);
            assert_int_equal(reference_route_cost(&grid, gait, &route, to, from), best);
        }
        free(costs);
        index_free(index);
        grid_free(&grid);
    }
    route_free(&route);
}

static Grid large_map(int round, Dice *dice)
{
    Grid grid = sample_map((Family)(round % FAMILY_COUNT), 66 + dice_roll(dice, 30), 66, dice);
    for (Terrain terrain = TERRAIN_SHALLOW; terrain < TERRAIN_COUNT; terrain++)
        if (dice_roll(dice, 3) == 0)
            sprinkle(&grid, terrain, 1 + dice_roll(dice, 3), dice);
    return grid;
}

static void check_route(Router *router, Gait gait, Tile from, Tile to, Route *route)
{
    const Grid *grid = router_grid(router);
    Cost *costs = reference_distances(grid, gait, MEASURE_COST, from);
    Cost best = can_stand(grid, gait.mobility, from) ? costs[grid_cell(grid, to)] : NO_WAY;
    assert_int_equal(router_cheapest(router, gait, from, to, route), best != NO_WAY);
    assert_int_equal(reference_route_cost(grid, gait, route, from, to), best);
    free(costs);
}

// One router is prepared, asked many things and edited to and fro. Another, new for each question,
// is only brought to the same terrain.
static void answers_are_right_after_edits_and_owe_nothing_to_history(void **state)
{
    (void)state;
    Dice dice = {9};
    Route route = {0}, fresh_route = {0};
    for (int round = 0; round < 40; round++) {
        Grid grid = large_map(round, &dice);
        Router *veteran = router_new(&grid, ROUTER_INDEXED);
        router_prepare(veteran, any_gait(&dice));
        for (int i = 0; i < 16; i++) {
            Tile tile = any_tile(&grid, &dice);
            Terrain terrain =
                i % 2 ? grid_at(&grid, tile) : (Terrain)dice_roll(&dice, TERRAIN_COUNT);
            Router *fresh = router_new(&grid, ROUTER_INDEXED);
            router_set_terrain(fresh, tile, terrain);
            router_set_terrain(veteran, tile, TERRAIN_WALL);
            router_set_terrain(veteran, tile, terrain);

            Gait gait = any_gait(&dice);
            Tile from = any_floor_tile(&grid, &dice), to = any_floor_tile(&grid, &dice);
            check_route(veteran, gait, from, to, &route);
            router_cheapest(fresh, gait, from, to, &fresh_route);
            assert_same_route(&route, &fresh_route);

            router_set_terrain(veteran, tile, grid_at(&grid, tile));
            router_free(fresh);
        }
        router_free(veteran);
        grid_free(&grid);
    }
    route_free(&route);
    route_free(&fresh_route);
}

static void check_walk(Router *router, Gait gait, Tile from, Tile to, const Cost *costs)
{
    const Grid *grid = router_grid(router);
    Tile best = reference_nearest(grid, costs, to), end = router_nearest(router, gait, from, to);
    assert_int_equal(tile_distance_squared(end, to), tile_distance_squared(best, to));

    Route route = {0};
    assert_int_equal(router_walk(router, ALGORITHM_ASTAR, gait, from, to, &route),
                     tile_equal(best, to));
    assert_int_equal(reference_route_cost(grid, gait, &route, from, end),
                     costs[grid_cell(grid, best)]);
    route_free(&route);
}

// The first walks on each map have the index. Then edits pile up.
static void any_click_leads_to_the_cheapest_of_the_nearest_tiles(void **state)
{
    (void)state;
    Dice dice = {11};
    for (int round = 0; round < 60; round++) {
        Grid grid = large_map(round, &dice);
        Router *router = router_new(&grid, round % 2 ? ROUTER_INDEXED : ROUTER_BRIEF_SETUP);
        for (int batch = 0; batch < 4; batch++) {
            Gait gait = any_gait(&dice);
            Tile from = any_floor_tile(router_grid(router), &dice);
            Cost *costs = reference_distances(router_grid(router), gait, MEASURE_COST, from);
            for (int i = 0; i < 40; i++)
                check_walk(router, gait, from, any_tile(&grid, &dice), costs);
            free(costs);
            for (int i = 0; batch > 0 && i < 100; i++) {
                Tile tile = any_tile(&grid, &dice);
                router_set_terrain(router, tile, (Terrain)dice_roll(&dice, TERRAIN_COUNT));
            }
        }
        router_free(router);
        grid_free(&grid);
    }
}

static int expansions_of_walk(Router *router, Gait gait, Tile to)
{
    Route route = {0};
    router_walk(router, ALGORITHM_ASTAR, gait, (Tile){0, 0}, to, &route);
    route_free(&route);
    return router_expansions(router);
}

static void a_click_on_a_pillar_takes_one_search_for_all_four_sides(void **state)
{
    (void)state;
    Grid grid = sample_map(FAMILY_ROOMS, 200, 200, &(Dice){3});
    Tile pillar = {180, 170};
    for (int i = 0; i < 9; i++)
        grid_set(&grid, (Tile){pillar.x + i % 3 - 1, pillar.y + i / 3 - 1}, TERRAIN_FLOOR);
    Grid with_pillar = grid_copy(&grid);
    grid_set(&with_pillar, pillar, TERRAIN_WALL);
    for (int i = 0; i < 4; i++) {
        Gait gait = {MOBILITY_WALKING, i % 2};
        RouterSetup setup = i / 2 ? ROUTER_NO_SETUP : ROUTER_INDEXED;
        Router *open = router_new(&grid, setup), *blocked = router_new(&with_pillar, setup);
        assert_true(router_connected(open, gait, (Tile){0, 0}, pillar));
        assert_in_range(expansions_of_walk(blocked, gait, pillar), 1,
                        expansions_of_walk(open, gait, pillar) * 5 / 4);
        router_free(open);
        router_free(blocked);
    }
    grid_free(&grid);
    grid_free(&with_pillar);
}

static void ties_can_be_broken_as_plain_astar_does(void **state)
{
    (void)state;
    Dice dice = {10};
    Route route = {0}, expected = {0};
    for (int round = 0; round < 60; round++) {
        Grid grid = large_map(round, &dice);
        if (round % 2)
            add_pools(&grid, &dice);
        Router *router = router_new(&grid, ROUTER_NO_SETUP);
        Search *search = search_new(&grid);
        router_break_ties_as_astar(router);
        for (int i = 0; i < 40; i++) {
            Gait gait = any_gait(&dice);
            Tile from = any_tile(&grid, &dice), to = any_tile(&grid, &dice);
            if (!router_cheapest(router, gait, from, to, &route))
                continue;
            search_start(search, (SearchQuery){.algorithm = ALGORITHM_ASTAR, gait, from, to});
            assert_int_equal(search_finish(search), SEARCH_ARRIVED);
            search_route(search, to, &expected);
            assert_same_route(&route, &expected);
            assert_int_equal(router_expansions(router), search_expansions(search));
        }
        search_free(search);
        router_free(router);
        grid_free(&grid);
    }
    route_free(&route);
    route_free(&expected);
}

// The route that, at each tile, takes the first direction that keeps it a cheapest one. Dijkstra's
// costs from `from` tell which steps are on a cheapest route to anywhere.
static void expect_first_directions(const Grid *grid, Gait gait, const Cost *costs, Tile to,
                                    Route *route)
{
    bool *is_dead_end = memory_new((size_t)grid_cell_count(grid), sizeof(bool));
    for (Tile tile; !tile_equal(tile = route->tiles[route->count - 1], to);) {
        static const Direction orders[2][DIR_NONE + 1] = {
            {DIR_RIGHT, DIR_LEFT, DIR_DOWN, DIR_UP, DIR_DOWN_RIGHT, DIR_UP_LEFT, DIR_DOWN_LEFT,
             DIR_UP_RIGHT, DIR_NONE},
            {DIR_DOWN, DIR_UP, DIR_RIGHT, DIR_LEFT, DIR_DOWN_RIGHT, DIR_UP_LEFT, DIR_DOWN_LEFT,
             DIR_UP_RIGHT, DIR_NONE}};
        const Direction *order = orders[abs(to.y - tile.y) / 8 > abs(to.x - tile.x) / 8];
        Direction direction;
        while ((direction = *order++) != DIR_NONE) {
            Tile next = tile_step(tile, direction);
            Cost step = reference_step_cost(grid, gait, tile, next);
            if (step != NO_WAY && !is_dead_end[grid_cell(grid, next)] &&
                costs[grid_cell(grid, tile)] + step == costs[grid_cell(grid, next)])
                break;
        }
        is_dead_end[grid_cell(grid, tile)] = direction == DIR_NONE;
        if (direction == DIR_NONE)
            route->count--;
        else
            route_append(route, tile_step(tile, direction));
    }
    free(is_dead_end);
}

static void check_first_directions(Router *router, Gait gait, Tile from, Tile to)
{
    const Grid *grid = router_grid(router);
    Route route = {0}, expected = {0};
    Cost *costs = reference_distances(grid, gait, MEASURE_COST, from);
    if (can_stand(grid, gait.mobility, from) && costs[grid_cell(grid, to)] != NO_WAY) {
        route_append(&expected, from);
        expect_first_directions(grid, gait, costs, to, &expected);
    }
    assert_int_equal(router_cheapest(router, gait, from, to, &route), expected.count > 0);
    assert_same_route(&route, &expected);
    free(costs);
    route_free(&route);
    route_free(&expected);
}

// Meanwhile landmarks are measured, go stale and are dropped, and searches go on from earlier ones.
static void with_no_index_ties_go_to_the_first_direction(void **state)
{
    (void)state;
    Dice dice = {14};
    for (int round = 0; round < 40; round++) {
        Grid grid = large_map(round, &dice);
        bool is_wet = round % 4 > 0;
        if (is_wet) {
            add_pools(&grid, &dice);
            sprinkle(&grid, TERRAIN_SHALLOW, 4, &dice);
        }
        Gait gait = {is_wet ? (Mobility)dice_roll(&dice, MOBILITY_FLYING) : MOBILITY_FLYING,
                     round / 4 % 2};
        Router *router = router_new(&grid, round % 2 ? ROUTER_INDEXED : ROUTER_NO_SETUP);
        if (round % 2)
            router_prepare(router, gait);
        Tile to = any_floor_tile(&grid, &dice), gate = any_tile(&grid, &dice);
        for (int i = 0; i < 70; i++) {
            if (dice_roll(&dice, 4) == 0)
                to = any_floor_tile(&grid, &dice);
            if (dice_roll(&dice, 6) == 0)
                router_set_terrain(router, gate, i % 2 ? TERRAIN_GATE : TERRAIN_FLOOR);
            for (int edit = 0; i % 30 == 29 && edit < 40; edit++) {
                Tile tile = any_tile(&grid, &dice);
                router_set_terrain(
                    router, tile, i < 30 ? TERRAIN_WALL : (Terrain)dice_roll(&dice, TERRAIN_COUNT));
            }
            check_first_directions(router, gait, any_floor_tile(&grid, &dice), to);
        }
        router_free(router);
        grid_free(&grid);
    }
}

// Its one corridor is so long that the landmarks' distances wrap round, again and again.
static void landmarks_are_safe_on_the_longest_routes(void **state)
{
    (void)state;
    Dice dice = {15};
    Grid grid = grid_new(200, 200);
    sprinkle(&grid, TERRAIN_SHALLOW, 60, &dice);
    for (int y = 2; y < grid.height; y += 3)
        for (int x = 2; x < grid.width; x++)
            grid_set(&grid, (Tile){y % 2 ? x : x - 2, y}, TERRAIN_WALL);
    Router *router = router_new(&grid, ROUTER_INDEXED);
    for (int i = 0; i < 20; i++) {
        Gait gait = {MOBILITY_WALKING, i % 2};
        router_prepare(router, gait);
        Tile from = any_floor_tile(&grid, &dice);
        check_first_directions(router, gait, from, any_floor_tile(&grid, &dice));
    }
    router_free(router);
    grid_free(&grid);
}

static int expansions_round_the_wall(Router *router, Mobility mobility)
{
    Route route = {0};
    check_route(router, (Gait){mobility, false}, (Tile){0, 0}, (Tile){99, 0}, &route);
    route_free(&route);
    return router_expansions(router);
}

static void the_index_serves_whoever_sees_no_change(void **state)
{
    (void)state;
    Grid grid = grid_new(100, 100);
    Tile lock = {50, 70};
    for (int y = 0; y < 90; y++)
        grid_set(&grid, (Tile){50, y}, y == lock.y ? TERRAIN_LOCK : TERRAIN_WALL);
    Router *router = router_new(&grid, ROUTER_INDEXED);
    assert_in_range(expansions_round_the_wall(router, MOBILITY_WALKING), 1, 10);
    router_set_terrain(router, lock, TERRAIN_DOOR);
    expansions_round_the_wall(router, MOBILITY_WALKING);
    assert_in_range(expansions_round_the_wall(router, MOBILITY_WITH_KEY), 1, 10);
    assert_in_range(expansions_round_the_wall(router, MOBILITY_FLYING), 1, 10);
    router_set_terrain(router, lock, TERRAIN_LOCK);
    assert_in_range(expansions_round_the_wall(router, MOBILITY_WALKING), 1, 10);
    router_free(router);

    router = router_new(&grid, ROUTER_NO_SETUP);
    assert_true(expansions_round_the_wall(router, MOBILITY_WALKING) > 1000);
    router_free(router);
    grid_free(&grid);
}

static void terrain_too_intricate_to_index_is_still_routed(void **state)
{
    (void)state;
    Grid grid = grid_new(1400, 1400);
    for (int y = 1; y < grid.height; y += 2)
        for (int x = 1; x < grid.width; x += 2)
            grid_set(&grid, (Tile){x, y}, TERRAIN_WALL);
    Gait gait = {MOBILITY_WALKING, false};
    assert_null(index_new(&grid, gait, INDEX_MAX_CORNERS));

    Router *router = router_new(&grid, ROUTER_INDEXED);
    Route route = {0};
    Tile from = {0, 0}, to = {1000, 600};
    assert_true(router_cheapest(router, gait, from, to, &route));
    assert_int_equal(reference_route_cost(&grid, gait, &route, from, to), 1600 * COST_STRAIGHT);
    route_free(&route);
    router_free(router);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_is_legal_and_cheapest),
        cmocka_unit_test(answers_are_right_after_edits_and_owe_nothing_to_history),
        cmocka_unit_test(any_click_leads_to_the_cheapest_of_the_nearest_tiles),
        cmocka_unit_test(a_click_on_a_pillar_takes_one_search_for_all_four_sides),
        cmocka_unit_test(ties_can_be_broken_as_plain_astar_does),
        cmocka_unit_test(with_no_index_ties_go_to_the_first_direction),
        cmocka_unit_test(landmarks_are_safe_on_the_longest_routes),
        cmocka_unit_test(the_index_serves_whoever_sees_no_change),
        cmocka_unit_test(terrain_too_intricate_to_index_is_still_routed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
