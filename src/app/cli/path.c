// tiptoe path: the walk that the hero would make between two tiles, by one algorithm or by all.
#include "console.h"
#include "inputs.h"
#include "json_line.h"
#include "route_sketch.h"
#include "screens/lab/search_picture.h"

typedef struct Walk {
    Algorithm algorithm;
    bool arrived;
    double cost;
    int expanded;
    Route route;
} Walk;

// What the plain search takes, as the path lab shows it. The router's own count would depend on
// its short cuts, and so could not be compared between algorithms.
static int count_expansions(const Level *level, Algorithm algorithm, Gait gait,
                            const Options *options)
{
    Search *search = search_new(&level->grid);
    search_start(search, algorithm, gait, options->from, options->to);
    search_finish(search);
    int expansions = search_expansions(search);
    search_free(search);
    return expansions;
}

static Walk take_walk(const Level *level, Algorithm algorithm, const Options *options)
{
    Walk walk = {.algorithm = algorithm};
    Gait gait = {MOBILITY_WALKING, level->diagonal};
    Router *router = router_new(&level->grid, ROUTER_NO_SETUP);
    walk.arrived = router_walk(router, algorithm, gait, options->from, options->to, &walk.route);
    router_free(router);
    walk.cost = cost_in_tiles(route_cost(&walk.route, &level->grid, gait));
    walk.expanded = count_expansions(level, algorithm, gait, options);
    return walk;
}

static void put_walk(GString *line, const Walk *walk)
{
    g_string_append(line, walk->arrived ? "{\"arrived\": true" : "{\"arrived\": false");
    json_put_decimal(line, ", \"cost\": ", walk->cost);
    json_put_int(line, ", \"expanded\": ", walk->expanded);
    for (int i = 0; i < walk->route.count; i++)
        json_put_tile(line, i > 0 ? ", " : ", \"route\": [", walk->route.tiles[i]);
    g_string_append(line, "]}");
}

static void print_json(const Walk *walks, int count)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (count > 1)
            g_string_append_printf(line, "%s\"%s\": ", i > 0 ? ", " : "{",
                                   algorithm_name(walks[i].algorithm));
        put_walk(line, &walks[i]);
    }
    json_end_line(line, count > 1 ? "}" : "");
}

static void print_comparison(const Walk *walks, int count)
{
    console_say("%-9s %7s %8s %11s %9s", "algorithm", "arrived", "steps", "cost", "expanded");
    for (const Walk *walk = walks; walk < walks + count; walk++)
        console_say("%-9s %7s %8d %11.8g %9d", algorithm_name(walk->algorithm),
                    walk->arrived ? "yes" : "no", walk->route.count - 1, walk->cost,
                    walk->expanded);
}

static void print_walk(const Level *level, const Walk *walk, Tile target)
{
    route_sketch_print(level, &walk->route, target);
    Tile end = walk->route.tiles[walk->route.count - 1];
    console_say("%s %s at %d,%d: steps %d, cost %.8g, expanded %d", algorithm_name(walk->algorithm),
                walk->arrived ? "arrives" : "stops short", end.x, end.y, walk->route.count - 1,
                walk->cost, walk->expanded);
    Refusal refusal = step_onto(&level->grid, MOBILITY_WALKING, target).refusal;
    if (refusal != REFUSAL_NONE)
        console_say("The hero cannot stand on %d,%d: %s.", target.x, target.y,
                    refusal_text(refusal));
}

// Returns whether any of them arrives.
static bool print_walks(const Level *level, const Algorithm *algorithms, int count,
                        const Options *options)
{
    Walk walks[ALGORITHM_COUNT];
    for (int i = 0; i < count; i++)
        walks[i] = take_walk(level, algorithms[i], options);
    if (options->json)
        print_json(walks, count);
    else if (count == 1)
        print_walk(level, &walks[0], options->to);
    else
        print_comparison(walks, count);

    bool arrived = false;
    for (int i = 0; i < count; i++) {
        arrived = arrived || walks[i].arrived;
        route_free(&walks[i].route);
    }
    return arrived;
}

int path_command(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load(&inputs, options) || !inputs_check_tile(&inputs, "the start", options->from) ||
        !inputs_check_tile(&inputs, "the target", options->to))
        return STATUS_WRONG;
    const Level *level = inputs.map->level;
    if (!can_stand(&level->grid, MOBILITY_WALKING, options->from))
        return console_fail(
            "the start %d,%d is blocked (%s); give a tile that the hero can stand on",
            options->from.x, options->from.y, terrain_name(grid_at(&level->grid, options->from)));

    static const Algorithm all[] = {ALGORITHM_GREEDY, ALGORITHM_BFS, ALGORITHM_ASTAR};
    const Algorithm *algorithms = options->all_algorithms ? all : &options->algorithm;
    int count = options->all_algorithms ? ALGORITHM_COUNT : 1;
    GError *error = NULL;
    if (options->image_path && !search_picture_save(level, algorithms, count, options->from,
                                                    options->to, options->image_path, &error))
        return console_error(error);
    return print_walks(level, algorithms, count, options) ? STATUS_OK : STATUS_NO;
}
