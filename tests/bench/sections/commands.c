// Each subcommand, and loading each format, timed as a whole process on generated maps. A time is
// the least processor time of three runs.
#include "bench.h"
#include "map_files.h"
#include "nav/sample_maps.h"

#include <math.h>

static double time_game(const Bench *bench, const char *const *arguments)
{
    double best = INFINITY;
    for (int run = 0; run < 3; run++)
        best = fmin(best, bench_run_game(bench, arguments).cpu_ms);
    return best;
}

static Level *rooms(int side, bool with_enemies, Tile *exit)
{
    return level_across(sample_map(FAMILY_ROOMS, side, side, &(Dice){11}), with_enemies, exit);
}

static void time_loading(Bench *bench)
{
    const struct {
        const char *format;
        char *(*write)(const Bench *bench, const Level *level);
        int sides[3];
        Target for_largest;
    } loads[] = {
        {"text", write_text_map, {32, 1024, 4096}, AT_MOST(1000)},
        {"Moving AI", write_moving_ai_map, {32, 1024, 4096}, NO_TARGET},
        {"TMX of four layers", write_tmx_map, {32, 324, 1024}, AT_MOST(500)},
        {"JSON of four layers", write_json_map, {32, 324, 1024}, NO_TARGET},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(loads); i++) {
        for (int size = 0; size < 3; size++) {
            int side = loads[i].sides[size];
            Level *level = rooms(side, false, &(Tile){0});
            g_autofree char *path = loads[i].write(bench, level);
            level_free(level);
            bench_row(bench, size == 2 ? loads[i].for_largest : NO_TARGET,
                      time_game(bench, (const char *[]){"check", path, NULL}), "ms",
                      "`check`, %s, %d × %d", loads[i].format, side, side);
        }
    }
}

static char *write_scenario(const Bench *bench, const Grid *grid)
{
    g_autoptr(GString) text = g_string_new("version 1\n");
    Dice dice = {12};
    for (int i = 0; i < 100; i++) {
        Tile from = any_floor_tile(grid, &dice), to = any_floor_tile(grid, &dice);
        g_string_append_printf(text, "0\tmap\t%d\t%d\t%d\t%d\t%d\t%d\t0\n", grid->width,
                               grid->height, from.x, from.y, to.x, to.y);
    }
    return bench_write(bench, "map.scen", text);
}

static void time_subcommands(Bench *bench, int side)
{
    Tile exit;
    Level *level = rooms(side, true, &exit);
    g_autofree char *map = write_text_map(bench, level);
    g_autofree char *scenario = write_scenario(bench, &level->grid);
    g_autofree char *from = g_strdup_printf("%d,%d", level->start.x, level->start.y);
    g_autofree char *to = g_strdup_printf("%d,%d", exit.x, exit.y);
    g_autofree char *picture = g_build_filename(bench->scratch, "frame.png", NULL);
    level_free(level);

    const struct {
        const char *work, *arguments[8];
    } commands[] = {
        {"`path` from corner to corner", {"path", map, from, to, "--json"}},
        {"`path --scen` with 100 queries", {"path", map, "--scen", scenario, "--json"}},
        {"`run` for 600 ticks with one of each enemy", {"run", map, "--ticks", "600"}},
        {"`render`", {"render", map, picture}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        bench_row(bench, NO_TARGET, time_game(bench, commands[i].arguments), "ms", "%s, %d × %d",
                  commands[i].work, side, side);
}

void bench_commands(Bench *bench)
{
    time_loading(bench);
    time_subcommands(bench, 32);
    time_subcommands(bench, 512);
    time_subcommands(bench, 4096);
}
