// The benchmark's harness. Each file sections/NAME.c defines `void bench_NAME(Bench *bench)`, which
// measures something and prints rows of the table. Each section runs in a process of its own.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Paths, and the tally.
typedef struct Bench {
    const char *game;        // the executable
    const char *source;      // the checkout
    const char *data;        // the game's data folder
    const char *public_maps; // holds movingai/; NULL if $TIPTOE_TEST_MAPS is not set
    const char *scratch;     // an empty folder, whose files are removed afterwards
    int missed;              // targets
} Bench;

#define SECTION(name) void bench_##name(Bench *bench);
#include "sections.inc"
#undef SECTION

typedef struct Target {
    enum { TARGET_NONE, TARGET_AT_LEAST, TARGET_AT_MOST } kind;
    double value;
} Target;

#define NO_TARGET ((Target){TARGET_NONE, 0})
#define AT_LEAST(value) ((Target){TARGET_AT_LEAST, value})
#define AT_MOST(value) ((Target){TARGET_AT_MOST, value})

// Begins a section's Markdown table.
void bench_table(const char *section);

// Prints a row, as in bench_row(bench, AT_MOST(4), 1.7, "ms", "%d zombies, a tick", count).
void bench_row(Bench *bench, Target target, double result, const char *unit, const char *work, ...)
    G_GNUC_PRINTF(5, 6);

// Prints a line to standard error if $TIPTOE_BENCH_DETAIL is set.
void bench_detail(const char *format, ...) G_GNUC_PRINTF(1, 2);

// Ends the section: an answer was wrong, or it could not run.
_Noreturn void bench_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

// This thread's processor time, which other programs on the machine hardly disturb. Reading it
// takes a fraction of a microsecond.
double bench_cpu_ms(void);

// Sorts the samples. `percent` is 50 for the median and 100 for the greatest.
double bench_percentile(double *samples, int count, double percent);

// Writes a file into the scratch folder and returns its path. Free it.
char *bench_write(const Bench *bench, const char *name, const GString *contents);

typedef struct Usage {
    double cpu_ms, wall_ms;
    double peak_mb; // resident; never less than the calling section's own
} Usage;

// Runs the game with these arguments, which end with NULL, and discards its output. The section
// fails unless the game exits with 0, or with 1 for a plain no.
Usage bench_run_game(const Bench *bench, const char *const *arguments);

// The quickest of three such runs.
Usage bench_best_run(const Bench *bench, const char *const *arguments);
