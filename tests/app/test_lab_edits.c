// Any run of edits, made as the pointer makes them.
#include <string.h>

#include "random_edits.h"
#include "tiptoe/io/text_map.h"
#include "tiptoe/timeline/game.h"

static const char commented_map[] = "; Above.\nname: Start\npar: 9\nguard: 1,1 6,1 bounce\n\n"
                                    "........\n........\n.H..~~.T\n........\n.Z..#...\n; Below.\n";

static Level *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    Level *level = text_map_parse("map.txt", text, strlen(text), &error);
    if (!level)
        fail_msg("%s in\n%s", error->message, text);
    return level;
}

static void any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(void **state)
{
    (void)state;
    Dice dice = {4};
    g_autoptr(Level) start = parse(commented_map);
    for (int round = 0; round < 200; round++) {
        Editor *editor = editor_new(start);
        for (int stroke = 0; stroke < 40; stroke++) {
            random_stroke(editor, &dice);
            if (dice_roll(&dice, 8) == 0)
                (dice_roll(&dice, 3) ? editor_undo : editor_redo)(editor);
        }
        g_autoptr(Level) end = level_copy(editor_level(editor));
        int undone = 0;
        for (; editor_can_undo(editor); undone++)
            editor_undo(editor);
        assert_true(undone > 0);
        assert_int_equal(editor_revision(editor), 0);
        assert_levels_equal(editor_level(editor), start);
        while (undone--)
            editor_redo(editor);
        assert_levels_equal(editor_level(editor), end);
        editor_free(editor);
    }
}

static void saving_and_loading_gives_the_same_level(void **state)
{
    (void)state;
    Dice dice = {5};
    g_autoptr(Level) start = parse(commented_map);
    for (int round = 0; round < 100; round++) {
        Editor *editor = editor_new(start);
        g_autofree char *text = g_strdup(commented_map);
        for (int stroke = 0; stroke < 40; stroke++) {
            random_stroke(editor, &dice);
            char *saved = text_map_format(editor_level(editor), text);
            g_free(text);
            text = saved;
            g_autoptr(Level) loaded = parse(text);
            assert_levels_equal(loaded, editor_level(editor));
        }
        assert_true(g_str_has_prefix(text, "; Above.\n") && strstr(text, "; Below.\n"));
        editor_free(editor);
    }
}

static void a_game_rewinds_across_edits(void **state)
{
    (void)state;
    enum { EDITS = 20, TICKS_BETWEEN = 7 };
    Dice dice = {6};
    g_autoptr(Level) start = parse(commented_map);
    for (int round = 0; round < 40; round++) {
        Editor *editor = editor_new(start);
        Game *game = game_new(start, REWIND_BUDGET_CAMPAIGN);
        for (int edit = 0; edit < EDITS && game_sim(game)->world->state == WORLD_PLAYING; edit++) {
            random_stroke(editor, &dice);
            game_edit(game, level_copy(editor_level(editor)));
            for (int tick = 0; tick < TICKS_BETWEEN; tick++)
                game_step(game, NULL);
        }
        int end = game_sim(game)->world->tick;
        uint32_t hash = world_hash(game_sim(game)->world);
        assert_true(game_was_edited(game));
        assert_true(game_seek(game, dice_roll(&dice, end), INT_MAX));
        for (int tick = game_sim(game)->world->tick; tick < end; tick++)
            game_step(game, NULL);
        assert_int_equal(world_hash(game_sim(game)->world), hash);
        game_free(game);
        editor_free(editor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end),
        cmocka_unit_test(saving_and_loading_gives_the_same_level),
        cmocka_unit_test(a_game_rewinds_across_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
