// Scripts as people type them, and recordings that play back to the same world.
#include "support/unit.h"

#include <string.h>

#include "tiptoe/io/replay.h"
#include "tiptoe/io/text_map.h"

static const char arena[] = "name: Arena\nwalker: 0,3 7,3 bounce\n"
                            "H.......\n..#~~...\n..#..%..\n........\n########\nZ.......\n";

static Replay parse(const char *text)
{
    Replay replay;
    g_autoptr(GError) error = NULL;
    replay_parse("r", text, strlen(text), &replay, &error);
    assert_string_equal(error ? error->message : "", "");
    return replay;
}

static void reads_what_people_type(void **state G_GNUC_UNUSED)
{
    g_auto(Replay) replay = parse("\xef\xbb\xbf# plan\r\n\r\n 9\tHERO Greedy ; why\r\n"
                                  "0 Click 3,1\n0 queue 4, 2 # then\n5 pebble -7 1");
    const Command *commands = replay.log.commands;
    const Command wanted[] = {{0, COMMAND_CLICK, .tile = {3, 1}},
                              {0, COMMAND_QUEUE, .tile = {4, 2}},
                              {5, COMMAND_PEBBLE, .tile = {-1, 1}},
                              {9, COMMAND_HERO, .algorithm = ALGORITHM_GREEDY}};
    assert_int_equal(replay.log.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(commands[i].tick, wanted[i].tick);
        assert_int_equal(commands[i].kind, wanted[i].kind);
        assert_true(tile_equal(commands[i].tile, wanted[i].tile));
        assert_int_equal(commands[i].algorithm, wanted[i].algorithm);
    }
    assert_false(replay.has_end);
    assert_null(replay.level_name);
}

static void errors_point_at_the_cause(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"click 3 1", "1:1: expected a tick"},
        {"-1 click 3 1", "1:1: expected a tick"},
        {"0", "1:2: expected click, queue, pebble, toy or hero, but the line ends"},
        {"\n0 click 3", "2:9: expected a column and a row"},
        {"0 click 3.5 1", "1:9: expected a column and a row"},
        {"0 click 3 1 2", "1:13: expected the end of the line"},
        {"0 hero bfs", "1:8: expected greedy or astar"},
        {"5 end 12345", "1:7: expected a hash"},
        {"5 end 00000000\n5 end 00000000", "2:3: a second end"},
        {"5 end 00000000\n6 click 0 0", "1:3: the recording ends before the command for tick 6"},
        {"tiptoe-replay one", "1:15: expected a version"},
        {"rules 99", "1:7: this recording needs rules version 99"},
        {"map {\nH\n}\nmap {", "4:1: a second map"},
        {"level 00000000 a\nlevel 00000000 b", "2:6: a second level"},
        {"option fast", "1:8: expected hero, diagonal or solid"},
        {"0 edit", "1:7: expected '{'"},
        {"0 edit {\nH.\n", "1:8: this map never ends"},
        {"0 edit {\nH.\n}\n1 edit {\nH?\n}", "5:2: unknown symbol '?'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        Replay replay;
        assert_false(replay_parse("r", cases[i][0], strlen(cases[i][0]), &replay, &error));
        assert_int_equal(replay.log.count, 0);
        g_autofree char *wanted = g_strconcat("r:", cases[i][1], NULL);
        g_autofree char *start = g_strndup(error->message, strlen(wanted));
        assert_string_equal(start, wanted);
    }
}

static void do_something(Game *game, Dice *dice)
{
    Tile tile = {dice_roll(dice, 8), dice_roll(dice, 3)};
    int choice = dice_roll(dice, 6);
    if (choice == COMMAND_EDIT) {
        Level *edited = level_copy(game_sim(game)->level);
        grid_set(&edited->grid, tile, (Terrain)dice_roll(dice, TERRAIN_COUNT));
        LevelProblem problem;
        if (level_finish(edited, &problem))
            game_edit(game, edited);
        else
            level_free(edited);
    } else if (choice > COMMAND_EDIT) {
        game_rewind(game, dice_roll(dice, game_sim(game)->world->tick + 1), INT_MAX);
    } else {
        Algorithm algorithm = dice_roll(dice, 2) ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
        game_order(game, (Command){0, (CommandKind)choice, tile, algorithm, NULL}, NULL);
    }
}

static void a_recording_with_edits_and_rewinds_plays_back(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = text_map_parse("m", arena, strlen(arena), NULL);
    Dice dice = {7};
    for (int round = 0; round < 100; round++) {
        Game *played = game_new(level, REWIND_BUDGET_NONE);
        for (int tick = 0; tick < 400; tick++) {
            if (dice_roll(&dice, 20) == 0)
                do_something(played, &dice);
            game_step(played, NULL);
        }
        g_autofree char *text = replay_format(game_recording(played), NULL);
        g_auto(Replay) replay = parse(text);
        assert_true(replay_check_level(&replay, level, NULL));

        Game *again = game_new(replay.level, REWIND_BUDGET_NONE);
        game_load_script(again, &replay.log);
        for (int tick = 0; tick < replay.end_tick; tick++)
            game_step(again, NULL);
        assert_true(replay_check_world(&replay, game_sim(again)->world, NULL));
        assert_int_equal(game_sim(again)->world->tick, game_sim(played)->world->tick);
        replay.end_hash++;
        assert_false(replay_check_world(&replay, game_sim(again)->world, NULL));
        game_free(again);
        game_free(played);
    }
}

static void a_recording_knows_its_level_and_options(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = text_map_parse("m", arena, strlen(arena), NULL);
    MapOptions used = {true, ALGORITHM_GREEDY, true, "Walls #2; inner"};
    g_autofree char *text = replay_format((Recording){.level = level}, &used);
    g_auto(Replay) replay = parse(text);

    MapOptions options = replay_map_options(&replay, &(MapOptions){0});
    assert_true(options.has_hero && options.hero == ALGORITHM_GREEDY && options.diagonal);
    assert_string_equal(options.solid_layers, used.solid_layers);
    options = replay_map_options(&replay, &(MapOptions){true, ALGORITHM_ASTAR, false, "Other"});
    assert_int_equal(options.hero, ALGORITHM_ASTAR);
    assert_string_equal(options.solid_layers, "Other");

    level->pebbles++;
    g_autoptr(GError) error = NULL;
    assert_false(replay_check_level(&replay, level, &error));
    assert_non_null(strstr(error->message, "a different version of the map 'Arena'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_what_people_type),
        cmocka_unit_test(errors_point_at_the_cause),
        cmocka_unit_test(a_recording_with_edits_and_rewinds_plays_back),
        cmocka_unit_test(a_recording_knows_its_level_and_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
