// What the lab says of a mover, against what the mover then does.
#include <string.h>

#include "scenario.h"
#include "tiptoe/sim/inspect.h"

// The route of the subject's latest search, as the lab replays it, in walking order.
static void replay_search(const Sim *sim, SearchQuery query, Route *route)
{
    SearchTape *tape = tape_new(sim_grid(sim));
    tape_start(tape, query);
    tape_record(tape, INT_MAX);
    route->count = 0;
    if (tape_status(tape, INT_MAX) == SEARCH_ARRIVED)
        tape_route(tape, INT_MAX, route);
    if (query.algorithm == ALGORITHM_BFS)
        route_reverse(route);
    tape_free(tape);
}

// Plays until the enemy plans again or changes its mind. Returns the steps that it took.
static int assert_walks(Play *play, const Route *route)
{
    Enemy before = *play_enemy(play, 0);
    int step = 0;
    while (play_world(play)->state == WORLD_PLAYING) {
        play_ticks(play, 1);
        const Enemy *enemy = play_enemy(play, 0);
        if (enemy->repaths != before.repaths || enemy->mode != before.mode)
            break;
        if (!tile_equal(enemy->mover.to, route->tiles[step])) {
            assert_in_range(++step, 1, route->count - 1);
            assert_true(tile_equal(enemy->mover.to, route->tiles[step]));
        }
    }
    return step;
}

static void assert_ends_with(const Route *whole, const Route *rest)
{
    assert_true(whole->count >= rest->count);
    assert_memory_equal(whole->tiles + whole->count - rest->count, rest->tiles,
                        (size_t)rest->count * sizeof(Tile));
}

// One of the level's enemies, alone, so that no other stands in its way.
static Level *level_with_one_enemy(Dice *dice)
{
    Level *level = level_random(dice);
    // A lock that opened since the plan would change the search.
    for (int i = 0; i < level->fixture_count; i++)
        grid_set(&level->grid, level->fixtures[i].tile, TERRAIN_DOOR);
    bool patrols = level->patrol_count > 0 && dice_roll(dice, 2);
    level->spawn_count = !patrols && level->spawn_count > 0;
    while (level->patrol_count > (int)patrols)
        level_remove_patrol(level, 0);
    return level;
}

static void the_inspected_path_is_the_one_walked(void **state)
{
    (void)state;
    Dice dice = {3};
    Route route = {0}, searched = {0};
    int steps[GAME_ALGORITHM_COUNT] = {0};
    for (int round = 0; round < 1000; round++) {
        Play play = play_start(level_with_one_enemy(&dice));
        for (int turn = 0; turn < 12 && play_world(&play)->enemy_count == 1; turn++) {
            game_order(play.game, command_random(&dice, play.level), NULL);
            play_ticks(&play, 1 + dice_roll(&dice, 50));
            const Sim *sim = game_sim(play.game);
            Inspection seen = inspect(sim, inspect_first_subject(sim));
            if (seen.subject == SUBJECT_HERO || !seen.repath_every)
                continue;
            inspect_route(sim, seen.subject, &route);
            if (route.count < 2)
                continue;
            replay_search(sim, seen.search, &searched);
            assert_ends_with(&searched, &route);
            assert_true(route_ends_at(&route, seen.target));
            steps[seen.search.algorithm] += assert_walks(&play, &route);
        }
        play_end(&play);
    }
    assert_true(steps[ALGORITHM_BFS] > 50 && steps[ALGORITHM_ASTAR] > 50);
    route_free(&route);
    route_free(&searched);
}

static void the_hero_is_inspected_like_anyone_else(void **state)
{
    (void)state;
    Play play = play_start(level_drawn("H.#../..#../....."));
    assert_true(tile_is_none(inspect(game_sim(play.game), SUBJECT_HERO).search.start));
    play_order(&play, COMMAND_CLICK, 4, 0);
    play_ticks(&play, 20);
    Inspection seen = inspect(game_sim(play.game), SUBJECT_HERO);
    assert_string_equal(seen.mode, "walk");
    assert_tile(seen.search.start, 0, 0);
    assert_tile(seen.search.goal, 4, 0);
    assert_string_equal(inspect(game_sim(play.game), 99).kind, "hero");
    play_end(&play);
}

static void subjects_are_picked_by_place_and_in_turn(void **state)
{
    (void)state;
    Play play = play_start(level_drawn("Z.....H..Z"));
    const Sim *sim = game_sim(play.game);
    int far = play_enemy(&play, 0)->id, near = play_enemy(&play, 1)->id, subject = 99;
    assert_int_equal(inspect_first_subject(sim), near);
    assert_false(inspect_pick(sim, (Position){3, 0}, 1, &subject));
    assert_true(inspect_pick(sim, (Position){0.4, 0.3}, 1, &subject));
    assert_int_equal(subject, far);
    assert_true(inspect_pick(sim, (Position){7, 0}, 5, &subject));
    assert_int_equal(subject, SUBJECT_HERO);
    assert_int_equal(inspect_next_subject(sim, near, 1), SUBJECT_HERO);
    assert_int_equal(inspect_next_subject(sim, SUBJECT_HERO, 1), far);
    assert_int_equal(inspect_next_subject(sim, far, -1), SUBJECT_HERO);
    play_end(&play);
}

static void a_golem_is_shown_the_greedy_walk_that_he_takes(void **state)
{
    (void)state;
    Play play = play_start(level_drawn("G..#./...#./..##H"));
    const Sim *sim = game_sim(play.game);
    play_ticks(&play, 1);
    Inspection seen = inspect(sim, play_enemy(&play, 0)->id);
    assert_string_equal(seen.method, "greedy walk");
    assert_false(seen.has_timer);
    SearchTape *tape = tape_new(sim_grid(sim));
    tape_start(tape, seen.search);
    tape_record(tape, INT_MAX);
    assert_tile(tape_current(tape, INT_MAX), 2, 1);
    tape_free(tape);
    play_ticks(&play, 100);
    assert_stands_at(play_enemy(&play, 0)->mover, 2, 1);
    assert_non_null(strstr(inspect(sim, seen.subject).reason, "No open step"));
    play_end(&play);
}

static void a_hound_follows_footprints_and_makes_no_search(void **state)
{
    (void)state;
    Play play = play_start(level_drawn("D........H/#########./#########./#########."));
    const Sim *sim = game_sim(play.game);
    int id = play_enemy(&play, 0)->id;
    assert_string_equal(inspect(sim, id).method, "to and fro");
    play_order(&play, COMMAND_CLICK, 9, 3);
    play_until_mode(&play, 0, "track", 400);
    assert_string_equal(inspect(sim, id).method, "footprints");
    assert_true(tile_is_none(inspect(sim, id).search.start) && inspect_planner_count(sim) == 0);
    play_end(&play);
}

static void a_walker_is_said_to_wait_at_a_closed_gate(void **state)
{
    (void)state;
    Level *level = level_drawn("..|../#####/H..._");
    ADD_PATROL(level, "walker", {0, 0}, {4, 0});
    Play play = play_start(level);
    play_ticks(&play, 100);
    assert_stands_at(play_enemy(&play, 0)->mover, 1, 0);
    assert_non_null(strstr(inspect(game_sim(play.game), play_enemy(&play, 0)->id).reason, "gate"));
    play_end(&play);
}

static void the_timer_shown_is_the_level_s_own(void **state)
{
    (void)state;
    Level *level = level_drawn("Z#H#Z");
    level->repath_calm = 20;
    Play play = play_start(level);
    const Sim *sim = game_sim(play.game);
    play_ticks(&play, TICKS_PER_SECOND);
    assert_int_equal(inspect(sim, play_enemy(&play, 0)->id).repath_every, 20);
    assert_int_equal(play_enemy(&play, 0)->repaths + play_enemy(&play, 1)->repaths, 6);
    assert_true(inspect_planner_count(sim) == 2);
    play_end(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inspected_path_is_the_one_walked),
        cmocka_unit_test(the_hero_is_inspected_like_anyone_else),
        cmocka_unit_test(a_golem_is_shown_the_greedy_walk_that_he_takes),
        cmocka_unit_test(a_hound_follows_footprints_and_makes_no_search),
        cmocka_unit_test(a_walker_is_said_to_wait_at_a_closed_gate),
        cmocka_unit_test(the_timer_shown_is_the_level_s_own),
        cmocka_unit_test(subjects_are_picked_by_place_and_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
