// Each lesson shows what its steps claim, and each task's answer is the right one.
#include "screens/lab/lessons/lessons.h"
#include "screens/lab/lessons/task_check.h"
#include "support/unit.h"
#include "tiptoe/timeline/game.h"

// A lesson, with a game and an experiment to set up as its steps do.
typedef struct Class {
    Lesson *lesson;
    const LessonStep *step;
    Game *game;
    Experiment experiment;
} Class;

static void class_clear(Class *class)
{
    experiment_clear(&class->experiment);
    game_free(class->game);
    lesson_free(class->lesson);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Class, class_clear)

static Class open_lesson(const char *name)
{
    g_autofree char *path = lesson_find(name, NULL);
    Class class = {.lesson = lesson_load(path, NULL)};
    assert_int_not_equal(class.lesson->steps[class.lesson->step_count - 1].task.kind, TASK_NONE);
    experiment_set_grid(&class.experiment, &class.lesson->level->grid);
    return class;
}

static void go_to_step(Class *class, int number)
{
    const LessonStep *step = class->step = &class->lesson->steps[number - 1];
    g_clear_pointer(&class->game, game_free);
    class->game = game_new(class->lesson->level, REWIND_BUDGET_NONE);
    Command click = {.tick = step->walk_tick, COMMAND_CLICK, step->walk.tiles[0]};
    game_set_plan(class->game, (Orders){&click, step->walk.count});
}

static Outcome run(Class *class, SearchQuery query)
{
    experiment_ask(&class->experiment, query, false);
    experiment_finish(&class->experiment);
    return experiment_outcome(&class->experiment, 0, INT_MAX);
}

static Outcome shown(Class *class, int step, int search)
{
    go_to_step(class, step);
    assert_true(search < class->step->search_count);
    return run(class, class->step->searches[search]);
}

static bool does_task(Class *class, SearchQuery query)
{
    run(class, query);
    Attempt attempt = {class->lesson, class->step, game_sim(class->game), &class->experiment};
    return !(attempt_changes(attempt) & ~class->step->task.changes) &&
           attempt_meets_conditions(attempt);
}

static const World *play_until(const Class *class, int tick)
{
    while (game_sim(class->game)->world->tick < tick &&
           game_sim(class->game)->world->state == WORLD_PLAYING)
        game_step(class->game, NULL);
    return game_sim(class->game)->world;
}

static Tile expanded(const Class *class, int at)
{
    return tape_current(class->experiment.tapes[0], at);
}

static Cost priority_of_expansion(const Class *class, int at)
{
    return tape_node(class->experiment.tapes[0], expanded(class, at), at).priority;
}

static void assert_answer(const Class *class, Tile tile)
{
    assert_int_equal(class->step->task.answers.count, 1);
    assert_true(tile_equal(class->step->task.answers.tiles[0], tile));
}

static void greedy_stops_in_the_hollow_and_best_first_backs_out(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("greedy");
    assert_int_equal(shown(&class, 1, 0).status, SEARCH_FAILED);
    Tile hollow = expanded(&class, INT_MAX);
    assert_true(tile_equal(hollow, (Tile){8, 4}));
    assert_int_equal(shown(&class, 2, 1).status, SEARCH_ARRIVED);
    assert_true(tape_times(class.experiment.tapes[0], hollow).expanded < INT32_MAX);
    assert_int_equal(shown(&class, 3, 0).status, SEARCH_FAILED);
    assert_answer(&class, expanded(&class, INT_MAX));
}

static void bfs_finishes_each_ring_before_the_next(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("ring");
    Outcome bfs = shown(&class, 3, 0);
    assert_int_equal(bfs.steps, 7 + 2 * 2); // seven across, and two each way to pass the wall
    for (int at = 2; at <= bfs.expansions; at++)
        assert_in_range(priority_of_expansion(&class, at) - priority_of_expansion(&class, at - 1),
                        0, COST_STRAIGHT);
    static const Tile guesses[] = {{6, 4}, {4, 4}, {5, 5}, {5, 3}, {7, 4}, {6, 5}};
    assert_int_equal(class.step->task.guesses, G_N_ELEMENTS(guesses));
    for (int i = 0; i < class.step->task.guesses; i++)
        assert_true(tile_equal(expanded(&class, class.step->at + 1 + i), guesses[i]));
}

static void astar_finds_as_short_a_route_for_under_a_third_of_the_work(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("heuristic");
    Outcome bfs = shown(&class, 1, 0), astar = shown(&class, 1, 1);
    assert_int_equal(astar.steps, bfs.steps);
    assert_true(3 * astar.expansions < bfs.expansions);
    shown(&class, 3, 0);
    assert_true(tile_equal(expanded(&class, class.step->at), (Tile){6, 5})); // at the wall
    for (int i = 1; i <= class.step->task.guesses; i++)
        assert_int_equal(priority_of_expansion(&class, class.step->at + i), 9 * COST_STRAIGHT);
}

static void bfs_wades_and_astar_walks_round_unless_it_flies(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("cost");
    Outcome bfs = shown(&class, 1, 0), astar = shown(&class, 1, 1);
    assert_true(bfs.steps == 10 && bfs.cost == 24 * COST_STRAIGHT);
    assert_true(astar.steps == 16 && astar.cost == 16 * COST_STRAIGHT);
    assert_int_equal(shown(&class, 2, 0).excess, 0);

    go_to_step(&class, 3);
    const Grid *grid = &class.lesson->level->grid;
    SearchQuery query = class.step->searches[0];
    for (query.goal.y = 0; query.goal.y < grid->height; query.goal.y++)
        for (query.goal.x = 0; query.goal.x < grid->width; query.goal.x++)
            assert_int_equal(does_task(&class, query), tile_equal(query.goal, (Tile){8, 7}));
    query.goal = (Tile){8, 7};
    assert_int_equal(run(&class, query).cost, 23 * COST_STRAIGHT);
    query.start = (Tile){1, 9}; // which makes it dearer still, but is not the task
    assert_false(does_task(&class, query));
}

static void the_hero_escapes_only_because_the_timer_is_slow(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("timer");
    for (int step = 1; step <= 2; step++) {
        go_to_step(&class, step);
        assert_int_equal(play_until(&class, class.step->at)->enemies[0].mover.facing, DIR_DOWN);
    }
    assert_true(mover_tile(&game_sim(class.game)->world->hero.mover).y <
                class.lesson->level->start.y);
    for (int slow = 0; slow <= 1; slow++) {
        class.lesson->level->repath_calm = slow ? REPATH_TICKS : 1;
        go_to_step(&class, 3);
        assert_int_equal(play_until(&class, 600)->state, slow ? WORLD_WON : WORLD_CAUGHT);
        Attempt attempt = {class.lesson, class.step, game_sim(class.game), NULL};
        assert_int_equal(attempt_meets_conditions(attempt), !slow);
    }
}

static void patrols_never_search_until_a_guard_sees_the_hero(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("waypoints");
    go_to_step(&class, 1);
    const World *world = play_until(&class, 3000);
    assert_true(world->tick == 3000 && world->enemies[0].repaths + world->enemies[1].repaths == 0);
    go_to_step(&class, 3);
    world = play_until(&class, 600);
    assert_true(world->caught_by == world->enemies[1].id && world->enemies[1].repaths > 0);
    go_to_step(&class, 4);
    assert_answer(&class, mover_tile(&play_until(&class, 400)->enemies[0].mover));
}

static void dijkstra_goes_round_the_water_and_astar_does_so_sooner(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("dijkstra");
    assert_true(shown(&class, 1, 0).excess > 0);
    Outcome dijkstra = shown(&class, 2, 0), best_first = shown(&class, 2, 1),
            astar = shown(&class, 2, 2);
    assert_true(dijkstra.cost == 14 * COST_STRAIGHT && dijkstra.steps == 14); // and so dry
    assert_true(astar.cost == dijkstra.cost && best_first.cost > dijkstra.cost);
    assert_true(best_first.expansions < astar.expansions && astar.expansions < dijkstra.expansions);
    shown(&class, 3, 0);
    assert_true(
        tile_equal(expanded(&class, class.step->at + 3), (Tile){5, 4})); // wet, two steps from A
    assert_int_equal(priority_of_expansion(&class, class.step->at + 3),
                     priority_of_expansion(&class, class.step->at + 2));
}

static void a_small_weight_saves_work_and_a_large_one_wades(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("overestimate");
    Outcome plain = shown(&class, 1, 0), small = shown(&class, 1, 1), large = shown(&class, 1, 2);
    assert_true(plain.expansions > small.expansions && small.expansions > large.expansions);
    assert_true(large.cost > plain.cost && large.cost <= 3 * plain.cost);
    go_to_step(&class, 3);
    SearchQuery query = class.step->searches[0];
    for (query.weight = 1000; query.weight <= 3000; query.weight += 250)
        assert_int_equal(does_task(&class, query), query.weight == 1500 || query.weight == 1750);
}

static void corners_are_not_cut_and_only_octile_does_the_task(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("diagonals");
    go_to_step(&class, 2);
    SearchQuery query = class.step->searches[0];
    const TileList *answers = &class.step->task.answers;
    assert_int_equal(answers->count, 3);
    for (const Tile *tile = answers->tiles; tile < answers->tiles + answers->count; tile++) {
        Direction direction = direction_between(query.start, *tile);
        assert_true(tile_equal(tile_step(query.start, direction), *tile));
        assert_int_equal(
            step_rule(&class.lesson->level->grid, query.gait, query.start, direction).refusal,
            REFUSAL_CORNER);
    }
    assert_true(shown(&class, 3, 0).excess > 0);
    query = class.step->searches[0];
    for (query.heuristic = HEURISTIC_MANHATTAN; query.heuristic < HEURISTIC_COUNT;
         query.heuristic++)
        assert_int_equal(does_task(&class, query), query.heuristic == HEURISTIC_OCTILE);
}

static void one_field_gives_every_zombie_the_route_that_it_walks(void **state)
{
    (void)state;
    g_auto(Class) class = open_lesson("horde");
    shown(&class, 4, 0);
    const World *world = play_until(&class, REPATH_TICKS);
    assert_int_equal(world->enemy_count, 6);
    Route route = {0};
    for (const Enemy *zombie = world->enemies; zombie < world->enemies + 6; zombie++) {
        assert_int_not_equal(tape_node(class.experiment.tapes[0], zombie->home, INT_MAX).visit,
                             VISIT_UNSEEN);
        enemy_route(game_sim(class.game), zombie, &route);
        assert_true(route_ends_at(&route, class.lesson->level->start));
        for (int i = 1; i < route.count; i++)
            assert_int_equal(
                tape_node(class.experiment.tapes[0], route.tiles[i - 1], INT_MAX).parent,
                direction_between(route.tiles[i - 1], route.tiles[i]));
    }
    route_free(&route);
    Tile tile = {13, 1};
    for (int i = 0; i < 5; i++)
        tile = tile_step(tile, tape_node(class.experiment.tapes[0], tile, INT_MAX).parent);
    assert_answer(&class, tile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greedy_stops_in_the_hollow_and_best_first_backs_out),
        cmocka_unit_test(bfs_finishes_each_ring_before_the_next),
        cmocka_unit_test(astar_finds_as_short_a_route_for_under_a_third_of_the_work),
        cmocka_unit_test(bfs_wades_and_astar_walks_round_unless_it_flies),
        cmocka_unit_test(the_hero_escapes_only_because_the_timer_is_slow),
        cmocka_unit_test(patrols_never_search_until_a_guard_sees_the_hero),
        cmocka_unit_test(dijkstra_goes_round_the_water_and_astar_does_so_sooner),
        cmocka_unit_test(a_small_weight_saves_work_and_a_large_one_wades),
        cmocka_unit_test(corners_are_not_cut_and_only_octile_does_the_task),
        cmocka_unit_test(one_field_gives_every_zombie_the_route_that_it_walks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
