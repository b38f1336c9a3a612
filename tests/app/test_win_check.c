// The editor's "Can it be won?".
#include "screens/lab/win_check.h"
#include "support/unit.h"
#include "tiptoe/io/text_map.h"

// It is shown the level as after an edit, and left to finish.
static void answer(WinCheck *check, const char *map)
{
    Level *level = text_map_parse("map", map, strlen(map), NULL);
    win_check_notice(check, level);
    while (win_check_update(check, level))
        continue;
    level_free(level);
}

static void it_follows_each_edit(void **state)
{
    WinCheck check = {0};
    answer(&check, "H...T");
    assert_int_equal(check.ticks, 5 * HERO_PACE); // four steps, after the leeway
    assert_int_equal(check.walk.count, 5);
    assert_int_equal(check.par, 2 * TICKS_PER_SECOND);
    assert_non_null(check.lazy_way);

    answer(&check, "H.#.T");
    assert_int_equal(check.verdict, VERDICT_IMPOSSIBLE);
    answer(&check, "H.G.T");
    assert_int_equal(check.verdict, VERDICT_UNKNOWN);
    answer(&check, "H..T..V");
    assert_true(check.verdict == VERDICT_WON && check.is_seen);
    answer(&check, "guard: 8,2 facing left\nH%%%%%%.##\n%#####%.##\n%%%%%%%..T");
    assert_true(check.verdict == VERDICT_WON && !check.is_seen && !check.lazy_way);
    win_check_forget(&check);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_follows_each_edit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
