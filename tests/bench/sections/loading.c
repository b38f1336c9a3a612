// Loading text and Moving AI maps, as `tiptoe check` does it from start to exit.
#include "bench.h"
#include "support/dice.h"
#include "tiptoe/nav/grid.h"

enum { TRIES = 3, TENTH_SIDE = 1295 }; // a tenth of the largest map's tiles

// A fifth of it is wall, and it has no hero, so that a start has to be found.
static char *write_map(const Bench *bench, const char *name, int side)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (g_str_has_suffix(name, ".map"))
        g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", side, side);
    Dice dice = {1};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            g_string_append_c(text, dice_roll(&dice, 5) == 0 ? '#' : '.');
        g_string_append_c(text, '\n');
    }
    return bench_write(bench, name, text);
}

static Usage check_map(const Bench *bench, const char *name, int side)
{
    g_autofree char *path = write_map(bench, name, side);
    Usage best = {.cpu_ms = G_MAXDOUBLE};
    for (int try = 0; try < TRIES; try++) {
        Usage usage = bench_run_game(bench, (const char *[]){"check", path, "--json", NULL});
        if (usage.cpu_ms < best.cpu_ms)
            best = usage;
    }
    return best;
}

void bench_loading(Bench *bench)
{
    Usage tenth = check_map(bench, "tenth.txt", TENTH_SIDE);
    Usage text = check_map(bench, "largest.txt", GRID_MAX_SIDE);
    Usage moving_ai = check_map(bench, "largest.map", GRID_MAX_SIDE);
    bench_row(bench, AT_MOST(1000), text.cpu_ms, "ms", "check, a 4096 x 4096 text map");
    bench_row(bench, AT_MOST(40 + 64 * 16), text.peak_mb, "MB", "its memory");
    bench_row(bench, NO_TARGET, text.cpu_ms / tenth.cpu_ms, "x", "its time, to a tenth the tiles");
    bench_row(bench, NO_TARGET, moving_ai.cpu_ms, "ms", "check, a 4096 x 4096 Moving AI map");
}
