// A tool for designing levels: says whether laziness beats one, and looks for a fair win.
#include <stdio.h>

#include "explore.h"
#include "lazy.h"

static void report_laziness(const Level *level)
{
    static const char *const names[] = {"clicking straight at each goal", "waiting to be unseen",
                                        "waiting to be uncaught"};
    for (Laziness laziness = LAZY_STRAIGHT; laziness <= LAZY_BOLD; laziness++) {
        int starts = laziness == LAZY_STRAIGHT ? 40 : 4, wins = 0;
        for (int i = 0; i < starts; i++)
            wins += laziness_wins(level, laziness, i * 600 / starts);
        fprintf(stderr, "%s: wins from %d of %d starting times\n", names[laziness], wins, starts);
    }
}

static void print_replay(const Level *level, const GArray *commands)
{
    Sim sim = sim_start(level);
    const Command *list = (const Command *)commands->data;
    sim_play(&sim, list, (int)commands->len);
    fprintf(stderr, "won in %.1f s against a par of %d, seen %d times, with %d pebbles left\n",
            (double)sim.world->tick / TICKS_PER_SECOND, level->par / TICKS_PER_SECOND,
            sim.world->alerts, sim.world->hero.pebbles);
    Recording recording = {level, list, (int)commands->len, sim.world->tick, world_hash(sim.world)};
    g_autofree char *text = replay_format(recording, NULL);
    fputs(text, stdout);
    sim_end(&sim);
}

int main(int argc, char **argv)
{
    gboolean seen = false;
    int tries = 100000, seed = 1, pebbles = -1;
    g_autofree char *script = NULL;
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &script, "Begin with these orders", "SCRIPT"},
        {"seen", 0, 0, G_OPTION_ARG_NONE, &seen, "Allow the hero to be seen", NULL},
        {"tries", 0, 0, G_OPTION_ARG_INT, &tries, "Orders to try", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Start the dice here", "N"},
        {"pebbles", 0, 0, G_OPTION_ARG_INT, &pebbles, "See whether fewer would do", "N"},
        {0}};
    g_autoptr(GOptionContext) options = g_option_context_new("MAP > REPLAY");
    g_option_context_add_main_entries(options, entries, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(MapFile) map = NULL;
    if (g_option_context_parse(options, &argc, &argv, &error) && argc == 2)
        map = map_load(argv[1], NULL, &error);
    g_auto(Replay) opening = {0};
    if (!map || map->level->exit_count == 0 || (script && !replay_load(script, &opening, &error))) {
        fprintf(stderr, "solve: %s\n", error ? error->message : "name one map that has an exit");
        return 2;
    }
    if (pebbles >= 0)
        map->level->pebbles = pebbles;

    report_laziness(map->level);
    g_autoptr(GArray) commands = explore(map->level, &opening.log, !seen, tries, (uint64_t)seed);
    if (!commands) {
        fputs("no win found\n", stderr);
        return 1;
    }
    print_replay(map->level, commands);
    return 0;
}
