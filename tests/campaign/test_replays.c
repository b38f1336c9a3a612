// Each level's replay earns all three medals, and ends on the hash that it recorded.
#include "campaign.h"
#include "support/unit.h"

static void every_replay_wins_unseen_within_par(void **state)
{
    for (int number = 1; number <= CAMPAIGN_LENGTH; number++) {
        Chapter chapter = chapter_load(number);
        print_message("%s\n", chapter.map->level->name);
        Game *game = game_new(chapter.map->level, REWIND_BUDGET_CAMPAIGN);
        game_load_script(game, &chapter.replay.log);
        for (int tick = 0; tick < chapter.replay.end_tick; tick++)
            game_step(game, NULL);

        const World *world = game_sim(game)->world;
        assert_int_equal(world->state, WORLD_WON);
        assert_int_equal(world_hash(world), chapter.replay.end_hash);
        assert_int_equal(world->alerts, 0);
        assert_true(world->tick <= chapter.map->level->par);
        game_free(game);
        chapter_free(&chapter);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_replay_wins_unseen_within_par)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
