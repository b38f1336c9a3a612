// Loading each format, as `tiptoe check` does it from start to exit. A fifth of each map is wall.
#include "bench.h"
#include "map_files.h"
#include "nav/sample_maps.h"

enum { SIZES = 3 };

typedef struct Format {
    const char *name;
    char *(*write)(const Bench *bench, const Level *level);
    int sides[SIZES]; // the second has a tenth of the tiles of the third
    Target for_largest;
} Format;

static void time_format(Bench *bench, const Format *format)
{
    for (int size = 0; size < SIZES; size++) {
        int side = format->sides[size];
        Grid grid = grid_new(side, side);
        sprinkle(&grid, TERRAIN_WALL, 22, &(Dice){1});
        Level *level = level_across(grid, false, &(Tile){0});
        g_autofree char *path = format->write(bench, level);
        level_free(level);
        bench_row(bench, size == SIZES - 1 ? format->for_largest : NO_TARGET,
                  bench_best_run(bench, (const char *[]){"check", path, NULL}).cpu_ms, "ms",
                  "`check`, %s, %d × %d", format->name, side, side);
    }
}

void bench_loading(Bench *bench)
{
    const Format formats[] = {
        {"text", write_text_map, {32, 1295, 4096}, AT_MOST(1000)},
        {"Moving AI", write_moving_ai_map, {32, 1295, 4096}, AT_MOST(350)},
        {"TMX of four layers", write_tmx_map, {32, 324, 1024}, AT_MOST(500)},
        {"Tiled JSON of four layers", write_json_map, {32, 324, 1024}, AT_MOST(350)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        time_format(bench, &formats[i]);
}
