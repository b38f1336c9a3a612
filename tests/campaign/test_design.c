// The campaign is fair, and does not play itself.
#include "campaign.h"
#include "support/unit.h"
#include "tiptoe/solver/lazy.h"

enum { TEACHING_LEVELS = 3 }; // in a chapter

static void no_level_needs_a_click_within_half_a_second(void **state)
{
    for (CampaignLevel level = {0}; campaign_next(&level);) {
        Win win = replay_as_win(&level.replay);
        if (!win_holds(&win, level.map->level, (WinRules){.fair = true}))
            fail_msg("the replay of %s needs exact timing", level.stem);
    }
}

static bool wins(const CampaignLevel *level, Laziness laziness)
{
    LazyResult result = lazy_check_run(level->map->level, laziness, 10 * (Work)WORK_PER_SECOND);
    if (result == LAZY_UNDECIDED)
        fail_msg("%s has too many goals to try the lazy strategies in every order", level->stem);
    return result == LAZY_WINS;
}

static void clicking_straight_at_each_goal_loses_after_the_first_level(void **state)
{
    for (CampaignLevel level = {0}; campaign_next(&level);)
        if (level.number > 1 && wins(&level, LAZY_STRAIGHT))
            fail_msg("it wins %s", level.stem);
}

static void always_going_when_safe_wins_only_levels_that_teach(void **state)
{
    int beaten[MAX_CHAPTERS] = {0};
    for (CampaignLevel level = {0}; campaign_next(&level);) {
        if (!wins(&level, LAZY_SAFE) && !(is_in_first_chapter(&level) && wins(&level, LAZY_BOLD)))
            continue;
        print_message("it wins %s\n", level.stem);
        assert_true(++beaten[(level.number - 1) / CHAPTER_LENGTH] <= TEACHING_LEVELS);
        assert_false(is_in_first_chapter(&level) && level.number > TEACHING_LEVELS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_level_needs_a_click_within_half_a_second),
        cmocka_unit_test(clicking_straight_at_each_goal_loses_after_the_first_level),
        cmocka_unit_test(always_going_when_safe_wins_only_levels_that_teach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
