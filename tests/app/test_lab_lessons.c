// Each lesson's map shows what its story claims.
#include <string.h>

#include "screens/lab/commentary.h"
#include "screens/lab/lessons.h"
#include "support/unit.h"

typedef struct Outcome {
    SearchStatus status;
    int expansions, steps, wet_steps;
    Cost cost;
    Tile end;
} Outcome;

static MapFile *load_lesson(int index)
{
    g_autofree char *path = lesson_path(index);
    assert_int_equal(lesson_of_path(path), index);
    MapFile *map = map_load(path, NULL, NULL);
    assert_non_null(map);
    return map;
}

// Between the two tiles that the lab opens with.
static SearchTape *record(const Level *level, Algorithm algorithm, Mobility mobility)
{
    Game *game = game_new(level, REWIND_BUDGET_NONE);
    SearchQuery query = experiment_default_query(game_sim(game));
    game_free(game);
    query.algorithm = algorithm;
    query.gait.mobility = mobility;
    SearchTape *tape = tape_new(&level->grid);
    tape_start(tape, query);
    tape_record(tape, INT_MAX);
    return tape;
}

static Outcome outcome_of(int index, Algorithm algorithm, Mobility mobility)
{
    g_autoptr(MapFile) map = load_lesson(index);
    const Grid *grid = &map->level->grid;
    SearchTape *tape = record(map->level, algorithm, mobility);
    Route route = {0};
    tape_route(tape, INT_MAX, &route);
    Outcome outcome = {.status = tape_status(tape, INT_MAX),
                       .expansions = tape_length(tape),
                       .steps = route.count - 1,
                       .cost = route_cost(&route, grid, tape_query(tape).gait),
                       .end = route.tiles[route.count - 1]};
    for (int i = 0; i < route.count; i++)
        outcome.wet_steps += grid_at(grid, route.tiles[i]) == TERRAIN_SHALLOW;
    route_free(&route);
    tape_free(tape);
    return outcome;
}

static void greedy_stops_in_the_hollow_and_astar_gets_round(void **state)
{
    (void)state;
    Outcome greedy = outcome_of(0, lesson(0)->algorithm, MOBILITY_WALKING);
    assert_int_equal(greedy.status, SEARCH_FAILED);
    assert_true(tile_equal(greedy.end, (Tile){8, 4}));
    assert_int_equal(outcome_of(0, ALGORITHM_ASTAR, MOBILITY_WALKING).status, SEARCH_ARRIVED);
}

static void bfs_finishes_each_ring_before_the_next(void **state)
{
    (void)state;
    g_autoptr(MapFile) map = load_lesson(1);
    SearchTape *tape = record(map->level, lesson(1)->algorithm, MOBILITY_WALKING);
    Cost ring = 0;
    for (int at = 1; at <= tape_length(tape); at++) {
        Cost g = tape_node(tape, tape_current(tape, at), at).g;
        assert_true(g == ring || g == ring + COST_STRAIGHT);
        ring = g;
    }
    assert_int_equal(tape_status(tape, INT_MAX), SEARCH_ARRIVED);
    assert_int_equal(ring, (7 + 2 * 2) *
                               COST_STRAIGHT); // seven across, and two each way to pass the wall
    tape_free(tape);
}

static void astar_finds_as_short_a_route_for_under_a_third_of_the_work(void **state)
{
    (void)state;
    Outcome bfs = outcome_of(2, ALGORITHM_BFS, MOBILITY_WALKING);
    Outcome astar = outcome_of(2, ALGORITHM_ASTAR, MOBILITY_WALKING);
    assert_int_equal(astar.status, SEARCH_ARRIVED);
    assert_int_equal(astar.steps, bfs.steps);
    assert_true(3 * astar.expansions < bfs.expansions);
}

static void bfs_wades_and_astar_walks_round_unless_it_flies(void **state)
{
    (void)state;
    Outcome bfs = outcome_of(3, ALGORITHM_BFS, MOBILITY_WALKING);
    Outcome astar = outcome_of(3, ALGORITHM_ASTAR, MOBILITY_WALKING);
    assert_true(bfs.status == SEARCH_ARRIVED && astar.status == SEARCH_ARRIVED);
    assert_true(bfs.wet_steps > 0 && astar.wet_steps == 0);
    assert_true(astar.steps > bfs.steps && astar.cost < bfs.cost);
    assert_int_equal(outcome_of(3, ALGORITHM_ASTAR, MOBILITY_FLYING).cost,
                     bfs.steps * COST_STRAIGHT);
}

static void the_commentary_gives_the_lesson_s_figures(void **state)
{
    (void)state;
    g_autoptr(MapFile) map = load_lesson(3);
    Experiment experiment = {0};
    experiment_set_grid(&experiment, &map->level->grid);
    SearchQuery query = {ALGORITHM_ASTAR, {0}, {1, 5}, {11, 5}};
    experiment_ask(&experiment, query, true);
    g_autofree char *verdict = commentary_on_moment(&experiment);
    // Wading is 7 tiles at 3 and 3 at 1, and the dry way is 16.
    assert_non_null(strstr(verdict, "Greedy overpays. A* costs 8 less than BFS"));

    experiment_ask(&experiment, query, false);
    experiment.at = 2;
    g_autofree char *step = commentary_on_moment(&experiment);
    assert_non_null(strstr(step, "expands 2,5"));
    assert_non_null(strstr(step, "g 1 + h 9 = f 10"));
    bool refused;
    g_autofree char *deep =
        commentary_on_tile(&experiment, ALGORITHM_ASTAR, (Tile){6, 8}, &refused);
    assert_true(refused && strstr(deep, refusal_text(refusal_by(TERRAIN_DEEP))));
    experiment_clear(&experiment);
}

static WorldState play_the_timer_lesson(bool plans_every_tick)
{
    g_autoptr(MapFile) map = load_lesson(4);
    g_auto(Replay) replay = {0};
    assert_true(
        replay_parse("script", lesson(4)->script, strlen(lesson(4)->script), &replay, NULL));
    Game *game = game_new(map->level, REWIND_BUDGET_NONE);
    game_load_script(game, &replay.log);
    World *world = game_sim(game)->world;
    while (world->state == WORLD_PLAYING && world->tick < 60 * TICKS_PER_SECOND) {
        if (plans_every_tick)
            world->enemies[0].repath_in = 1;
        game_step(game, NULL);
    }
    WorldState end = world->state;
    game_free(game);
    return end;
}

static void the_hero_escapes_only_because_the_timer_is_slow(void **state)
{
    (void)state;
    assert_int_equal(play_the_timer_lesson(false), WORLD_WON);
    assert_int_equal(play_the_timer_lesson(true), WORLD_CAUGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greedy_stops_in_the_hollow_and_astar_gets_round),
        cmocka_unit_test(bfs_finishes_each_ring_before_the_next),
        cmocka_unit_test(astar_finds_as_short_a_route_for_under_a_third_of_the_work),
        cmocka_unit_test(bfs_wades_and_astar_walks_round_unless_it_flies),
        cmocka_unit_test(the_commentary_gives_the_lesson_s_figures),
        cmocka_unit_test(the_hero_escapes_only_because_the_timer_is_slow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
