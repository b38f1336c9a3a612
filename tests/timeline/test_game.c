// Rewind, edits and recordings.
#include "sim/scenario.h"
#include "tiptoe/timeline/future.h"

static uint32_t hash_now(const Play *play)
{
    return world_hash(play_world(play));
}

static void assert_recording_replays(const Game *game)
{
    Recording recording = game_recording(game);
    CommandLog script = {0};
    for (int i = 0; i < recording.command_count; i++) {
        Command command = recording.commands[i];
        command.level = command.level ? level_copy(command.level) : NULL;
        command_log_append(&script, command);
    }
    Game *replay = game_new(recording.level, REWIND_BUDGET_NONE);
    game_load_script(replay, &script);
    for (int tick = 0; tick < recording.end_tick; tick++)
        game_step(replay, NULL);
    assert_false(game_has_future(replay));
    assert_int_equal(world_hash(game_sim(replay)->world), recording.end_hash);
    game_free(replay);
}

static void going_back_and_playing_on_gives_the_same_hashes(void **state)
{
    Dice dice = {11};
    for (int i = 0; i < 150; i++) {
        Level *level = level_random(&dice);
        Play play = {level, game_new(level, (size_t)dice_roll(&dice, 30000))};
        uint32_t hashes[401] = {hash_now(&play)};
        while (play_world(&play)->tick < 400 && play_world(&play)->state == WORLD_PLAYING) {
            if (dice_roll(&dice, 20) == 0)
                game_order(play.game, command_random(&dice, level), NULL);
            play_ticks(&play, 1);
            hashes[play_world(&play)->tick] = hash_now(&play);
        }
        int end = play_world(&play)->tick;
        int back = dice_roll(&dice, end);
        while (!game_seek(play.game, back, 3))
            assert_int_equal(hash_now(&play), hashes[end]);
        assert_true(game_was_rewound(play.game));
        for (int tick = back; tick <= end; tick++) {
            assert_int_equal(hash_now(&play), hashes[tick]);
            play_ticks(&play, 1);
        }
        play_end(&play);
    }
}

static Level *edit_at_random(Dice *dice, const Level *level)
{
    if (dice_roll(dice, 10) == 0)
        return level_random(dice);
    for (;;) {
        Level *edited = level_copy(level);
        Tile tile = command_random(dice, level).tile;
        if (dice_roll(dice, 5) == 0 && edited->patrol_count > 0)
            level_remove_patrol(edited, dice_roll(dice, edited->patrol_count));
        else if (dice_roll(dice, 4) == 0)
            level_add_spawn(edited, enemy_kind_by_symbol("ZVB"[dice_roll(dice, 3)]), tile);
        else if (grid_contains(&edited->grid, tile))
            grid_set(&edited->grid, tile, (Terrain)dice_roll(dice, TERRAIN_COUNT));
        LevelProblem problem;
        if (level_finish(edited, &problem))
            return edited;
        level_free(edited);
    }
}

static void assert_everyone_fits(const Sim *sim)
{
    const World *world = sim->world;
    assert_true(hero_can_stand(sim, world->hero.mover.to));
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        assert_true(can_stand(sim_grid(sim), enemy_kind(enemy->kind)->mobility, enemy->mover.to));
        for (int j = 0; j < i; j++) {
            const Enemy *other = &world->enemies[j];
            assert_int_not_equal(enemy->id, other->id);
            if (enemy_kind(enemy->kind)->chases && enemy_kind(other->kind)->chases)
                assert_false(tile_equal(mover_tile(&enemy->mover), mover_tile(&other->mover)));
        }
    }
}

static void a_recording_replays_whatever_was_rewound_edited_or_foreseen(void **state)
{
    Dice dice = {12};
    Foresight *foresight = foresight_new();
    for (int i = 0; i < 120; i++) {
        Play play = play_start(level_random(&dice));
        for (int move = 0; move < 80; move++) {
            const Sim *sim = game_sim(play.game);
            int back = sim->world->tick - dice_roll(&dice, 60);
            int choice = dice_roll(&dice, 12);
            if (choice == 0 || sim->world->state != WORLD_PLAYING) {
                game_rewind(play.game, back, dice_roll(&dice, 20));
            } else if (choice == 1) {
                game_seek(play.game, back, dice_roll(&dice, 20));
            } else if (choice <= 4) {
                game_edit(play.game, edit_at_random(&dice, sim->level));
            } else if (choice <= 6) {
                game_order(play.game, command_random(&dice, sim->level), NULL);
            } else if (choice == 7) {
                foresight_begin(foresight, sim, command_random(&dice, sim->level));
                foresight_advance(foresight, 200);
            } else {
                play_ticks(&play, dice_roll(&dice, 40));
            }
            assert_everyone_fits(sim);
        }
        assert_recording_replays(play.game);
        play_end(&play);
    }
    foresight_free(foresight);
}

static void paint(Play *play, int x, int y, Terrain terrain)
{
    Level *edited = level_copy(game_sim(play->game)->level);
    grid_set(&edited->grid, (Tile){x, y}, terrain);
    LevelProblem problem;
    assert_true(level_finish(edited, &problem));
    game_edit(play->game, edited);
}

static void an_edit_reroutes_at_once_and_leaves_the_rest_alone(void **state)
{
    Play play = play_start(level_drawn("Z............*H/..............."));
    play_order(&play, COMMAND_CLICK, 13, 0);
    play_ticks(&play, 40);
    Mover zombie = play_enemy(&play, 0)->mover;
    paint(&play, 4, 1, TERRAIN_GRASS);
    paint(&play, 4, 0, TERRAIN_WALL);
    assert_memory_equal(&play_enemy(&play, 0)->mover, &zombie, sizeof zombie);
    assert_stands_at(play_world(&play)->hero.mover, 13, 0);
    assert_int_equal(play_world(&play)->hero.gems, 1);

    Route route = {0};
    enemy_route(game_sim(play.game), play_enemy(&play, 0), &route);
    assert_int_equal(route.count, 12 + 2);
    route_free(&route);
    play_ticks(&play, 1);
    assert_int_equal(game_recording(play.game).command_count, 2);
    play_end(&play);
}

static void rewind_and_restart_keep_edits(void **state)
{
    Play play = play_start(level_drawn("H...."));
    play_ticks(&play, 50);
    paint(&play, 3, 0, TERRAIN_WALL);
    play_ticks(&play, 50);
    game_rewind(play.game, 10, INT_MAX);
    assert_false(hero_can_stand(game_sim(play.game), (Tile){3, 0}));
    uint64_t changes = game_changes(play.game);
    game_restart(play.game);
    assert_true(game_changes(play.game) > changes);
    assert_false(hero_can_stand(game_sim(play.game), (Tile){3, 0}));
    assert_true(game_was_edited(play.game));
    assert_false(game_was_rewound(play.game));
    play_end(&play);
}

static void snapshots_keep_to_their_budget_and_thin_out_with_age(void **state)
{
    Level *level = level_drawn("H#ZZZZZZZZ");
    LevelProblem problem;
    assert_true(level_finish(level, &problem));
    const size_t budget = 60000;
    Play play = {level, game_new(level, budget)};
    for (int minute = 0; minute < 30; minute++) {
        play_ticks(&play, 3600);
        assert_true(game_snapshot_bytes(play.game) <= budget);
    }
    // The work to go back is a fraction of the distance.
    int now = play_world(&play)->tick;
    for (int distance = 20; distance < now; distance *= 4)
        assert_true(game_rewind(play.game, now - distance, distance / 2 + 15));
    play_end(&play);
}

static void a_lamp_can_be_painted_over_while_it_is_being_lit(void **state)
{
    Level *level = level_drawn("..I/###/H.!");
    ADD_PATROL(level, "guard", {0, 0});
    Play play = play_start(level);
    play_order(&play, COMMAND_PEBBLE, 2, 0);
    while (!enemy_mode(play_enemy(&play, 0))->tends_lamp || enemy_mode(play_enemy(&play, 0))->pace)
        play_ticks(&play, 1);
    paint(&play, 2, 0, TERRAIN_FLOOR);
    Events events = {0};
    for (int i = 0; i < 400; i++)
        game_step(play.game, &events);
    for (int i = 0; i < events.count; i++)
        assert_int_not_equal(events.items[i].kind, EVENT_LAMP_LIT);
    assert_mode(play_enemy(&play, 0), "patrol");
    play_end(&play);
}

static void an_edit_puts_nobody_inside_a_closed_gate(void **state)
{
    Play play = play_start(level_drawn("H!#.-.."));
    play_order(&play, COMMAND_CLICK, 1, 0);
    play_ticks(&play, 30);
    Level *edited = level_copy(play.level);
    ADD_PATROL(edited, "guard", {3, 0});
    ADD_PATROL(edited, "guard", {3, 0}, {6, 0})->repeat = REPEAT_ONCE; // so he starts on the gate
    assert_true(level_finish(edited, &(LevelProblem){0}));
    game_edit(play.game, edited);
    assert_everyone_fits(game_sim(play.game));
    play_ticks(&play, 100);
    assert_stands_at(play_enemy(&play, 1)->mover, 6, 0);
    assert_int_equal(grid_at(sim_grid(game_sim(play.game)), (Tile){4, 0}), TERRAIN_GATE);
    play_end(&play);
}

// Whatever was foreseen before an edit is of the old level, whose workspace the game may free.
static void an_edit_in_the_log_renews_the_future_when_it_is_played(void **state)
{
    Play play = play_start(level_drawn("Z......H"));
    for (int edit = 0; edit < 2; edit++) {
        play_ticks(&play, 10);
        paint(&play, 4 + edit, 0, TERRAIN_WALL);
    }
    game_seek(play.game, 0, INT_MAX);
    Future *future = future_new(play.game, REWIND_BUDGET_CAMPAIGN);
    future_advance(future, 400);
    assert_non_null(marks_next(future_marks(future), MARK_CAUGHT, 0));
    play_ticks(&play, 30);
    future_advance(future, INT_MAX);
    assert_null(marks_next(future_marks(future), MARK_CAUGHT, 0));
    future_free(future);
    play_end(&play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_back_and_playing_on_gives_the_same_hashes),
        cmocka_unit_test(a_recording_replays_whatever_was_rewound_edited_or_foreseen),
        cmocka_unit_test(an_edit_reroutes_at_once_and_leaves_the_rest_alone),
        cmocka_unit_test(rewind_and_restart_keep_edits),
        cmocka_unit_test(snapshots_keep_to_their_budget_and_thin_out_with_age),
        cmocka_unit_test(a_lamp_can_be_painted_over_while_it_is_being_lit),
        cmocka_unit_test(an_edit_puts_nobody_inside_a_closed_gate),
        cmocka_unit_test(an_edit_in_the_log_renews_the_future_when_it_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
