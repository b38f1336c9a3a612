#include "flags.h"

#include <stdio.h>

#include "console.h"

typedef struct Flag {
    const char *name;
    const char *value; // what it takes, or NULL for a switch
    size_t offset;     // in Typed, of a char * or a gboolean
    unsigned subcommands;
    const char *help;
} Flag;

#define AT(field) offsetof(Typed, field)

static const Flag flags[] = {
    {"script", "FILE", AT(options.script_path),
     FOR_SOLVE | FOR_WINDOW | FOR_SHARE | FOR_RUN | FOR_RENDER,
     "Play a script or a recording; - is standard input"},
    {"record", "FILE", AT(options.record_path), FOR_WINDOW, "Record the game, for --script"},
    {"lesson", "NAME", AT(lesson), FOR_WINDOW, "Open a lesson by its number, name or file"},
    {"ticks", "N", AT(ticks), FOR_RUN | FOR_RENDER, "Play until tick N; there are 60 a second"},
    {"trace", NULL, AT(options.trace), FOR_RUN | FOR_PATH, "Print every tick or expansion as JSON"},
    {"hover", "X,Y", AT(hover), FOR_RUN | FOR_RENDER, "Foresee a click on this tile"},
    {"time", NULL, AT(options.time), FOR_RUN, "Add the microseconds that ticks took"},
    {"debug", NULL, AT(options.debug), FOR_WINDOW | FOR_RENDER, "Show the path overlay"},
    {"window", "WxH", AT(window), FOR_WINDOW | FOR_RENDER, "The window's size, such as 1280x720"},
    {"bare", NULL, AT(options.bare), FOR_RENDER, "Draw only the map's art, whole, at its own size"},
    {"algo", "NAME", AT(algorithm), FOR_PATH,
     "astar (default), greedy, bfs, dijkstra, best-first, or all"},
    {"heuristic", "NAME", AT(heuristic), FOR_PATH, "manhattan, octile, euclidean or none"},
    {"weight", "W", AT(weight), FOR_PATH, "Multiply the heuristic's estimate, as by 1.5"},
    {"scen", "FILE", AT(options.scenario_path), FOR_PATH, "Answer a Moving AI scenario's queries"},
    {"png", "OUT", AT(options.image_path), FOR_PATH, "Draw the search, with its visited cells"},
    {"step", "N", AT(step), FOR_PATH, "Draw it as it stands after N expansions"},
    {"light", NULL, AT(options.light), FOR_PATH, "Draw it for printing, with axes and a legend"},
    {"worksheet", NULL, AT(options.worksheet), FOR_PATH,
     "Draw a sheet to fill in, and its answer beside it"},
    {"seen", NULL, AT(options.seen), FOR_SOLVE, "Accept a win in which the hero is seen"},
    {"fair", NULL, AT(options.fair), FOR_SOLVE,
     "Let every order come a quarter of a second early or late"},
    {"treasure", NULL, AT(options.treasure), FOR_SOLVE, "Take the treasure too"},
    {"seconds", "N", AT(seconds), FOR_SOLVE, "Search for no longer than this"},
    {"best", NULL, AT(options.best), FOR_SOLVE, "Spend all the time on a quicker win"},
    {"seed", "N", AT(options.seed), FOR_GENERATE, "Which level; any one, if it is left out"},
    {"difficulty", "N", AT(options.difficulty), FOR_GENERATE, "From 1 to 5; the default is 3"},
    {"daily", "DATE", AT(options.daily), FOR_GENERATE, "The level of that day, as YYYY-MM-DD"},
    {"json", NULL, AT(options.json), FOR_SOLVE | FOR_CHECK | FOR_PATH, "Print JSON"},
    {"grid", NULL, AT(options.grid), FOR_CHECK, "Print only the grid, as a text map"},
    {"hero", "MODE", AT(hero), FOR_MAPS, "greedy or astar, whatever the map says"},
    {"diagonal", NULL, AT(diagonal), FOR_MAPS, "Allow diagonal steps, whatever the map says"},
    {"solid", "LAYER", AT(solid_layers), FOR_MAPS,
     "A layer of a Tiled map that blocks; may be repeated"},
    {"version", NULL, AT(version), FOR_ALL, "Print the version"},
    {"help", NULL, AT(help), FOR_ALL, "Print this help"},
};

static bool is_repeated(const Flag *flag)
{
    return flag->offset == AT(solid_layers);
}

// Values are taken as file names, which GLib hands over unconverted in every locale.
static GOptionContext *context_new(Typed *typed, unsigned subcommands, const char *operands)
{
    GOptionEntry entries[G_N_ELEMENTS(flags) + 2] = {
        {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &typed->operands}};
    GOptionEntry *entry = &entries[1];
    for (const Flag *flag = flags; flag < flags + G_N_ELEMENTS(flags); flag++)
        if (flag->subcommands & subcommands)
            *entry++ = (GOptionEntry){
                .long_name = flag->name,
                .short_name = flag->offset == AT(help) ? 'h' : '\0',
                .arg = is_repeated(flag) ? G_OPTION_ARG_FILENAME_ARRAY
                       : flag->value     ? G_OPTION_ARG_FILENAME
                                         : G_OPTION_ARG_NONE,
                .arg_data = G_STRUCT_MEMBER_P(typed, flag->offset),
                .description = flag->help,
                .arg_description = flag->value,
            };
    GOptionContext *context = g_option_context_new(operands);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    return context;
}

bool flags_parse(Typed *typed, char **argv)
{
    g_autoptr(GOptionContext) context = context_new(typed, FOR_ALL, NULL);
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse_strv(context, &words, &error))
        return true;
    char comma = '\0';
    if (sscanf(error->message, "Unknown option -%*[0-9]%c", &comma) == 1 && comma == ',')
        console_fail("a tile with a negative column is off the map; tiles count from 0,0");
    else
        console_fail("%s; see 'tiptoe --help'", error->message);
    return false;
}

bool flags_suit(const Typed *typed, const Subcommand *subcommand)
{
    for (const Flag *flag = flags; flag < flags + G_N_ELEMENTS(flags); flag++) {
        bool is_given = flag->value ? G_STRUCT_MEMBER(char *, typed, flag->offset) != NULL
                                    : G_STRUCT_MEMBER(gboolean, typed, flag->offset);
        if (is_given && !(flag->subcommands & subcommand->id)) {
            g_autofree char *takers = subcommand_list(flag->subcommands);
            g_autofree char *asked = subcommand_list(subcommand->id);
            console_fail("--%s is for %s, not for %s; see 'tiptoe --help'", flag->name, takers,
                         asked);
            return false;
        }
    }
    return true;
}

void flags_print_help(const Subcommand *subcommand)
{
    g_autofree char *program = g_strstrip(g_strconcat("tiptoe ", subcommand->name, NULL));
    g_set_prgname(program);
    Typed unused = {0};
    g_autoptr(GOptionContext) context = context_new(&unused, subcommand->id, subcommand->operands);
    g_option_context_set_summary(context, subcommand->summary);
    g_option_context_set_description(context, subcommand->details);
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    fputs(help, stdout);
}

void typed_clear(Typed *typed)
{
    for (const Flag *flag = flags; flag < flags + G_N_ELEMENTS(flags); flag++)
        if (flag->value && !is_repeated(flag))
            g_free(G_STRUCT_MEMBER(char *, typed, flag->offset));
    g_strfreev(typed->solid_layers);
    g_strfreev(typed->operands);
}
