#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

static int decimals_for(double value)
{
    return value >= 100 ? 0 : value >= 10 ? 1 : value >= 0.1 ? 2 : 3;
}

static void print_cells(const char *const *cells)
{
    static const int widths[] = {72, 16, 14, 3};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++)
        printf("| %s%*s ", cells[i], MAX(0, widths[i] - (int)g_utf8_strlen(cells[i], -1)), "");
    puts("|");
    fflush(stdout);
}

void bench_table(const char *section)
{
    printf("\n### `%s`\n\n", section);
    print_cells((const char *[]){"Work", "Target", "Result", "Met"});
    puts("|---|---|---|---|");
    fflush(stdout);
}

void bench_row(Bench *bench, Target target, double result, const char *unit, const char *work, ...)
{
    va_list arguments;
    va_start(arguments, work);
    g_autofree char *label = g_strdup_vprintf(work, arguments);
    va_end(arguments);

    bool at_least = target.kind == TARGET_AT_LEAST, has_target = target.kind != TARGET_NONE;
    bool met = at_least ? result >= target.value : result <= target.value;
    g_autofree char *goal =
        has_target ? g_strdup_printf("%s %g %s", at_least ? "≥" : "≤", target.value, unit)
                   : g_strdup("");
    g_autofree char *figure = g_strdup_printf("%.*f %s", decimals_for(result), result, unit);
    print_cells((const char *[]){label, goal, figure, !has_target ? "" : met ? "yes" : "NO"});
    bench->missed += has_target && !met;
}

static void print_line(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);
static void print_line(const char *format, va_list arguments)
{
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    fprintf(stderr, "%s\n", line);
}

void bench_detail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (g_getenv("TIPTOE_BENCH_DETAIL"))
        print_line(format, arguments);
    va_end(arguments);
}

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    exit(2);
}

double bench_cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_samples(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

double bench_percentile(double *samples, int count, double percent)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    int rank = (int)ceil(count * percent / 100);
    return samples[MAX(rank, 1) - 1];
}

char *bench_write(const Bench *bench, const char *name, const GString *contents)
{
    char *path = g_build_filename(bench->scratch, name, NULL);
    GError *error = NULL;
    if (!g_file_set_contents(path, contents->str, (gssize)contents->len, &error))
        bench_fail("%s", error->message);
    return path;
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Usage bench_run_game(const Bench *bench, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, bench->game);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);

    GPid child;
    GError *error = NULL;
    gint64 began = g_get_monotonic_time();
    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL;
    if (!g_spawn_async(NULL, command, NULL, flags, NULL, NULL, &child, &error))
        bench_fail("%s", error->message);
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        bench_fail("this failed: %s", g_strjoinv(" ", command));
    return (Usage){.cpu_ms = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                   .wall_ms = (double)(g_get_monotonic_time() - began) / 1e3,
                   .peak_mb = (double)usage.ru_maxrss / 1024};
}

Usage bench_best_run(const Bench *bench, const char *const *arguments)
{
    Usage best = {.cpu_ms = INFINITY};
    for (int run = 0; run < 3; run++) {
        Usage usage = bench_run_game(bench, arguments);
        if (usage.cpu_ms < best.cpu_ms)
            best = usage;
    }
    return best;
}
