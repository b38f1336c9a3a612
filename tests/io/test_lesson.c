// Reading lessons: what a step keeps and sets, each mistake with its line, and saving the map.
#include "support/unit.h"
#include "tiptoe/io/lesson.h"
#include "tiptoe/io/text_map.h"

#define MAP "H..#\n.Z.T\n"

static Lesson *parse(const char *text, GError **error)
{
    return lesson_parse("f", text, strlen(text), error);
}

static void a_step_keeps_what_the_one_before_showed(void **state)
{
    (void)state;
    g_autoptr(Lesson) lesson = parse(MAP "step:\u00a0One;\u00a0and\r\n  Note: two ; a comment\n"
                                         "SEARCH : bfs, astar euclidean weight 1.5\nat: 2\n\n"
                                         "; between\nstep: Two\nfrom: 2, 0\nmover: bat\n"
                                         "step: Three\ninspect: 1,1\nwalk: 2,0 3,1 after 0.5\n"
                                         "task: change repath map until caught\nclue: Try\nagain",
                                     NULL);
    assert_int_equal(lesson->step_count, 3);
    const LessonStep *one = &lesson->steps[0], *two = one + 1, *three = one + 2;
    assert_string_equal(one->text, "One; and Note: two");
    assert_true(one->at == 2 && two->at == STEP_PLAYS);
    assert_true(one->search_count == 2 && two->search_count == 2 && three->search_count == 0);
    SearchQuery kept = two->searches[1];
    assert_true(kept.algorithm == ALGORITHM_ASTAR && kept.heuristic == HEURISTIC_EUCLIDEAN);
    assert_true(kept.weight == 1500 && kept.gait.mobility == MOBILITY_FLYING);
    assert_true(tile_equal(kept.start, (Tile){2, 0}) && tile_equal(kept.goal, (Tile){3, 1}));
    assert_true(three->walk.count == 2 && three->walk_tick == 30);
    assert_int_equal(three->task.changes, 1u << CHANGE_REPATH | 1u << CHANGE_MAP);
    assert_string_equal(three->clue, "Try again");
}

static void each_mistake_is_given_with_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *text, *error;
    } cases[] = {
        {MAP, "f:2:5: this map has no steps"},
        {"H.?\nstep: A", "f:1:3: unknown symbol"},
        {"H..\nstep: A\nsearch: bfs", "f:3:1: the map has no exit"},
        {MAP "step:\nsearch: bfs", "f:3:1: this step says nothing"},
        {MAP "step: A\nserach: bfs", "f:4:1: expected step, clue"},
        {MAP "step: A\nsearch: dfs", "f:4:9: expected greedy, bfs"},
        {MAP "step: A\nsearch: bfs astar", "f:4:13: bfs takes no heuristic"},
        {MAP "step: A\nsearch: bfs,", "f:4:13: expected greedy"},
        {MAP "step: A\nsearch: astar weight 0", "f:4:22: expected a weight"},
        {MAP "step: A\nsearch: bfs,bfs,bfs,bfs,bfs", "f:4:25: more searches than the limit"},
        {MAP "step: A\nsearch: bfs\nmore text", "f:5:1: expected a setting"},
        {MAP "step: A\nsearch: bfs\nto: 3,0", "f:5:1: a search cannot run to 3,0"},
        {MAP "step: A\nto: 4,0", "f:4:5: 4,0 is off the map"},
        {MAP "step: A\nat: 1\nat: 2", "f:5:1: 'at' is already set on line 4"},
        {MAP "step: A\ninspect: 2,0", "f:4:10: nobody starts at 2,0"},
        {MAP "step: A\ninspect: 0,0\nsearch: bfs", "f:5:1: a step shows either"},
        {MAP "step: A\nclue: B\nstep: C", "f:4:1: this step has no task"},
        {MAP "step: A\ntask: guess 2", "f:4:1: this task is about one search"},
        {MAP "step: A\nsearch: greedy\ntask: guess 5", "f:5:1: the search has only 4 "},
        {MAP "step: A\nsearch: bfs\ntask: change to until caught", "f:5:1: 'caught' and"},
        {MAP "step: A\ntask: change until caught", "f:4:14: expected search, heuristic"},
        {MAP "step: A\ntask: change to until cost is 3", "f:4:28: expected <, <="},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(parse(cases[i].text, &error));
        if (!g_str_has_prefix(error->message, cases[i].error))
            fail_msg("wanted '%s', but got '%s'", cases[i].error, error->message);
    }
}

static void editing_the_map_keeps_the_steps_as_they_were_typed(void **state)
{
    (void)state;
    static const char text[] = MAP "\nstep: A  ; why\nserach: bfs\n";
    g_autoptr(Level) level = text_map_parse("f", text, strlen(text), NULL);
    grid_set(&level->grid, (Tile){1, 0}, TERRAIN_SHALLOW);
    g_autofree char *saved = text_map_format(level, text);
    assert_string_equal(saved, "H~.#\n.Z.T\n\nstep: A  ; why\nserach: bfs\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_keeps_what_the_one_before_showed),
        cmocka_unit_test(each_mistake_is_given_with_its_line),
        cmocka_unit_test(editing_the_map_keeps_the_steps_as_they_were_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
