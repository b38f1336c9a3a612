// tiptoe path: the walk that the hero would make between two tiles, by one algorithm or by all.
#include "console.h"
#include "inputs.h"
#include "json_line.h"
#include "route_sketch.h"
#include "screens/lab/search/search_picture.h"
#include "tiptoe/io/moving_ai.h"
#include "tiptoe/sim/lone_walk.h"
#include "tiptoe/timeline/game.h"

typedef struct Walk {
    SearchQuery query;
    bool arrived;
    double cost;
    int expanded;
    Route route;
} Walk;

static void put_node(GString *line, const char *before, Tile tile, SearchNode node)
{
    json_put_tile(line, before, tile);
    json_put_decimal(line, ", \"g\": ", cost_in_tiles(node.g));
    json_put_decimal(line, ", \"h\": ", cost_in_tiles(node.h));
    json_put_decimal(line, ", \"f\": ", cost_in_tiles(node.priority));
}

// The neighbours that now lead back to the tile just expanded are those that it added.
static void print_expansion(GString *line, const Search *search, const Grid *grid,
                            Algorithm algorithm)
{
    Tile tile = search_current(search);
    SearchNode node = search_node(search, tile);
    json_put_word(line, "{\"algorithm\": ", algorithm_name(algorithm));
    json_put_int(line, ", \"step\": ", search_expansions(search));
    put_node(line, ", \"tile\": ", tile, node);
    if (node.parent == DIR_NONE)
        g_string_append(line, ", \"parent\": null");
    else
        json_put_tile(line, ", \"parent\": ", tile_step(tile, node.parent));
    g_string_append(line, ", \"added\": [");
    bool is_first = true;
    for (Direction direction = 0; direction < DIR_NONE; direction++) {
        Tile next = tile_step(tile, direction);
        if (!grid_contains(grid, next) ||
            search_node(search, next).parent != direction_opposite(direction))
            continue;
        put_node(line, is_first ? "{\"tile\": " : ", {\"tile\": ", next, search_node(search, next));
        g_string_append_c(line, '}');
        is_first = false;
    }
    json_end_line(line, "]}");
}

// What the plain search takes, as the path lab shows it. The router's own count would depend on
// its short cuts, and so could not be compared between algorithms.
static int count_expansions(const Grid *grid, SearchQuery query, bool prints_each)
{
    g_autoptr(GString) line = g_string_new(NULL);
    Search *search = search_new(grid);
    search_start(search, query);
    int count = 0;
    for (; !console_is_broken(); count++) {
        search_advance(search);
        if (search_expansions(search) == count)
            break;
        if (prints_each)
            print_expansion(line, search, grid, query.algorithm);
    }
    search_free(search);
    return count;
}

static bool suits_the_hero(SearchQuery query)
{
    return query.algorithm == ALGORITHM_GREEDY ||
           (query.algorithm == ALGORITHM_ASTAR && query.heuristic == HEURISTIC_DEFAULT &&
            query.weight == 0);
}

static Cost find_route(const Level *level, SearchQuery query, Route *route)
{
    if (suits_the_hero(query))
        return lone_walk(level, query.algorithm, query.start, query.goal, route);
    Router *router = router_new(&level->grid, ROUTER_NO_SETUP);
    query.goal = router_nearest(router, query.gait, query.start, query.goal);
    router_search(router, query, route);
    router_free(router);
    return route_cost(route, &level->grid, query.gait);
}

static Walk take_walk(const Level *level, SearchQuery query, const Options *options)
{
    Walk walk = {.query = query, .expanded = count_expansions(&level->grid, query, options->trace)};
    walk.cost = cost_in_tiles(find_route(level, query, &walk.route));
    walk.arrived = route_ends_at(&walk.route, query.goal);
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
                                   algorithm_name(walks[i].query.algorithm));
        put_walk(line, &walks[i]);
    }
    json_end_line(line, count > 1 ? "}" : "");
}

static void print_comparison(const Walk *walks, int count)
{
    console_say("%-9s %7s %8s %11s %9s", "algorithm", "arrived", "steps", "cost", "expanded");
    for (const Walk *walk = walks; walk < walks + count; walk++)
        console_say("%-9s %7s %8d %11.8g %9d", algorithm_name(walk->query.algorithm),
                    walk->arrived ? "yes" : "no", walk->route.count - 1, walk->cost,
                    walk->expanded);
}

static void print_excess(const Grid *grid, const Walk *walk)
{
    Router *router = router_new(grid, ROUTER_NO_SETUP);
    Route route = {0};
    router_cheapest(router, walk->query.gait, walk->query.start,
                    walk->route.tiles[walk->route.count - 1], &route);
    double least = cost_in_tiles(route_cost(&route, grid, walk->query.gait));
    if (walk->cost > least)
        console_say("That is %.8g more than the cheapest route, which costs %.8g.",
                    walk->cost - least, least);
    route_free(&route);
    router_free(router);
}

static void print_walk(const Level *level, const Walk *walk, Tile target)
{
    route_sketch_print(level, &walk->route, target);
    Tile end = walk->route.tiles[walk->route.count - 1];
    console_say("%s %s at %d,%d: steps %d, cost %.8g, expanded %d",
                algorithm_name(walk->query.algorithm), walk->arrived ? "arrives" : "stops short",
                end.x, end.y, walk->route.count - 1, walk->cost, walk->expanded);
    if (!suits_the_hero(walk->query))
        print_excess(&level->grid, walk);
    Refusal refusal = step_onto(&level->grid, MOBILITY_WALKING, target).refusal;
    if (refusal != REFUSAL_NONE && !walk->arrived)
        console_say("The hero cannot stand on %d,%d: %s.", target.x, target.y,
                    refusal_text(refusal));
}

// Returns whether any of them arrives.
static bool print_walks(const Level *level, const SearchQuery *queries, int count,
                        const Options *options)
{
    Walk walks[GAME_ALGORITHM_COUNT];
    for (int i = 0; i < count; i++)
        walks[i] = take_walk(level, queries[i], options);
    if (options->json)
        print_json(walks, count);
    else if (!options->trace && count == 1)
        print_walk(level, &walks[0], options->to);
    else if (!options->trace)
        print_comparison(walks, count);

    bool arrived = false;
    for (int i = 0; i < count; i++) {
        arrived = arrived || walks[i].arrived;
        route_free(&walks[i].route);
    }
    return arrived;
}

static bool save_picture(const Level *level, const SearchQuery *queries, int count,
                         const Options *options, GError **error)
{
    Experiment experiment = {.compared_count = count};
    memcpy(experiment.compared, queries, (size_t)count * sizeof *queries);
    experiment_set_grid(&experiment, &level->grid);
    experiment_ask(&experiment, queries[0], count > 1);
    experiment_finish(&experiment);
    Game *game = game_new(level, REWIND_BUDGET_NONE);
    PictureStyle style = options->worksheet ? PICTURE_WORKSHEET
                         : options->light   ? PICTURE_LIGHT
                                            : PICTURE_DARK;
    bool saved =
        search_picture_save((SearchPicture){game_sim(game), &experiment, options->step, style},
                            options->image_path, error);
    game_free(game);
    experiment_clear(&experiment);
    return saved;
}

int path_command(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load(&inputs, options) || !inputs_check_tile(&inputs, "the start", options->from) ||
        !inputs_check_tile(&inputs, "the target", options->to))
        return STATUS_WRONG;
    const Level *level = inputs.map->level;
    if (!can_stand(&level->grid, MOBILITY_WALKING, options->from) &&
        moving_ai_count_water(inputs.map, &options->from, 1) > 0)
        return console_fail("the start %d,%d is water (W), which the benchmark lets be crossed "
                            "from other water, but Tiptoe reads as wall; give a tile on land",
                            options->from.x, options->from.y);
    if (!can_stand(&level->grid, MOBILITY_WALKING, options->from))
        return console_fail(
            "the start %d,%d is blocked (%s); give a tile that the hero can stand on",
            options->from.x, options->from.y, terrain_name(grid_at(&level->grid, options->from)));

    SearchQuery queries[GAME_ALGORITHM_COUNT];
    int count = options->all_algorithms ? GAME_ALGORITHM_COUNT : 1;
    for (int i = 0; i < count; i++)
        queries[i] = (SearchQuery){count > 1 ? (Algorithm)i : options->algorithm,
                                   {MOBILITY_WALKING, level->diagonal},
                                   options->from,
                                   options->to,
                                   options->heuristic,
                                   options->weight};
    GError *error = NULL;
    if (options->image_path && !save_picture(level, queries, count, options, &error))
        return console_error(error);
    return print_walks(level, queries, count, options) ? STATUS_OK : STATUS_NO;
}
