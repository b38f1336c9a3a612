// Each function here that returns a status gives STATUS_OK, or says what is wrong.
// From the words of the command line to the subcommand that they ask for.
#include <math.h>
#include <string.h>

#include "console.h"
#include "flags.h"
#include "platform/folders.h"
#include "screens/lab/lessons/lessons.h"
#include "tiptoe/io/replay.h"

static bool parse_int(char *text, int least, int most, int *number)
{
    gint64 value;
    if (!g_ascii_string_to_signed(g_strstrip(text), 10, least, most, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

static bool parse_pair(const char *text, const char *separators, int least, int most, int *first,
                       int *second)
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    return g_strv_length(parts) == 2 && parse_int(parts[0], least, most, first) &&
           parse_int(parts[1], least, most, second);
}

static int read_tile(const char *text, Tile *tile)
{
    if (parse_pair(text, ",", G_MININT, G_MAXINT, &tile->x, &tile->y))
        return STATUS_OK;
    return console_fail("'%s' is not a tile; give its column and row as X,Y, such as 3,1", text);
}

static bool parse_algorithm(const char *text, Algorithm *algorithm)
{
    for (*algorithm = 0; *algorithm < ALGORITHM_COUNT; ++*algorithm)
        if (g_ascii_strcasecmp(text, algorithm_name(*algorithm)) == 0)
            return true;
    return false;
}

static bool parse_heuristic(const char *text, Heuristic *heuristic)
{
    for (*heuristic = HEURISTIC_DEFAULT + 1; *heuristic < HEURISTIC_COUNT; ++*heuristic)
        if (g_ascii_strcasecmp(text, heuristic_name(*heuristic)) == 0)
            return true;
    return false;
}

static bool parse_weight(char *text, int *weight)
{
    char *end;
    double thousandths = g_ascii_strtod(g_strstrip(text), &end) * WEIGHT_ONE;
    if (*end || !(thousandths >= 1 && thousandths <= WEIGHT_MAX))
        return false;
    *weight = (int)lround(thousandths);
    return true;
}

static int read_estimate(const Typed *typed, Options *options)
{
    if (typed->heuristic && !parse_heuristic(typed->heuristic, &options->heuristic))
        return console_fail("--heuristic takes manhattan, octile, euclidean or none, not '%s'",
                            typed->heuristic);
    if (typed->weight && !parse_weight(typed->weight, &options->weight))
        return console_fail("--weight takes a number from 0.001 to 100, such as 1.5, not '%s'",
                            typed->weight);
    if ((typed->heuristic || typed->weight) && !options->all_algorithms &&
        !algorithm_estimates(options->algorithm))
        return console_fail(
            "%s makes no estimate; --heuristic and --weight are for astar and best-first",
            algorithm_name(options->algorithm));
    return STATUS_OK;
}

static int read_algorithms(const Typed *typed, Options *options)
{
    MapOptions *map = &options->map;
    map->has_hero = typed->hero != NULL;
    if (typed->hero && (!parse_algorithm(typed->hero, &map->hero) ||
                        (map->hero != ALGORITHM_GREEDY && map->hero != ALGORITHM_ASTAR)))
        return console_fail("--hero takes greedy or astar, not '%s'", typed->hero);

    options->algorithm = map->has_hero ? map->hero : ALGORITHM_ASTAR;
    options->all_algorithms = typed->algorithm && g_ascii_strcasecmp(typed->algorithm, "all") == 0;
    if (typed->algorithm && !options->all_algorithms &&
        !parse_algorithm(typed->algorithm, &options->algorithm))
        return console_fail(
            "--algo takes greedy, bfs, astar, dijkstra, best-first or all, not '%s'",
            typed->algorithm);
    return read_estimate(typed, options);
}

static int read_seconds(char *text, double *seconds)
{
    enum { A_DAY = 24 * 60 * 60 };
    char *end;
    *seconds = g_ascii_strtod(g_strstrip(text), &end);
    if (*end == '\0' && *seconds > 0 && *seconds <= A_DAY)
        return STATUS_OK;
    return console_fail("--seconds takes a number such as 2.5, above 0 and up to %d, not '%s'",
                        A_DAY, text);
}

static int read_values(const Typed *typed, Options *options)
{
    options->map.diagonal = typed->diagonal;
    options->ticks = NO_TICK_LIMIT;
    if (typed->ticks && !parse_int(typed->ticks, 0, REPLAY_MAX_TICK, &options->ticks))
        return console_fail("--ticks takes a whole number from 0 to %d, not '%s'", REPLAY_MAX_TICK,
                            typed->ticks);
    options->step = INT_MAX;
    if (typed->step && !parse_int(typed->step, 0, INT_MAX - 1, &options->step))
        return console_fail("--step takes a count of expansions, such as 12, not '%s'",
                            typed->step);
    if (typed->window && !parse_pair(typed->window, "xX", 1, WINDOW_MAX_SIDE,
                                     &options->window_width, &options->window_height))
        return console_fail("--window takes a size such as 1280x720, each side from 1 to the limit "
                            "of %d pixels, not '%s'",
                            WINDOW_MAX_SIDE, typed->window);
    if (typed->seconds && read_seconds(typed->seconds, &options->seconds) != STATUS_OK)
        return STATUS_WRONG;
    options->has_hover = typed->hover != NULL;
    if (typed->hover && read_tile(typed->hover, &options->hover) != STATUS_OK)
        return STATUS_WRONG;
    return read_algorithms(typed, options);
}

static int check_clashes(const Options *options)
{
    if (options->json && options->grid)
        return console_fail("give either --json or --grid, not both");
    if (!options->image_path && (options->light || options->worksheet || options->step < INT_MAX))
        return console_fail("--light, --worksheet and --step are for a picture; add --png OUT.png");
    if (options->worksheet && file_is_stream(options->image_path))
        return console_fail("--worksheet writes two files; give --png a file's name");
    if (options->scenario_path && options->image_path)
        return console_fail("--png draws one search; give two tiles in place of --scen");
    if (options->scenario_path && options->all_algorithms)
        return console_fail("--scen times one algorithm; give --algo its name");
    if (options->scenario_path && options->trace)
        return console_fail("--trace prints one search; give two tiles in place of --scen");
    return STATUS_OK;
}

// The window takes its first word for a map, unless that looks more like a subcommand.
static int check_first_word(char **operands)
{
    const char *word = operands[0];
    if (!word || g_file_test(word, G_FILE_TEST_EXISTS) || strpbrk(word, "./\\:"))
        return STATUS_OK;
    if (subcommand_like(word))
        return console_fail("there is no subcommand or map '%s'; did you mean '%s'?", word,
                            subcommand_like(word));
    g_autofree char *names = subcommand_list(FOR_ALL & ~FOR_WINDOW);
    return console_fail("there is no subcommand or map '%s'; the subcommands are %s", word, names);
}

static int read_operands(const Subcommand *subcommand, char **operands, Options *options)
{
    bool takes_tiles = subcommand->id == FOR_PATH && !options->scenario_path;
    bool takes_image = subcommand->id == FOR_RENDER;
    guint wanted = takes_tiles ? 3 : takes_image ? 2 : subcommand->id != FOR_GENERATE;
    guint count = g_strv_length(operands);
    g_autofree char *name = subcommand_list(subcommand->id);
    const char *usage = options->scenario_path ? "MAP --scen FILE" : subcommand->operands;
    if (count > wanted && !g_str_has_suffix(usage, "..."))
        return console_fail("'%s' is one argument too many; %s takes %s", operands[wanted], name,
                            *usage ? usage : "only flags");
    if (count < wanted && subcommand->id != FOR_WINDOW &&
        !(subcommand->id == FOR_RUN && options->script_path))
        return console_fail("%s needs %s; see 'tiptoe %s --help'", name, usage, name);

    options->map_path = operands[0];
    options->map_paths = operands;
    if (takes_image)
        options->image_path = operands[1];
    if (takes_tiles && read_tile(operands[1], &options->from) != STATUS_OK)
        return STATUS_WRONG;
    return takes_tiles ? read_tile(operands[2], &options->to) : STATUS_OK;
}

static bool names_png(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, ".png") == 0;
}

static bool may_record_over(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || file_check(path, 0, NULL)) // or it is empty
        return true;
    return replay_is_recording(path);
}

static bool may_draw_over(const char *path)
{
    g_autoptr(GString) head = file_read_head(path, 4);
    return !head || head->len == 0 || g_str_equal(head->str, "\x89PNG");
}

// A slip, such as a pattern that matches two maps, must not cost the user a file.
static int check_outputs(const Options *options)
{
    const char *image = options->image_path, *record = options->record_path;
    if (image && !file_is_stream(image) && !names_png(image))
        return console_fail("the picture would be written to '%s'; give a name that ends in .png",
                            image);
    if (image && !file_is_stream(image) && !may_draw_over(image))
        return console_fail("the picture would replace '%s', which is not one; choose another name",
                            image);
    if (record && !file_is_stream(record) && !may_record_over(record))
        return console_fail(
            "--record would replace '%s', which is not a recording; choose another name", record);
    return STATUS_OK;
}

static int run_subcommand(const Subcommand *subcommand, const Typed *typed, char **operands)
{
    Options options = typed->options;
    g_autofree char *solid = typed->solid_layers ? g_strjoinv("\n", typed->solid_layers) : NULL;
    options.map.solid_layers = solid;
    if ((subcommand->id == FOR_WINDOW && check_first_word(operands) != STATUS_OK) ||
        !flags_suit(typed, subcommand) || read_values(typed, &options) != STATUS_OK ||
        check_clashes(&options) != STATUS_OK ||
        read_operands(subcommand, operands, &options) != STATUS_OK ||
        check_outputs(&options) != STATUS_OK)
        return STATUS_WRONG;
    if (g_strcmp0(options.map_path, "-") == 0 && subcommand->id == FOR_WINDOW)
        return console_fail("the window reads no map from standard input; save it to a file");
    if (g_strcmp0(options.map_path, "-") == 0 && g_strcmp0(options.script_path, "-") == 0)
        return console_fail("standard input can give the map or the script, but not both");
    if (typed->lesson && (options.map_path || options.script_path))
        return console_fail("a lesson has its own map; give --lesson no map or script");
    GError *error = NULL;
    g_autofree char *lesson = typed->lesson ? lesson_find(typed->lesson, &error) : NULL;
    if (error)
        return console_error(error);
    options.lesson_path = lesson;
    // What the player chose for a Tiled map holds in every subcommand, as it does in the window.
    // Asking for the folder makes it, so it is left alone when no such map is named.
    bool may_be_tiled = false;
    for (char **operand = operands; *operand; operand++)
        may_be_tiled |=
            map_format_of(*operand) == MAP_TILED || g_file_test(*operand, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = may_be_tiled ? save_folder() : NULL;
    options.map.save_folder = folder;
    return subcommand->run(&options);
}

int arguments_run(char **argv, int (*open_window)(const Options *options))
{
    g_auto(Typed) typed = {0};
    if (!flags_parse(&typed, argv))
        return STATUS_WRONG;
    char *none[] = {NULL, NULL};
    char **operands = typed.operands ? typed.operands : none;

    bool says_help = operands[0] && strcmp(operands[0], "help") == 0;
    Subcommand subcommand = *subcommand_named(operands[says_help ? 1 : 0]);
    if (subcommand.id == FOR_WINDOW)
        subcommand.run = open_window;
    if (typed.help || says_help)
        flags_print_help(&subcommand);
    else if (typed.version)
        console_say("tiptoe " TIPTOE_VERSION);
    else
        return run_subcommand(&subcommand, &typed, operands + (subcommand.id != FOR_WINDOW));
    return STATUS_OK;
}
