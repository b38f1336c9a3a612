// What must hold in any world, whatever the player does.
#include <string.h>

#include "scenario.h"
#include "tiptoe/timeline/foresight.h"

enum { WORLDS = 250 };

static void play_at_random(Play *play, Dice *dice, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (dice_roll(dice, 25) == 0)
            game_order(play->game, command_random(dice, play->level), NULL);
        game_step(play->game, NULL);
    }
}

// What happens after a click, found by playing it.
typedef struct Outcome {
    int seen, caught, arrives;
    Route walk;
} Outcome;

static Outcome watch_click(Play *play, Tile tile)
{
    Outcome outcome = {-1, -1, -1, {0}};
    bool taken = play_order(play, COMMAND_CLICK, tile.x, tile.y);
    int walk_end = -1;
    for (int idle_since = play_world(play)->tick;;) {
        const World *world = play_world(play);
        const Mover *hero = &world->hero.mover;
        if (!route_ends_at(&outcome.walk, mover_tile(hero)))
            route_append(&outcome.walk, mover_tile(hero));
        if (taken && outcome.arrives < 0 && !mover_is_stepping(hero) && tile_equal(hero->to, tile))
            outcome.arrives = world->tick;
        if (world->state == WORLD_CAUGHT)
            outcome.caught = world->tick;
        if (walk_end < 0 && hero_stands_still(&world->hero))
            walk_end = idle_since;
        if (world->state != WORLD_PLAYING || (walk_end >= 0 && world->tick == walk_end + 120))
            return outcome;

        World *before = world_copy(world);
        game_step(play->game, NULL);
        if (mover_is_stepping(&before->hero.mover) || mover_is_stepping(hero))
            idle_since = world->tick;
        for (int i = 0; i < before->enemy_count && outcome.seen < 0; i++) {
            const Enemy *now = world_enemy_by_id(world, before->enemies[i].id);
            if (now && enemy_mode(now)->mood == MOOD_ALERT &&
                enemy_mode(&before->enemies[i])->mood != MOOD_ALERT)
                outcome.seen = world->tick;
        }
        world_free(before);
    }
}

static void foresight_is_what_then_happens(void **state)
{
    Dice dice = {1};
    Foresight *foresight = foresight_new();
    int seen = 0, caught = 0, safe = 0;
    for (int i = 0; i < 3 * WORLDS; i++) {
        Play play = play_start(level_random(&dice));
        play_at_random(&play, &dice, dice_roll(&dice, 100));
        Command click = {.tile = command_random(&dice, play.level).tile};
        uint32_t hash = world_hash(play_world(&play));
        foresight_begin(foresight, game_sim(play.game), click);
        while (!foresight_advance(foresight, 1 + dice_roll(&dice, 60)))
            assert_false(foresight_forecast(foresight)->finished);
        const Forecast *forecast = foresight_forecast(foresight);
        assert_int_equal(world_hash(play_world(&play)), hash);

        Outcome outcome = watch_click(&play, click.tile);
        assert_int_equal(forecast->seen.tick, outcome.seen);
        assert_int_equal(forecast->caught.tick, outcome.caught);
        assert_int_equal(forecast->arrives.tick, outcome.arrives);
        assert_int_equal(forecast->known, outcome.walk.count);
        assert_memory_equal(forecast->route.tiles, outcome.walk.tiles,
                            sizeof(Tile) * (size_t)outcome.walk.count);
        if (outcome.caught >= 0)
            assert_int_equal(world_hash(forecast->ghosts), world_hash(play_world(&play)));
        seen += outcome.seen >= 0;
        caught += outcome.caught >= 0;
        safe += outcome.caught < 0 && outcome.arrives >= 0;
        route_free(&outcome.walk);
        play_end(&play);
    }
    foresight_free(foresight);
    assert_true(seen > 50 && caught > 50 && safe > 50);
}

static void the_pebble_preview_names_who_comes(void **state)
{
    Dice dice = {2};
    Foresight *foresight = foresight_new();
    int lured = 0;
    for (int i = 0; i < WORLDS; i++) {
        Play play = play_start(level_random(&dice));
        Tile tile = {play.level->start.x + dice_roll(&dice, 9) - 4, play.level->start.y + 3};
        foresight_begin(foresight, game_sim(play.game),
                        (Command){.kind = COMMAND_PEBBLE, .tile = tile});
        foresight_advance(foresight, INT_MAX);
        const Forecast *forecast = foresight_forecast(foresight);
        play_order(&play, COMMAND_PEBBLE, tile.x, tile.y);
        play_ticks(&play, PEBBLE_FLIGHT_TICKS);
        const World *world = play_world(&play);
        int searching = 0;
        for (int j = 0; j < world->enemy_count; j++)
            searching += enemy_mode(&world->enemies[j])->mood == MOOD_SEARCHING;
        for (int j = 0; j < forecast->lure_count && world->alerts == 0; j++, lured++)
            assert_mode(world_enemy_by_id(world, forecast->lures[j].enemy), "search");
        if (world->alerts == 0 && play.level->active_count + world->footprint_capacity == 0)
            assert_int_equal(forecast->lure_count, searching);
        play_end(&play);
    }
    foresight_free(foresight);
    assert_true(lured > 10);
}

// Puts the hero on each tile in turn, and sees who notices.
static int check_cones(const Sim *sim)
{
    int sightings = 0;
    Sim trial = sim_copy(sim);
    for (Tile tile = {0, 0}; tile.y < sim->level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < sim->level->grid.width; tile.x++) {
            if (!can_stand(sim_grid(sim), MOBILITY_WALKING, tile))
                continue;
            sim_restore(&trial, sim->world);
            trial.world->hero = (Hero){.mover = mover_at(tile, DIR_UP), .route_from = NO_TILE};
            sim_step(&trial, NULL);
            for (int i = 0; i < sim->world->enemy_count; i++) {
                const Enemy *enemy = &sim->world->enemies[i];
                const Enemy *after = world_enemy_by_id(trial.world, enemy->id);
                if (!after || enemy_mode(enemy)->mood == MOOD_ALERT)
                    continue;
                bool noticed = enemy_mode(after)->mood == MOOD_ALERT;
                assert_int_equal(enemy_sees(sim, enemy, tile), noticed);
                sightings += noticed;
            }
        }
    }
    sim_free(&trial);
    return sightings;
}

static void the_cone_is_where_he_would_be_seen(void **state)
{
    Dice dice = {3};
    int sightings = 0;
    for (int i = 0; i < WORLDS; i++) {
        Play play = play_start(level_random(&dice));
        play_at_random(&play, &dice, dice_roll(&dice, 90));
        if (play_world(&play)->state == WORLD_PLAYING)
            sightings += check_cones(game_sim(play.game));
        play_end(&play);
    }
    assert_true(sightings > 1000);
}

// A hero who cannot be caught keeps the chase going.
static void step_as_a_ghost(Sim *sim, Dice *dice)
{
    if (dice_roll(dice, 60) == 0)
        sim_command(sim, command_random(dice, sim->level), NULL);
    sim_step(sim, NULL);
    sim->world->state = WORLD_PLAYING;
    sim->world->caught_by = -1;
}

static Sim start_sim(const Level *level)
{
    Workspace *workspace = workspace_new(level, ROUTER_INDEXED);
    workspace_prepare(workspace, level);
    return sim_new(level, workspace);
}

static void end_sim(Sim *sim)
{
    workspace_free(sim->workspace);
    level_free((Level *)sim->level);
    sim_free(sim);
}

static void check_chasers(const Sim *sim)
{
    const World *world = sim->world;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const Mover *mover = &enemy->mover;
        if (mover_is_stepping(mover))
            assert_int_equal(step_rule(sim_grid(sim), enemy_kind_gait(enemy->kind, sim->level),
                                       mover->from, direction_between(mover->from, mover->to))
                                 .refusal,
                             REFUSAL_NONE);
        for (int j = 0; j < i && enemy_kind(enemy->kind)->chases; j++)
            if (enemy_kind(world->enemies[j].kind)->chases)
                assert_false(tile_equal(mover_tile(mover), mover_tile(&world->enemies[j].mover)));
    }
}

static void chasers_never_share_a_tile(void **state)
{
    Dice dice = {4};
    int waits = 0;
    for (int i = 0; i < WORLDS; i++) {
        Sim sim = start_sim(level_random(&dice));
        for (int tick = 0; tick < 1500; tick++) {
            step_as_a_ghost(&sim, &dice);
            check_chasers(&sim);
            for (int j = 0; j < sim.world->enemy_count; j++)
                waits += sim.world->enemies[j].blocked_ticks == 1;
        }
        end_sim(&sim);
    }
    assert_true(waits > 1000);
}

// Follows one enemy for as long as its plan or its marks last, and counts the steps.
static int check_walks_as_shown(Sim *sim, Dice *dice, int index)
{
    const Enemy *enemy = &sim->world->enemies[index];
    Enemy start = *enemy;
    bool marked = enemy_mode(enemy)->guide == GUIDE_MARKS;
    Route shown = {0};
    enemy_route(sim, enemy, &shown);
    // A gate that has moved since the plan was made can cut it short.
    if (shown.count > 1 && sim->level->active_count == 0)
        assert_true(tile_distance_squared(shown.tiles[shown.count - 1], enemy_target(sim, enemy)) <=
                    2);

    int steps = 0;
    for (;;) {
        step_as_a_ghost(sim, dice);
        bool shoved = !marked && enemy->plan.step_count == 0;
        if (shoved || enemy->repaths != start.repaths ||
            enemy_mode(enemy)->guide != enemy_mode(&start)->guide)
            break;
        steps += !tile_equal(enemy->mover.to, shown.tiles[steps]);
        assert_true(steps < shown.count && tile_equal(enemy->mover.to, shown.tiles[steps]));
    }
    if (marked && sim->level->active_count == 0) {
        assert_int_equal(steps, shown.count - 1);
        assert_mode(enemy, "dazed");
    }
    route_free(&shown);
    return steps;
}

static void chasers_walk_the_path_shown_and_a_boss_dashes_on_his_marks(void **state)
{
    Dice dice = {5};
    int dashed = 0, walked = 0;
    for (int i = 0; i < WORLDS; i++) {
        Sim sim = start_sim(level_random(&dice));
        for (int round = 0; round < 30 && sim.level->spawn_count > 0; round++) {
            step_as_a_ghost(&sim, &dice);
            int index = dice_roll(&dice, sim.level->spawn_count);
            Guide guide = enemy_mode(&sim.world->enemies[index])->guide;
            if (guide == GUIDE_PLAN || guide == GUIDE_MARKS)
                *(guide == GUIDE_MARKS ? &dashed : &walked) +=
                    check_walks_as_shown(&sim, &dice, index);
        }
        end_sim(&sim);
    }
    assert_true(dashed > 100 && walked > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(foresight_is_what_then_happens),
        cmocka_unit_test(the_pebble_preview_names_who_comes),
        cmocka_unit_test(the_cone_is_where_he_would_be_seen),
        cmocka_unit_test(chasers_never_share_a_tile),
        cmocka_unit_test(chasers_walk_the_path_shown_and_a_boss_dashes_on_his_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
