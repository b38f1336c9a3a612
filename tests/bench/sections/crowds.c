// A tick with thousands of chasers, and foresight and rewind among them.
#include "bench.h"
#include "tiptoe/base/dice.h"
#include "tiptoe/timeline/foresight.h"
#include "tiptoe/timeline/game.h"

enum { SIDE = 512, TICKS = 1500, SAFE_RANGE = 70 };

// Rooms with gaps in their walls, and some rubble.
static Level *build_town(Dice *dice, bool wet)
{
    Level *level = level_new(SIDE, SIDE);
    for (Tile tile = {0, 0}; tile.y < SIDE; tile.y++) {
        for (tile.x = 0; tile.x < SIDE; tile.x++) {
            bool is_wall = (tile.x % 24 == 0 && tile.y % 24 / 3 != 4) ||
                           (tile.y % 24 == 0 && tile.x % 24 / 3 != 4);
            if (is_wall || dice_roll(dice, 30) == 0)
                grid_set(&level->grid, tile, TERRAIN_WALL);
            else if (wet && dice_roll(dice, 12) == 0)
                grid_set(&level->grid, tile, TERRAIN_SHALLOW);
        }
    }
    level->start = (Tile){SIDE / 2, SIDE / 2};
    grid_set(&level->grid, level->start, TERRAIN_FLOOR);
    return level;
}

static Tile free_tile(Dice *dice, const Level *level, Grid *taken)
{
    for (;;) {
        int x = dice_roll(dice, SIDE);
        Tile tile = {x, dice_roll(dice, SIDE)};
        if (grid_at(taken, tile) == TERRAIN_FLOOR && !tile_within(tile, level->start, SAFE_RANGE)) {
            grid_set(taken, tile, TERRAIN_WALL);
            return tile;
        }
    }
}

static Level *build_crowd(int chasers, int others, bool wet)
{
    static const char *const other_kinds[] = {"guard", "bat", "boss"};
    Dice dice = {(uint64_t)chasers};
    Level *level = build_town(&dice, wet);
    Grid taken = grid_copy(&level->grid);
    for (int i = 0; i < chasers; i++) {
        int kind = enemy_kind_by_name(i < others ? other_kinds[i % 3] : "zombie");
        Tile tile = free_tile(&dice, level, &taken);
        if (enemy_kind(kind)->symbol)
            level_add_spawn(level, kind, tile);
        else
            level_add_patrol(level, kind, &tile, 1);
    }
    grid_free(&taken);
    LevelProblem problem;
    if (!level_finish(level, &problem))
        bench_fail("%s", problem.text);
    return level;
}

// No level can keep them all awake, so they are held in their hunting mode, with the hero as their
// goal from wherever they are: more work than play ever makes.
static void keep_awake(World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        const EnemyKind *kind = enemy_kind(enemy->kind);
        if (kind->algorithm != ALGORITHM_ASTAR || enemy_mode(enemy)->guide == GUIDE_MARKS)
            continue;
        enemy->mode = enemy->mode_ticks = 0;
        while (enemy_mode(enemy)->mood != MOOD_ALERT || enemy_mode(enemy)->pace == 0)
            enemy->mode++;
        enemy->goal = mover_tile(&world->hero.mover);
    }
}

static Command stroll(const Level *level, int tick)
{
    Tile tile = {level->start.x + (tick / 90 % 2 ? 6 : -6), level->start.y + tick / 90 % 3};
    return (Command){.kind = COMMAND_CLICK, .tile = tile};
}

// Fills `times` with each tick's milliseconds, as the hero walks to and fro, and returns the mean.
static double time_ticks(Game *game, bool awake, double *times)
{
    const Sim *sim = game_sim(game);
    workspace_prepare(sim->workspace, sim->level);
    double total = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        if (awake)
            keep_awake(sim->world);
        sim->world->state = WORLD_PLAYING; // the chase goes on past a capture
        double start = bench_cpu_ms();
        if (tick % 90 == 0)
            game_order(game, stroll(sim->level, tick), NULL);
        game_step(game, NULL);
        total += times[tick] = bench_cpu_ms() - start;
    }
    return total / TICKS;
}

static void time_foresight_and_rewind(Bench *bench, Game *game)
{
    const Sim *sim = game_sim(game);
    Foresight *foresight = foresight_new();
    double start = bench_cpu_ms();
    foresight_begin(foresight, sim, stroll(sim->level, TICKS));
    foresight_advance(foresight, INT_MAX);
    bench_row(bench, NO_TARGET, bench_cpu_ms() - start, "ms", "A whole forecast among them");
    foresight_free(foresight);

    double times[TICKS];
    int frames = 0;
    for (; frames < TICKS && sim->world->tick > 0; frames++) {
        start = bench_cpu_ms();
        game_rewind(game, sim->world->tick - 4, 8);
        times[frames] = bench_cpu_ms() - start;
    }
    bench_row(bench, NO_TARGET, bench_percentile(times, frames, 99), "ms",
              "A frame's rewinding among them, 99th percentile");
}

void bench_crowds(Bench *bench)
{
    static const struct {
        int chasers, others;
        bool wet;
        double target;
    } crowds[] = {{1000, 0, false, 0},
                  {10000, 0, false, 4},
                  {50000, 0, false, 0},
                  {10000, 500, false, 8},
                  {10000, 500, true, 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(crowds); i++) {
        Level *level = build_crowd(crowds[i].chasers, crowds[i].others, crowds[i].wet);
        Game *game = game_new(level, REWIND_BUDGET_OTHER);
        double times[TICKS];
        double mean = time_ticks(game, crowds[i].others > 0, times);
        g_autofree char *who =
            crowds[i].others == 0
                ? g_strdup_printf("%d zombies", crowds[i].chasers)
                : g_strdup_printf("%d chasers, %d hunting by A*%s", crowds[i].chasers,
                                  crowds[i].others, crowds[i].wet ? ", water" : "");
        bench_row(bench, crowds[i].target > 0 ? AT_MOST(crowds[i].target) : NO_TARGET,
                  bench_percentile(times, TICKS, 99), "ms", "%s: a tick, 99th percentile", who);
        if (crowds[i].others == 0)
            bench_row(bench, NO_TARGET, mean, "ms", "%s: a tick, mean", who);
        if (crowds[i].others == 0 && crowds[i].target > 0)
            time_foresight_and_rewind(bench, game);
        game_free(game);
        level_free(level);
    }
}
