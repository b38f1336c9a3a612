// The campaign is fair, and does not play itself.
#include "lazy.h"
#include "leeway.h"
#include "support/unit.h"

static void no_level_needs_a_click_within_half_a_second(void **state)
{
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++) {
        Chapter chapter = chapter_load(number);
        Sim sim = sim_start(chapter.map->level);
        const CommandLog *log = &chapter.replay.log;
        if (!wins_with_leeway(&sim, log->commands, log->count, true, 1))
            fail_msg("the replay of level %d needs exact timing", number);
        sim_end(&sim);
        chapter_free(&chapter);
    }
}

static void assert_fails_from(int first_level, Laziness laziness, int starts)
{
    for (int number = first_level; number <= CAMPAIGN_LENGTH; number++) {
        Chapter chapter = chapter_load(number);
        for (int start = 0; start < starts; start++)
            if (laziness_wins(chapter.map->level, laziness, start * 600 / starts))
                fail_msg("it wins level %d from tick %d", number, start * 600 / starts);
        chapter_free(&chapter);
    }
}

static void clicking_straight_at_each_goal_loses_after_the_first_level(void **state)
{
    assert_fails_from(2, LAZY_STRAIGHT, 40);
}

static void waiting_for_a_safe_forecast_is_not_enough_from_the_fourth(void **state)
{
    assert_fails_from(4, LAZY_PATIENT, 2);
    assert_fails_from(4, LAZY_BOLD, 2);
}

// Or the tests above would pass on a strategy that could never win anything.
static void the_lazy_strategies_do_win_the_first_level(void **state)
{
    Chapter chapter = chapter_load(1);
    chapter.map->level->hero = ALGORITHM_ASTAR;
    assert_true(laziness_wins(chapter.map->level, LAZY_STRAIGHT, 0));
    assert_true(laziness_wins(chapter.map->level, LAZY_PATIENT, 0));
    assert_true(laziness_wins(chapter.map->level, LAZY_BOLD, 0));
    chapter_free(&chapter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_level_needs_a_click_within_half_a_second),
        cmocka_unit_test(clicking_straight_at_each_goal_loses_after_the_first_level),
        cmocka_unit_test(waiting_for_a_safe_forecast_is_not_enough_from_the_fourth),
        cmocka_unit_test(the_lazy_strategies_do_win_the_first_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
