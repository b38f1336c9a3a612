// A hover on each campaign level: every tile, at each second of the replay that wins it.
#include "tiptoe/timeline/foresight.h"
#include "bench.h"
#include "tiptoe/io/replay.h"

static void time_every_tile(const Sim *sim, Foresight *foresight, GArray *times)
{
    for (Tile tile = {0, 0}; tile.y < sim->level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < sim->level->grid.width; tile.x++) {
            if (!hero_can_stand(sim, tile))
                continue;
            double start = bench_cpu_ms();
            foresight_begin(foresight, sim, (Command){.kind = COMMAND_CLICK, .tile = tile});
            foresight_advance(foresight, INT_MAX);
            foresight_forecast(foresight);
            double time = bench_cpu_ms() - start;
            g_array_append_val(times, time);
        }
    }
}

static void time_level(const Bench *bench, const char *replay_name, GArray *times)
{
    g_autofree char *stem = g_strndup(replay_name, strcspn(replay_name, "."));
    g_autofree char *map_path = g_strdup_printf("%s/maps/%s.txt", bench->source, stem);
    g_autofree char *replay_path =
        g_build_filename(bench->source, "tests/replays", replay_name, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(Replay) replay = {0};
    g_autoptr(MapFile) map = map_load(map_path, NULL, &error);
    if (!map || !replay_load(replay_path, &replay, &error))
        bench_fail("%s", error->message);

    Game *game = game_new(map->level, REWIND_BUDGET_NONE);
    game_load_script(game, &replay.log);
    Foresight *foresight = foresight_new();
    const Sim *sim = game_sim(game);
    for (; sim->world->state == WORLD_PLAYING && sim->world->tick < replay.end_tick;
         game_step(game, NULL))
        if (sim->world->tick % TICKS_PER_SECOND == 0)
            time_every_tile(sim, foresight, times);
    foresight_free(foresight);
    game_free(game);
}

void bench_foresight(Bench *bench)
{
    g_autofree char *folder = g_build_filename(bench->source, "tests/replays", NULL);
    g_autoptr(GDir) replays = g_dir_open(folder, 0, NULL);
    double worst_median = 0, worst_p99 = 0;
    for (const char *name; replays && (name = g_dir_read_name(replays));) {
        if (!g_ascii_isdigit(name[0]) || !g_str_has_suffix(name, ".replay"))
            continue;
        g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
        time_level(bench, name, times);
        double median = bench_percentile((double *)times->data, (int)times->len, 50);
        double p99 = bench_percentile((double *)times->data, (int)times->len, 99);
        bench_detail("%s: median %.3f ms, 99th percentile %.3f ms", name, median, p99);
        worst_median = MAX(worst_median, median);
        worst_p99 = MAX(worst_p99, p99);
    }
    if (worst_p99 == 0)
        bench_fail("there are no replays in %s", folder);
    bench_row(bench, AT_MOST(1), worst_median, "ms", "Foresight on the slowest level, median");
    bench_row(bench, AT_MOST(1), worst_p99, "ms",
              "Foresight on the slowest level, 99th percentile");
}
