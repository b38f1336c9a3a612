#include "subcommands.h"

#include "tiptoe/base/spelling.h"

#include <string.h>

static int path_or_scenario_command(const Options *options)
{
    return options->scenario_path ? scenario_command(options) : path_command(options);
}

static const Subcommand subcommands[] = {
    {FOR_WINDOW, "", "[MAP]",
     "A stealth game in which you can see the future. Plays the campaign, or MAP:\n"
     "a text map, a Tiled map (.tmx, .tmj, .json) or a Moving AI map (.map),\n"
     "a recording, a share code, or a folder of maps.",
     "Subcommands, which need no display (each has its own --help):\n"
     "  tiptoe check MAP...          Describe maps, and find what is out of reach\n"
     "  tiptoe path MAP X,Y X,Y      Find the hero's route between two tiles\n"
     "  tiptoe path MAP --scen FILE  Answer and time a Moving AI scenario\n"
     "  tiptoe run MAP               Play a script, and print the world as JSON\n"
     "  tiptoe solve MAP...          Find a win, and print it as a recording\n"
     "  tiptoe generate              Make a new level, or a day's\n"
     "  tiptoe share MAP             Print a code to send to a friend\n"
     "  tiptoe render MAP OUT.png    Draw the frame that the window would show\n\n"
     "Exit status: 0 for success, 1 for a plain no, 2 for a wrong call or a bad file.",
     NULL},
    {FOR_CHECK, "check", "MAP...",
     "Describes each map, and warns of items that the hero cannot reach.",
     "Exit status: 1 if a gem or the exit is out of reach; 2 if the map is unusable.\n\n"
     "Example:\n  tiptoe check castle.tmx --solid Walls --solid Trees --grid",
     check_command},
    {FOR_PATH, "path", "MAP X,Y X,Y",
     "Finds the hero's route between two tiles, each given as column,row from 0,0 at\n"
     "the top left. With --scen FILE in place of the tiles, answers all its queries.",
     "Exit status: 1 if the route does not arrive; 2 for a wrong call or a bad file.\n\n"
     "Examples:\n  tiptoe path level.txt 1,1 10,5 --algo all --png searches.png\n"
     "  tiptoe path arena.map --scen arena.map.scen --diagonal",
     path_or_scenario_command},
    {FOR_RUN, "run", "MAP",
     "Plays a map without a window, and prints the last tick as a line of JSON. Stops\n"
     "when the level is won or lost, or the script is over and the hero stands still.",
     "A script has one command a line, after its tick (there are 60 a second):\n"
     "  0 click X Y    0 queue X Y    0 pebble X Y    0 hero greedy|astar\n\n"
     "Exit status: 0, even if caught; 2 for a bad file or a replay that goes astray.\n\n"
     "Example:\n  echo '0 click 3 1' | tiptoe run level.txt --script - --trace",
     run_command},
    {FOR_RENDER, "render", "MAP OUT.png",
     "Draws the frame that the window would show, after playing any script.",
     "Example:\n  tiptoe render level.txt shot.png --ticks 120 --hover 8,3 --debug",
     render_command},
    {FOR_SOLVE, "solve", "MAP...",
     "Prints a recording that wins the map unseen, starting from where any script\n"
     "leaves off. --json adds a par, whether lazy play wins, and what each enemy,\n"
     "fixture and gadget is for. Ctrl+C gives the best so far.",
     "Exit status: 0 for a win, 1 for none, 2 for a wrong call or a bad file.\n\n"
     "Example:\n  tiptoe solve level.txt --fair --best --seconds 10 > win.replay",
     solve_command},
    {FOR_GENERATE, "generate", "",
     "Prints a new level as a text map. It has a fair unseen win, a name and a par,\n"
     "and the same call gives the same level everywhere.",
     "Examples:\n  tiptoe generate --seed 7 --difficulty 4 > level.txt\n"
     "  tiptoe generate --daily 2027-01-31",
     generate_command},
    {FOR_SHARE, "share", "MAP",
     "Prints one line that holds the level, and with --script a go at it. Whoever\n"
     "pastes it into the game races that go. It also serves as a MAP.",
     "Example:\n  tiptoe share level.txt --script win.replay", share_command},
};

const Subcommand *subcommand_named(const char *word)
{
    for (size_t i = 1; i < G_N_ELEMENTS(subcommands); i++)
        if (g_strcmp0(word, subcommands[i].name) == 0)
            return &subcommands[i];
    return &subcommands[0];
}

const char *subcommand_like(const char *word)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    for (size_t i = 1; i < G_N_ELEMENTS(subcommands); i++)
        if (spelling_distance(lower, subcommands[i].name) <= 1)
            return subcommands[i].name;
    return NULL;
}

char *subcommand_list(unsigned ids)
{
    GString *list = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(subcommands); i++) {
        if (!(ids & subcommands[i].id))
            continue;
        ids &= ~(unsigned)subcommands[i].id;
        if (list->len > 0)
            g_string_append(list, ids ? ", " : " and ");
        g_string_append(list, i == 0 ? "the window" : subcommands[i].name);
    }
    return g_string_free(list, FALSE);
}
