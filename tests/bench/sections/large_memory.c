// The peak memory of whole processes on the largest maps, against 40 MB plus 64 bytes a tile.
#include "bench.h"
#include "map_files.h"
#include "nav/sample_maps.h"

#include <math.h>

// The greatest of several jobs that between them search the whole map in every way.
static double peak_mb(const Bench *bench, Grid grid)
{
    Tile exit;
    Level *level = level_across(grid, true, &exit);
    g_autofree char *map = write_text_map(bench, level);
    g_autofree char *from = g_strdup_printf("%d,%d", level->start.x, level->start.y);
    g_autofree char *to = g_strdup_printf("%d,%d", exit.x, exit.y);
    g_autofree char *picture = g_build_filename(bench->scratch, "frame.png", NULL);
    g_autoptr(GString) click = g_string_new(NULL);
    g_string_printf(click, "0 click %d %d\n", exit.x, exit.y);
    g_autofree char *script = bench_write(bench, "click.replay", click);
    level_free(level);

    const char *const jobs[][10] = {
        {"path", map, from, to, "--json", "--algo", "bfs"},
        {"run", map, "--script", script, "--ticks", "400", "--diagonal"},
        {"render", map, picture, "--script", script, "--ticks", "400", "--debug"},
    };
    double peak = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        peak = fmax(peak, bench_run_game(bench, jobs[i]).peak_mb);
    return peak;
}

void bench_large_memory(Bench *bench)
{
    enum { SIDE = GRID_MAX_SIDE };
    const Target limit = AT_MOST(40 + 64.0 * SIDE * SIDE / (1024 * 1024));
    Dice dice = {13};
    bench_row(bench, limit, peak_mb(bench, sample_map(FAMILY_ROOMS, SIDE, SIDE, &dice)), "MB",
              "Peak memory, %d × %d of rooms, indexed", SIDE, SIDE);

    Grid wild = grid_new(SIDE, SIDE);
    for (Terrain terrain = TERRAIN_WALL; terrain <= TERRAIN_LOCK; terrain++)
        sprinkle(&wild, terrain, terrain == TERRAIN_LOCK ? 1 : 7, &dice);
    bench_row(bench, limit, peak_mb(bench, wild), "MB",
              "Peak memory, %d × %d with every terrain scattered", SIDE, SIDE);
}
