// Making 300 levels, 60 at each difficulty, in the slices that the window uses.
#include "tiptoe/solver/generator.h"
#include "bench.h"
#include "session/solution.h"
#include "solver/leeway.h"

enum { SEEDS = 60, LEVELS = SEEDS * MAX_DIFFICULTY };

void bench_generator(Bench *bench)
{
    double times[LEVELS], efforts[MAX_DIFFICULTY][SEEDS], longest_slice = 0;
    for (int i = 0; i < LEVELS; i++) {
        double start = bench_cpu_ms(), before = start;
        Generator *generator = generator_new((Recipe){1000 + (uint64_t)i, 1 + i / SEEDS});
        const Generated *made = NULL;
        while (!made) {
            made = generator_advance(generator, FRAME_SLICE);
            double now = bench_cpu_ms();
            longest_slice = MAX(longest_slice, now - before);
            before = now;
        }
        times[i] = before - start;
        efforts[i / SEEDS][i % SEEDS] = (double)made->effort / WORK_PER_MILLISECOND;
        bench_detail("%d: %s, %.0f ms, %d drafts", i, made->level->name, times[i], made->drafts);
        if (!commands_win(made->level, &made->win.log, false))
            bench_fail("level %d is not won by its own solution", i);
        generator_free(generator);
    }
    bench_row(bench, AT_MOST(500), bench_percentile(times, LEVELS, 50), "ms",
              "Making each of %d levels, median", LEVELS);
    bench_row(bench, AT_MOST(3000), bench_percentile(times, LEVELS, 100), "ms",
              "The same, slowest");
    bench_row(bench, AT_MOST(8), longest_slice, "ms", "The longest slice of that work");
    for (int i = 0; i < MAX_DIFFICULTY; i++)
        bench_row(bench, NO_TARGET, bench_percentile(efforts[i], SEEDS, 50), "ms",
                  "The solver's effort for a fair win at difficulty %d, median", i + 1);
}
