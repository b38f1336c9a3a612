// Each level's replays earn its medals, and end on the hashes that they recorded.
#include "campaign.h"
#include "support/unit.h"

static Game *play_to_a_win(const Level *level, const Replay *replay)
{
    Win borrowed = replay_as_win(replay), win = win_copy(&borrowed);
    Game *game = game_new(level, REWIND_BUDGET_NONE);
    game_load_script(game, &win.log);
    for (int tick = 0; tick < replay->end_tick; tick++)
        game_step(game, NULL);
    if (game_sim(game)->world->state != WORLD_WON)
        fail_msg("%s does not win", replay->file);
    return game;
}

static void every_replay_ends_as_it_did_by_its_own_rules(void **state)
{
    for (CampaignLevel level = {0}; campaign_next(&level);) {
        if (level.replay.options.rules)
            level.map->level->rules = level.replay.options.rules;
        Game *game = play_to_a_win(level.map->level, &level.replay);
        if (!replay_check_world(&level.replay, game_sim(game)->world, NULL))
            fail_msg("%s ends on another hash", level.replay.file);
        game_free(game);
    }
}

static void every_replay_wins_unseen_within_par(void **state)
{
    int count = 0;
    for (CampaignLevel level = {0}; campaign_next(&level); count++) {
        Game *game = play_to_a_win(level.map->level, &level.replay);
        const World *world = game_sim(game)->world;
        if (world->alerts > 0 || world->tick > level.map->level->par)
            fail_msg("%s is seen, or over par", level.replay.file);
        if (!is_in_first_chapter(&level) && level.map->level->par > world->tick * 5 / 4)
            fail_msg("the par of %s is more than a quarter above its replay", level.stem);
        game_free(game);
    }
    assert_true(count > 0);
}

static void each_later_level_has_one_treasure_that_can_be_had(void **state)
{
    for (CampaignLevel level = {0}; campaign_next(&level);) {
        if (is_in_first_chapter(&level))
            continue;
        const Level *played = level.map->level;
        g_auto(Replay) replay = campaign_replay(&level, "replays/treasure");
        Game *game = play_to_a_win(played, &replay);
        int treasures = 0;
        for (int i = 0; i < played->item_count; i++) {
            if (played->items[i].kind == ITEM_TREASURE) {
                treasures++;
                assert_true(world_item_is_taken(game_sim(game)->world, i));
            }
        }
        assert_int_equal(treasures, 1);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_replay_ends_as_it_did_by_its_own_rules),
        cmocka_unit_test(every_replay_wins_unseen_within_par),
        cmocka_unit_test(each_later_level_has_one_treasure_that_can_be_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
