// A tick with thousands of chasers, and foresight and rewind among them.
#include "bench.h"
#include "nav/sample_maps.h"
#include "tiptoe/base/dice.h"
#include "tiptoe/nav/areas.h"
#include "tiptoe/timeline/foresight.h"
#include "tiptoe/timeline/game.h"

enum { TICKS = 1500, SAFE_RANGE = 70, NEAR_FORECASTS = 60 };

typedef struct Crowd {
    const char *name;
    int side;
    int zombies, hunters;
    bool wet, diagonal;
    bool has_moat;      // the hunters see the hero across it, and must go round its far end
    const char *hunter; // the hunters' kind, or NULL for guards, bats and bosses in turn
    double most_p99, most_slowest; // 0 for no target
} Crowd;

// Rooms with gaps in their walls, and some rubble.
static Level *build_town(Dice *dice, int side, bool wet)
{
    Level *level = level_new(side, side);
    for (Tile tile = {0, 0}; tile.y < side; tile.y++) {
        for (tile.x = 0; tile.x < side; tile.x++) {
            bool is_wall = (tile.x % 24 == 0 && tile.y % 24 / 3 != 4) ||
                           (tile.y % 24 == 0 && tile.x % 24 / 3 != 4);
            if (is_wall || dice_roll(dice, 30) == 0)
                grid_set(&level->grid, tile, TERRAIN_WALL);
            else if (wet && dice_roll(dice, 12) == 0)
                grid_set(&level->grid, tile, TERRAIN_SHALLOW);
        }
    }
    level->start = (Tile){side / 2, side / 2};
    grid_set(&level->grid, level->start, TERRAIN_FLOOR);
    return level;
}

static Tile free_tile(Dice *dice, const Level *level, Grid *taken)
{
    for (;;) {
        Tile tile = any_floor_tile(taken, dice);
        if (!tile_within(tile, level->start, SAFE_RANGE)) {
            grid_set(taken, tile, TERRAIN_WALL);
            return tile;
        }
    }
}

static void dig_moat(Level *level, int guards)
{
    enum { RANK = 5 };
    level->start = (Tile){level->start.x, 8};
    int x = level->start.x + 1;
    for (int i = 0; i < 21 * 16; i++)
        grid_set(&level->grid, (Tile){x - 12 + i % 21, 1 + i / 21}, TERRAIN_FLOOR);
    for (int y = 0; y < level->grid.height - 32; y++)
        grid_set(&level->grid, (Tile){x, y}, TERRAIN_DEEP);
    for (int i = 0; i < guards; i++) {
        Tile post = {x + 1 + i / RANK, 6 + i % RANK};
        level_add_patrol(level, enemy_kind_by_name("guard"), &post, 1)->facing = DIR_LEFT;
    }
}

static Level *build_crowd(const Crowd *crowd)
{
    static const char *const mixed[] = {"guard", "bat", "boss"};
    Dice dice = {(uint64_t)crowd->zombies + (uint64_t)crowd->hunters};
    Level *level = build_town(&dice, crowd->side, crowd->wet);
    level->diagonal = crowd->diagonal;
    if (crowd->has_moat)
        dig_moat(level, crowd->hunters);
    Grid taken = grid_copy(&level->grid);
    for (int i = 0; i < crowd->hunters + crowd->zombies && !crowd->has_moat; i++) {
        const char *hunter = crowd->hunter ? crowd->hunter : mixed[i % 3];
        int kind = enemy_kind_by_name(i < crowd->hunters ? hunter : "zombie");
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
    Tile tile = {level->start.x + (tick / 90 % 2 ? 0 : -10), level->start.y + tick / 90 % 3};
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
    double near[NEAR_FORECASTS];
    for (int i = 0; i < NEAR_FORECASTS; i++, game_step(game, NULL)) {
        start = bench_cpu_ms();
        foresight_begin_nearby(foresight, game_present(game), stroll(sim->level, TICKS + 60 * i));
        foresight_advance(foresight, INT_MAX);
        near[i] = bench_cpu_ms() - start;
    }
    bench_row(bench, AT_MOST(3), bench_percentile(near, NEAR_FORECASTS, 50), "ms",
              "A live two-second forecast among them, median");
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

// Each crosses a map from side to side and back. In a maze, only laying them shows their length.
static void time_refusal(Bench *bench, Family family, int patrols)
{
    Dice dice = {19};
    Level *level = level_new(512, 512);
    grid_free(&level->grid);
    level->grid = sample_map(family, 512, 512, &dice);
    Areas *areas = areas_new(&level->grid, MOBILITY_WALKING);
    for (int i = 0, largest = areas_largest(areas); i < patrols;) {
        Tile ends[2] = {any_floor_tile(&level->grid, &dice)};
        ends[1] = (Tile){511 - ends[0].x, 511 - ends[0].y};
        if (areas_at(areas, ends[0]) == largest && areas_at(areas, ends[1]) == largest) {
            level_add_patrol(level, enemy_kind_by_name("guard"), ends, 2)->repeat = REPEAT_LOOP;
            i++;
        }
    }
    areas_free(areas);
    double start = bench_cpu_ms();
    LevelProblem problem;
    if (level_finish(level, &problem) || !strstr(problem.text, "roads together"))
        bench_fail("%d long patrols are not refused as too long", patrols);
    bench_row(bench, AT_MOST(1000), bench_cpu_ms() - start, "ms",
              "Refusing %d long patrols, 512 × 512 of %s", patrols, family_name(family));
    level_free(level);
}

static Target at_most(double target)
{
    return target > 0 ? AT_MOST(target) : NO_TARGET;
}

void bench_crowds(Bench *bench)
{
    static const Crowd crowds[] = {
        {"1,000 zombies", 512, .zombies = 1000},
        {"10,000 zombies", 512, .zombies = 10000, .most_p99 = 1.3},
        {"50,000 zombies", 512, .zombies = 50000},
        {"10,000 chasers, 500 by A*", 512, 9500, 500, .most_p99 = 8},
        {"The same with water", 512, 9500, 500, .wet = true, .most_p99 = 8},
        {"300 bosses, water", 512, 0, 300, true, .hunter = "boss", .most_slowest = 8},
        {"The same with diagonals", 512, 0, 300, true, true, .hunter = "boss", .most_slowest = 8},
        {"20 guards across a moat", 512, 0, 20, .wet = true, .has_moat = true, .most_slowest = 4},
        {"The same with diagonals", 512, 0, 20, true, true, true, .most_slowest = 4},
        {"1 zombie, 4096 × 4096", 4096, .zombies = 1, .most_slowest = 16},
        {"1,000 zombies, 4096 × 4096", 4096, .zombies = 1000, .most_slowest = 16},
    };
    for (const Crowd *crowd = crowds; crowd < crowds + G_N_ELEMENTS(crowds); crowd++) {
        Level *level = build_crowd(crowd);
        Game *game = game_new(level, REWIND_BUDGET_OTHER);
        double times[TICKS];
        double mean = time_ticks(game, crowd->hunters > 0, times);
        bench_row(bench, NO_TARGET, mean, "ms", "%s: a tick, mean", crowd->name);
        if (crowd->most_slowest == 0)
            bench_row(bench, at_most(crowd->most_p99), bench_percentile(times, TICKS, 99), "ms",
                      "%s: a tick, 99th percentile", crowd->name);
        bench_row(bench, at_most(crowd->most_slowest), bench_percentile(times, TICKS, 100), "ms",
                  "%s: the slowest tick", crowd->name);
        if (crowd->zombies == 10000)
            time_foresight_and_rewind(bench, game);
        game_free(game);
        level_free(level);
    }
    time_refusal(bench, FAMILY_ROOMS, 10000);
    time_refusal(bench, FAMILY_ROOMS, 4000);
    time_refusal(bench, FAMILY_MAZE, 2000);
}
