// Each subcommand, timed as a whole process on generated maps.
#include "bench.h"
#include "map_files.h"
#include "nav/sample_maps.h"
#include "tiptoe/io/text_map.h"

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
    Level *level = level_across(sample_map(FAMILY_ROOMS, side, side, &(Dice){11}), true, &exit);
    g_autofree char *map = write_text_map(bench, level);
    g_autofree char *scenario = write_scenario(bench, &level->grid);
    g_autofree char *from = g_strdup_printf("%d,%d", level->start.x, level->start.y);
    g_autofree char *to = g_strdup_printf("%d,%d", exit.x, exit.y);
    g_autofree char *picture = g_build_filename(bench->scratch, "frame.png", NULL);
    level_free(level);

    const struct {
        const char *work, *arguments[8];
    } commands[] = {
        {"`check`", {"check", map}},
        {"`path` from corner to corner", {"path", map, from, to, "--json"}},
        {"`path --scen` with 100 queries", {"path", map, "--scen", scenario, "--json"}},
        {"`run` for 600 ticks with one of each enemy", {"run", map, "--ticks", "600"}},
        {"`render`", {"render", map, picture}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        bench_row(bench, NO_TARGET, bench_best_run(bench, commands[i].arguments).cpu_ms, "ms",
                  "%s, %d × %d", commands[i].work, side, side);
}

// From corner to corner of a maze, with zombies in it, or else walled off below it.
static void time_hover_in_maze(Bench *bench, bool walled_off)
{
    enum { SIDE = 512, ZOMBIES = 1000, PEN = 12 };
    Dice dice = {13};
    Tile exit;
    Grid grid = sample_map(FAMILY_MAZE, SIDE, SIDE, &dice);
    Level *level = level_across(grid, false, &exit);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < SIDE; y++) {
        text_map_append_row(text, level, y);
        g_string_append_c(text, '\n');
    }
    for (int i = 0; walled_off && i < PEN * (SIDE + 1); i++)
        g_string_append_c(text, i % (SIDE + 1) == SIDE ? '\n' : i < SIDE ? '#' : '.');
    int first = walled_off ? SIDE * (SIDE + 1) : 0;
    for (int placed = 0; placed < ZOMBIES;) {
        char *cell = &text->str[first + dice_roll(&dice, (int)text->len - first)];
        if (*cell != '.')
            continue;
        *cell = 'Z';
        placed++;
    }
    g_autofree char *map = bench_write(bench, "maze.txt", text);
    g_autofree char *to = g_strdup_printf("%d,%d", exit.x, exit.y);
    level_free(level);
    bench_row(bench, AT_MOST(1000),
              bench_best_run(bench, (const char *[]){"run", map, "--hover", to, NULL}).cpu_ms, "ms",
              "`run --hover` across a 512 × 512 maze, 1,000 zombies %s",
              walled_off ? "shut out" : "in it");
}

void bench_commands(Bench *bench)
{
    time_hover_in_maze(bench, false);
    time_hover_in_maze(bench, true);
    time_subcommands(bench, 32);
    time_subcommands(bench, 512);
    time_subcommands(bench, 4096);
}
