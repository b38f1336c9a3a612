// Generated levels keep their promises, and so does each room on its own.
#include <string.h>

#include "generator/layout.h"
#include "leeway.h"
#include "levels.h"
#include "support/unit.h"
#include "tiptoe/solver/generator.h"
#include "tiptoe/solver/lazy.h"

static Generator *generate(Recipe recipe, Work slice, const Generated **made)
{
    Generator *generator = generator_new(recipe);
    while (!(*made = generator_advance(generator, slice)))
        continue;
    return generator;
}

static void each_has_a_fair_win_within_par_and_defeats_laziness(void **state)
{
    for (int difficulty = 1; difficulty <= MAX_DIFFICULTY; difficulty++) {
        const Generated *made;
        Generator *generator = generate((Recipe){2027, difficulty}, WORK_UNLIMITED, &made);
        const Level *level = made->level;
        assert_true(commands_win_with_leeway(level, &made->win.log));
        assert_in_range(level->par, made->win.end_tick, made->win.end_tick * 5 / 4);
        assert_true(*level->name && *level->idea && *level->look && level->gem_count > 0);
        for (Laziness laziness = 0; laziness < (difficulty > 1 ? LAZINESS_COUNT : 1); laziness++)
            assert_int_equal(lazy_check_run(level, laziness, WORK_UNLIMITED), LAZY_LOSES);
        generator_free(generator);
    }
}

static void slices_make_no_difference(void **state)
{
    const Generated *whole, *sliced;
    Generator *first = generate((Recipe){5, 2}, WORK_UNLIMITED, &whole);
    Generator *second = generate((Recipe){5, 2}, 777, &sliced);
    assert_int_equal(level_hash(whole->level), level_hash(sliced->level));
    assert_int_equal(whole->level->par, sliced->level->par);
    generator_free(first);
    generator_free(second);
}

static const Room *any_room(RoomRole role)
{
    int i = 0;
    while (room_at(i)->role != role)
        i++;
    return room_at(i);
}

// Between a start and an exit, or off a bare hall.
static Level *room_alone(const Room *room, Dice *dice)
{
    static const Room hall = {ROOM_PASSAGE, .rows = {"##b##", "a...#", "##.##", "##.##", "##.##",
                                                     "##.##", "##.##", "#...c", "##c##"}};
    bool is_vault = room->role == ROOM_VAULT;
    Layout layout = {.rooms = {{any_room(ROOM_START), -1, '*', TERRAIN_DOOR},
                               {is_vault ? &hall : room, 0, '*', TERRAIN_DOOR},
                               {any_room(ROOM_EXIT), 1, '*', TERRAIN_DOOR},
                               {room, 1, '*', TERRAIN_DOOR}},
                     .count = 3 + is_vault};
    return layout_fit(&layout, dice, 40, 40) ? layout_draw(&layout, dice) : NULL;
}

static void every_room_can_be_won_on_its_own(void **state)
{
    Dice dice = {1};
    for (int i = 0; i < room_count(); i++) {
        const Room *room = room_at(i);
        for (int y = 1; y < ROOM_MAX_HEIGHT && room->rows[y]; y++)
            assert_int_equal(strlen(room->rows[y]), strlen(room->rows[0]));
        if (!room->noun)
            continue;
        Level *level = room_alone(room, &dice);
        assert_non_null(level);
        Answer answer =
            solve_in_slices(level, (SolverOptions){.limit = WORK_PER_SECOND}, WORK_UNLIMITED);
        if (answer.verdict != VERDICT_WON)
            fail_msg("no win in the %s", room->noun);
        win_free(&answer.win);
        level_free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_fair_win_within_par_and_defeats_laziness),
        cmocka_unit_test(slices_make_no_difference),
        cmocka_unit_test(every_room_can_be_won_on_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
