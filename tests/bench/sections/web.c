// The site in headless Chromium, if `assets/packaging/make web` has built it.
#include <stdio.h>

#include "bench.h"

enum { MAPS = 3 };

void bench_web(Bench *bench)
{
    g_autofree char *site = g_build_filename(bench->source, "build-web", "site", NULL);
    if (!g_file_test(site, G_FILE_TEST_IS_DIR)) {
        fprintf(stderr, "The web is not timed: build it with `tests/run web`.\n");
        return;
    }
    char *words[] = {"node",
                     "tests/web/bench.js",
                     "maps/09-the-belfry.txt",
                     "maps/11-the-treasury.txt",
                     "maps/12-the-warden.txt",
                     NULL};
    g_autofree char *output = NULL;
    int status = 0;
    if (!g_spawn_sync(bench->source, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                      &status, NULL) ||
        status != 0)
        bench_fail("the site could not be timed in Chromium");

    char *figure = output;
    bench_row(bench, AT_MOST(1500), g_ascii_strtod(figure, &figure), "ms",
              "A first visit, from localhost, to the first frame");
    double web_ms = 0, native_ms = 0;
    for (int i = 0; i < MAPS; i++) {
        g_autofree char *map = g_build_filename(bench->source, words[2 + i], NULL);
        web_ms += g_ascii_strtod(figure, &figure);
        native_ms += bench_best_run(bench, (const char *[]){"solve", map, "--fair", NULL}).cpu_ms;
    }
    bench_detail("solving: %.0f ms in the browser, %.0f ms natively", web_ms, native_ms);
    bench_row(bench, AT_LEAST(50), 100 * native_ms / web_ms, "%",
              "The solver's speed against the native one, on levels 9, 11 and 12");
}
