// The plan, its foreseen future, and the safe moments, each against simply playing the game.
#include "sim/scenario.h"
#include "tiptoe/timeline/future.h"
#include "tiptoe/timeline/planner.h"
#include "tiptoe/timeline/safe_moments.h"

enum { MOST_TICKS = 8000 };

static int now(const Play *play)
{
    return play_world(play)->tick;
}

// A new game that has only ever played this one's log, as far as its present.
static Game *replay_of(const Play *play)
{
    CommandLog script = {0};
    orders_append_to(&script, game_past(play->game));
    orders_append_to(&script, game_plan(play->game));
    Game *replay = game_new(play->level, REWIND_BUDGET_NONE);
    game_load_script(replay, &script);
    for (int tick = 0; tick < now(play); tick++)
        game_step(replay, NULL);
    return replay;
}

// With this tick's orders applied, as the timeline shows it.
static Sim settled(Situation situation)
{
    Sim sim = sim_copy(situation.sim);
    Orders due = orders_until(situation.orders, sim.world->tick);
    for (int i = 0; i < due.count; i++)
        sim_command(&sim, due.items[i], NULL);
    return sim;
}

static uint32_t settled_hash(Situation situation)
{
    Sim sim = settled(situation);
    uint32_t hash = world_hash(sim.world);
    sim_free(&sim);
    return hash;
}

static void change_at_random(Dice *dice, Play *play, PlanHistory *history)
{
    Game *game = play->game;
    int count = game_plan(game).count, cursor = 0, choice = dice_roll(dice, 10);
    int tick = now(play) + (dice_roll(dice, 3) == 0 ? 0 : dice_roll(dice, 200));
    if (choice <= 5)
        plan_remember(history, game, 0);
    if (choice <= 2 || (choice <= 5 && count == 0)) {
        Command order = command_random(dice, play->level);
        order.tick = tick;
        int index = plan_add(game, order);
        assert_true(order_equal(game_plan(game).items[index], order));
    } else if (choice <= 4) {
        int index = dice_roll(dice, count);
        Command order = game_plan(game).items[index];
        order.tick = tick;
        index = plan_move(game, index, tick, choice == 4);
        assert_true(order_equal(game_plan(game).items[index], order));
        assert_int_equal(game_plan(game).count, count);
    } else if (choice == 5) {
        plan_delete(game, dice_roll(dice, count));
        assert_int_equal(game_plan(game).count, count - 1);
    } else if (choice <= 7) {
        (choice == 6 ? plan_undo : plan_redo)(history, game, &cursor);
    } else if (choice == 8) {
        play_ticks(play, dice_roll(dice, 30));
    }
    if (choice == 9 || play_world(play)->state != WORLD_PLAYING)
        game_seek(game, now(play) - 1 - dice_roll(dice, 40), INT_MAX);
}

static void assert_marks_came_true(const Marks *foreseen, const Marks *real, int after)
{
    int next = 0;
    while (next < real->count && real->items[next].tick <= after)
        next++;
    for (int i = 0; i < foreseen->count; i++) {
        if (foreseen->items[i].kind == MARK_REFUSED || foreseen->items[i].tick <= after)
            continue;
        assert_true(next < real->count);
        assert_memory_equal(&foreseen->items[i], &real->items[next++], sizeof(Mark));
    }
    assert_int_equal(next, real->count);
}

static void the_scrubbed_future_is_what_then_happens(void **state)
{
    Dice dice = {21};
    for (int round = 0; round < 150; round++) {
        Play play = play_start(level_random(&dice));
        Future *future = future_new(play.game, (size_t)dice_roll(&dice, 200000));
        PlanHistory history = {0};
        for (int change = 0; change < 25; change++) {
            change_at_random(&dice, &play, &history);
            future_advance(future, dice_roll(&dice, 300));
            future_at(future, now(&play) + dice_roll(&dice, 300), 50);
        }
        assert_true(future_advance(future, INT_MAX));
        int start = now(&play), end = future_span(future).end;
        assert_true(end < MOST_TICKS);

        uint32_t hashes[MOST_TICKS];
        Game *replay = replay_of(&play);
        for (int tick = start; tick <= end; game_step(replay, NULL), tick++)
            hashes[tick] = settled_hash(game_present(replay));
        game_free(replay);
        for (int look = 0; look < 30; look++) {
            int tick = start + dice_roll(&dice, end - start + 1);
            assert_int_equal(world_hash(future_at(future, tick, INT_MAX).sim->world), hashes[tick]);
        }
        play_ticks(&play, end - start);
        assert_int_equal(settled_hash(game_present(play.game)), hashes[end]);
        assert_marks_came_true(future_marks(future), game_marks(play.game), start);
        plan_forget(&history);
        future_free(future);
        play_end(&play);
    }
}

static void undoing_every_change_leaves_the_game_as_it_was(void **state)
{
    Play play = play_start(level_drawn("H......#./.......#Z"));
    play_ticks(&play, 20);
    uint32_t before = world_hash(play_world(&play));
    PlanHistory history = {0};
    for (int i = 0; i < 5; i++) {
        plan_remember(&history, play.game, 100 + i);
        plan_add(play.game, (Command){20 + 10 * (i / 2), i % 2 ? COMMAND_PEBBLE : COMMAND_CLICK,
                                      .tile = {i + 1, 1}});
    }
    uint32_t after = world_hash(play_world(&play));
    int cursor = 0, undone = 0;
    while (plan_undo(&history, play.game, &cursor))
        undone++;
    assert_int_equal(undone, 5);
    assert_int_equal(cursor, 100);
    assert_int_equal(world_hash(play_world(&play)), before);
    while (plan_redo(&history, play.game, &cursor))
        continue;
    assert_int_equal(game_plan(play.game).count, 5);
    assert_int_equal(world_hash(play_world(&play)), after);
    assert_false(game_was_rewound(play.game));
    plan_forget(&history);
    play_end(&play);
}

static bool click_is_safe(Foresight *foresight, const Game *game, Tile tile)
{
    Sim sim = settled(game_present(game));
    foresight_begin(foresight, &sim, (Command){.kind = COMMAND_CLICK, .tile = tile});
    foresight_advance(foresight, INT_MAX);
    sim_free(&sim);
    const Forecast *forecast = foresight_forecast(foresight);
    return forecast->seen.tick < 0 && forecast->caught.tick < 0;
}

// Returns the first safe tick, or -1.
static int check_every_tick(Play *play, Tile tile)
{
    int start = now(play), alerts = play_world(play)->alerts, first = -1;
    int answer = safe_from(game_present(play->game), tile);
    SafeMoments *moments = safe_moments_new(game_present(play->game), tile);
    while (safe_moments_advance(moments, start, 77) != SAFE_FINISHED)
        continue;
    Foresight *foresight = foresight_new();
    for (int tick = start; tick <= start + SAFE_WAIT_TICKS; play_ticks(play, 1), tick++) {
        bool safe = play_world(play)->state == WORLD_PLAYING &&
                    play_world(play)->alerts == alerts &&
                    click_is_safe(foresight, play->game, tile);
        assert_int_equal(safe_moments_look_safe(moments, tick), safe);
        if (safe && first < 0)
            first = tick;
    }
    assert_int_equal(answer, first);
    assert_int_equal(safe_moments_first(moments, start), first);
    foresight_free(foresight);
    safe_moments_free(moments);
    return first;
}

static void safe_from_is_what_trying_every_tick_gives(void **state)
{
    Dice dice = {22};
    int never = 0, at_once = 0;
    for (int round = 0; round < 60; round++) {
        Play play = play_start(level_random(&dice));
        PlanHistory history = {0};
        for (int change = dice_roll(&dice, 5); change > 0; change--)
            change_at_random(&dice, &play, &history);
        int start = now(&play),
            first = check_every_tick(&play, command_random(&dice, play.level).tile);
        never += first < 0;
        at_once += first == start;
        plan_forget(&history);
        play_end(&play);
    }
    assert_true(never > 0 && at_once > 0);
}

static void a_patrol_is_waited_for(void **state)
{
    Dice dice = {23};
    int waits = 0;
    for (int round = 0; round < 8; round++) {
        Level *level = level_drawn(
            "H.#############/#+#############/.............../#####+#########/#####.#########");
        ADD_PATROL(level, "guard", {3 + dice_roll(&dice, 4), 2}, {0, 2}, {14, 2});
        Play play = play_start(level);
        play_ticks(&play, dice_roll(&dice, 300));
        int start = now(&play);
        waits += check_every_tick(&play, (Tile){5, 4}) > start;
        play_end(&play);
    }
    assert_true(waits >= 3);
}

static Level *crowded_field(Dice *dice)
{
    enum { SIDE = 120 };
    char rows[SIDE * (SIDE + 1)];
    for (Tile tile = {0, 0}; tile.y < SIDE; tile.y++) {
        for (tile.x = 0; tile.x < SIDE; tile.x++) {
            bool clearing = tile_within(tile, (Tile){SIDE / 2, SIDE / 2}, 14);
            char symbol = "ZZZV###~.......%............"[dice_roll(dice, 28)];
            rows[tile.y * (SIDE + 1) + tile.x] = (char)(clearing && symbol != '#' ? '.' : symbol);
        }
        rows[tile.y * (SIDE + 1) + SIDE] = tile.y + 1 < SIDE ? '/' : '\0';
    }
    rows[SIDE / 2 * (SIDE + 2)] = 'H';
    return level_drawn(rows);
}

static void the_nearby_part_of_a_crowd_gives_the_same_two_seconds(void **state)
{
    Dice dice = {24};
    Foresight *near = foresight_new(), *whole = foresight_new();
    int troubles = 0;
    for (int round = 0; round < 3; round++) {
        Play play = play_start(crowded_field(&dice));
        for (; play_world(&play)->state == WORLD_PLAYING && now(&play) < 600;
             play_ticks(&play, 37)) {
            Command click = {.kind = COMMAND_CLICK,
                             .tile = {50 + dice_roll(&dice, 20), 50 + dice_roll(&dice, 20)}};
            foresight_begin_nearby(near, game_present(play.game), click);
            foresight_begin_in_plan(whole, game_present(play.game), click);
            assert_true(foresight_advance(near, INT_MAX));
            foresight_advance(whole, FORESIGHT_NEAR_TICKS);
            assert_int_equal(foresight_forecast(near)->seen.tick,
                             foresight_forecast(whole)->seen.tick);
            assert_int_equal(foresight_forecast(near)->caught.tick,
                             foresight_forecast(whole)->caught.tick);
            troubles += foresight_forecast(near)->caught.tick >= 0;
        }
        play_end(&play);
    }
    assert_true(troubles > 3);
    foresight_free(near);
    foresight_free(whole);
}

static void enemies_behind_solid_walls_make_no_difference(void **state)
{
    Dice dice = {25};
    Foresight *all = foresight_new(), *some = foresight_new();
    int dropped = 0;
    for (int round = 0; round < 600; round++) {
        char rows[] = "......./......./...H.../......./.......";
        for (char *cell = rows; *cell; cell++)
            if (*cell == '.')
                *cell = "##########.......=+ZVB"[dice_roll(&dice, 22)];
        Play play = play_start(level_drawn(rows));
        Sim sim = sim_copy(game_sim(play.game));
        sim_drop_sealed_off_enemies(&sim);
        dropped += sim.world->enemy_count < play_world(&play)->enemy_count;
        Command click = {.kind = COMMAND_CLICK, .tile = command_random(&dice, play.level).tile};
        foresight_begin(all, game_sim(play.game), click);
        foresight_begin(some, &sim, click);
        foresight_advance(all, INT_MAX);
        foresight_advance(some, INT_MAX);
        assert_int_equal(foresight_forecast(all)->seen.tick, foresight_forecast(some)->seen.tick);
        assert_int_equal(foresight_forecast(all)->caught.tick,
                         foresight_forecast(some)->caught.tick);
        sim_free(&sim);
        play_end(&play);
    }
    assert_true(dropped > 30);
    foresight_free(all);
    foresight_free(some);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scrubbed_future_is_what_then_happens),
        cmocka_unit_test(undoing_every_change_leaves_the_game_as_it_was),
        cmocka_unit_test(safe_from_is_what_trying_every_tick_gives),
        cmocka_unit_test(a_patrol_is_waited_for),
        cmocka_unit_test(enemies_behind_solid_walls_make_no_difference),
        cmocka_unit_test(the_nearby_part_of_a_crowd_gives_the_same_two_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
