// Chasers settle, go round or turn back. These tests watch positions alone.
#include "scenario.h"

enum { MOST_ENEMIES = 16, WARM_UP = 4000, WATCHED = 2000 };

// How many steps each enemy takes in the last stretch of a long game, and the box that they span.
typedef struct Wandering {
    int steps;
    Tile least, most;
} Wandering;

static void watch(Play *play, Wandering seen[MOST_ENEMIES])
{
    play_ticks(play, WARM_UP);
    Tile last[MOST_ENEMIES];
    int count = play_world(play)->enemy_count;
    assert_true(count <= MOST_ENEMIES);
    for (int tick = 0; tick < WATCHED; tick++, play_ticks(play, 1)) {
        for (int i = 0; i < count; i++) {
            Tile at = mover_tile(&play_enemy(play, i)->mover);
            Wandering *its = &seen[i];
            if (tick == 0)
                *its = (Wandering){0, at, at};
            else
                its->steps += !tile_equal(at, last[i]);
            its->least = (Tile){at.x < its->least.x ? at.x : its->least.x,
                                at.y < its->least.y ? at.y : its->least.y};
            its->most = (Tile){at.x > its->most.x ? at.x : its->most.x,
                               at.y > its->most.y ? at.y : its->most.y};
            last[i] = at;
        }
    }
    assert_int_equal(play_world(play)->state, WORLD_PLAYING);
}

static int steps_of_all(Level *level)
{
    Play play = play_start(level);
    Wandering seen[MOST_ENEMIES] = {0};
    watch(&play, seen);
    int steps = 0;
    for (int i = 0; i < play_world(&play)->enemy_count; i++)
        steps += seen[i].steps;
    play_end(&play);
    return steps;
}

static void two_with_one_destination_settle_except_by_the_first_rules(void **state)
{
    for (RulesVersion rules = RULES_1; rules <= RULES_CURRENT; rules++) {
        Level *guards = level_drawn("...../#####/H...."),
              *bosses = level_drawn("B...B/#####/..H..");
        ADD_PATROL(guards, "guard", {0, 0}, {2, 0})->repeat = REPEAT_ONCE;
        ADD_PATROL(guards, "guard", {4, 0}, {2, 0})->repeat = REPEAT_ONCE;
        guards->rules = bosses->rules = rules;
        assert_int_equal(steps_of_all(guards) > 0, rules == RULES_1);
        assert_int_equal(steps_of_all(bosses) > 0, rules == RULES_1);
    }
}

static void a_guard_goes_round_a_zombie_that_is_sealed_in_except_by_the_first_rules(void **state)
{
    for (RulesVersion rules = RULES_1; rules <= RULES_CURRENT; rules++) {
        Level *level = level_drawn(".+Z+./.###./...../#####/H....");
        ADD_PATROL(level, "guard", {0, 0}, {4, 0}, {4, 2}, {0, 2});
        level->rules = rules;
        Play play = play_start(level);
        Wandering seen[MOST_ENEMIES] = {0};
        watch(&play, seen);
        assert_int_equal(seen[1].most.x - seen[1].least.x, rules == RULES_1 ? 0 : 4);
        play_end(&play);
    }
}

static void a_boss_goes_round_a_zombie_that_is_sealed_in(void **state)
{
    Play play = play_start(level_drawn("B+Z+.H/.####./.####./......"));
    play_ticks(&play, 1500);
    assert_int_equal(play_world(&play)->state, WORLD_CAUGHT);
    play_end(&play);
}

static Tile random_tile(Dice *dice, const Level *level)
{
    int x = dice_roll(dice, level->grid.width);
    return (Tile){x, dice_roll(dice, level->grid.height - 2)};
}

// Narrow passages full of chasers, above a wall that the hero is safe behind.
static Level *cramped_level(Dice *dice, Repeat repeat)
{
    static const Terrain terrains[] = {TERRAIN_FLOOR, TERRAIN_FLOOR, TERRAIN_FLOOR, TERRAIN_FLOOR,
                                       TERRAIN_FLOOR, TERRAIN_WALL,  TERRAIN_WALL,  TERRAIN_DOOR};
    int width = 5 + dice_roll(dice, 5), height = 3 + dice_roll(dice, 4);
    Level *level = level_new(width, height);
    level->start = (Tile){dice_roll(dice, width), height - 1};
    for (Tile tile = {0, 0}; tile.y < height - 1; tile.y++) {
        for (tile.x = 0; tile.x < width; tile.x++) {
            Terrain terrain = tile.y == height - 2 ? TERRAIN_WALL : terrains[dice_roll(dice, 8)];
            grid_set(&level->grid, tile, terrain);
            if (terrain == TERRAIN_FLOOR && level->spawn_count < 8 && dice_roll(dice, 7) == 0)
                level_add_spawn(level, enemy_kind_by_symbol("ZZBBGV"[dice_roll(dice, 6)]), tile);
        }
    }
    for (int i = 0; i < 8; i++) {
        const Tile waypoints[] = {random_tile(dice, level), random_tile(dice, level)};
        Patrol *patrol =
            level_add_patrol(level, enemy_kind_by_name("guard"), waypoints, 1 + dice_roll(dice, 2));
        patrol->repeat = level->patrol_count == 1 ? repeat : REPEAT_ONCE;
        LevelProblem problem;
        if (!level_finish(level, &problem))
            level_remove_patrol(level, level->patrol_count - 1);
    }
    return level;
}

static void all_whose_ways_end_come_to_rest(void **state)
{
    for (uint32_t seed = 1; seed <= 400; seed++) {
        Dice dice = {seed};
        Level *level = cramped_level(&dice, REPEAT_ONCE);
        if (steps_of_all(level) > 0)
            fail_msg("they never settle in level %u", seed);
    }
}

static void a_guard_on_his_rounds_never_stops_for_good(void **state)
{
    int watched = 0;
    for (uint32_t seed = 1; seed <= 400; seed++) {
        Dice dice = {seed};
        Play play = play_start(cramped_level(&dice, seed % 2 ? REPEAT_LOOP : REPEAT_BOUNCE));
        Wandering seen[MOST_ENEMIES] = {0};
        watch(&play, seen);
        if (play.level->patrol_count > 0 && play.level->patrols[0].road.count > 6) {
            watched++;
            if (seen[play.level->spawn_count].steps == 0)
                fail_msg("he stands for ever in level %u", seed);
        }
        play_end(&play);
    }
    assert_true(watched > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_with_one_destination_settle_except_by_the_first_rules),
        cmocka_unit_test(a_guard_goes_round_a_zombie_that_is_sealed_in_except_by_the_first_rules),
        cmocka_unit_test(a_boss_goes_round_a_zombie_that_is_sealed_in),
        cmocka_unit_test(all_whose_ways_end_come_to_rest),
        cmocka_unit_test(a_guard_on_his_rounds_never_stops_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
