// The solver on the first chapter and on random levels, and hints after sloppy play.
#include "bench.h"
#include "solver/levels.h"
#include "solver/sloppy_play.h"
#include "tiptoe/io/pack.h"
#include "tiptoe/io/replay.h"

enum { LEVELS = 12, RANDOM_LEVELS = 100, POSITIONS = 200 };

static double time_solving(const Level *level, Work limit, Verdict *verdict)
{
    double start = bench_cpu_ms();
    Answer answer = solve_in_slices(level, (SolverOptions){.limit = limit}, WORK_PER_MILLISECOND);
    double time = bench_cpu_ms() - start;
    if (answer.verdict == VERDICT_WON && !win_holds(&answer.win, level, (WinRules){0}))
        bench_fail("a win of the solver's does not hold");
    win_free(&answer.win);
    *verdict = answer.verdict;
    return time;
}

static void time_first_chapter(Bench *bench, MapFile **maps)
{
    double times[LEVELS];
    for (int i = 0; i < LEVELS; i++) {
        Verdict verdict;
        times[i] = time_solving(maps[i]->level, 20 * (Work)WORK_PER_SECOND, &verdict);
        bench_detail("%s: %.0f ms", maps[i]->level->name, times[i]);
        if (verdict != VERDICT_WON)
            bench_fail("no win was found for %s", maps[i]->path);
    }
    bench_row(bench, AT_MOST(50), bench_percentile(times, LEVELS, 50), "ms",
              "Solving each of the first 12 levels, median");
    bench_row(bench, AT_MOST(3000), bench_percentile(times, LEVELS, 100), "ms",
              "The same, slowest");
}

// A level counts as winnable if a search of a second wins it.
static void time_random_levels(Bench *bench)
{
    double times[RANDOM_LEVELS];
    int count = 0, undecided = 0;
    for (Dice dice = {2027}; count < RANDOM_LEVELS;) {
        int width = 20 + dice_roll(&dice, 21), height = 11 + dice_roll(&dice, 11);
        Level *level = level_scattered(&dice, width, height, 2 + width * height / 150);
        Verdict verdict;
        times[count] = time_solving(level, WORK_PER_SECOND, &verdict);
        count += verdict == VERDICT_WON;
        undecided += verdict == VERDICT_UNKNOWN;
        level_free(level);
    }
    bench_row(bench, AT_MOST(150), bench_percentile(times, count, 50), "ms",
              "Solving %d random levels of up to 40 × 21, median", count);
    bench_row(bench, NO_TARGET, bench_percentile(times, count, 100), "ms", "The same, slowest");
    bench_row(bench, NO_TARGET, undecided, "", "Others passed over, with no win found in a second");
}

static Win load_solution(const Bench *bench, const MapFile *map)
{
    g_autofree char *name = g_path_get_basename(map->path);
    g_autofree char *path = g_strdup_printf("%s/tests/replays/%.*s.replay", bench->source,
                                            (int)strcspn(name, "."), name);
    g_auto(Replay) replay = {0};
    if (!replay_load(path, &replay, NULL))
        bench_fail("cannot read %s", path);
    return win_copy(&(Win){replay.log, replay.end_tick});
}

// Every other round of the levels is played as anyone's map would be, with no solution known.
static void time_hints(Bench *bench, MapFile **maps)
{
    Dice dice = {13};
    double times[POSITIONS];
    int prompt = 0, rewinds = 0, wins = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Win solution = load_solution(bench, maps[i % LEVELS]);
        const Win *known = i / LEVELS % 2 ? NULL : &solution;
        Go go = go_sloppily(maps[i % LEVELS]->level, &solution, &dice);
        double start = bench_cpu_ms();
        Hint hint = go_ask_for_hint(&go, known, NULL);
        times[i] = bench_cpu_ms() - start;
        prompt += hint.is_found && times[i] <= 2000;
        rewinds += hint.is_found && hint.from_tick < go.sim.world->tick;
        wins += go_by_hints(&go, known, &hint);
        win_free(&hint.win);
        win_free(&solution);
        go_free(&go);
    }
    bench_row(bench, AT_LEAST(95), 100.0 * prompt / POSITIONS, "%",
              "Of %d positions after sloppy play, those with a hint or a rewind point in 2 s",
              POSITIONS);
    bench_row(bench, NO_TARGET, 100.0 * rewinds / POSITIONS, "%", "Those that needed a rewind");
    bench_row(bench, NO_TARGET, bench_percentile(times, POSITIONS, 50), "ms", "A hint, median");
    bench_row(bench, AT_LEAST(100), 100.0 * wins / POSITIONS, "%",
              "Those won by following the hints");
}

void bench_solver(Bench *bench)
{
    g_autofree char *folder = g_build_filename(bench->source, "maps", NULL);
    g_autoptr(GPtrArray) paths = pack_list_maps(folder);
    MapFile *maps[LEVELS];
    for (guint i = 0; i < LEVELS; i++)
        if (i >= paths->len || !(maps[i] = map_load(paths->pdata[i], NULL, NULL)))
            bench_fail("cannot read the first chapter in %s", folder);
    time_first_chapter(bench, maps);
    time_random_levels(bench);
    time_hints(bench, maps);
    for (int i = 0; i < LEVELS; i++)
        map_file_free(maps[i]);
}
