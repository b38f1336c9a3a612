// tiptoe path --scen: answers and times every query of a Moving AI scenario.
#include <math.h>
#include <stdio.h>

#include "console.h"
#include "inputs.h"
#include "json_line.h"
#include "platform/clock.h"
#include "tiptoe/io/moving_ai.h"

#define LENGTH_TOLERANCE 0.011 // some files round to two decimals

enum { PROGRESS_AFTER_US = 1000 * 1000, PROGRESS_EVERY_US = 200 * 1000 };

typedef struct QueryRunner {
    Router *router;
    SearchQuery query; // but for its ends
    Route route;
} QueryRunner;

typedef struct QueryResult {
    bool found;
    double cost;
    int steps;
    double us;
} QueryResult;

typedef struct Totals {
    int found, matching;
    double setup_us, us, slowest_us;
} Totals;

typedef struct Meter {
    Stopwatch stopwatch;
    double next_us; // when to draw it next; never, where nobody is watching
    bool is_drawn;
} Meter;

static Meter meter_start(const Options *options)
{
    // GLib's portable test for a terminal. Lines of JSON on one are progress enough.
    enum { OUTPUT = 1, ERRORS = 2 };
    bool is_watched = g_log_writer_supports_color(ERRORS) &&
                      !(options->json && g_log_writer_supports_color(OUTPUT));
    return (Meter){stopwatch_start(), is_watched ? PROGRESS_AFTER_US : HUGE_VAL, false};
}

static void meter_draw(Meter *meter, guint done, guint total)
{
    double us = stopwatch_us(meter->stopwatch);
    if (us < meter->next_us)
        return;
    fprintf(stderr, "\r%u of %u queries, about %.0f s to go\033[K", done, total,
            us / done * (total - done) / 1e6);
    meter->next_us = us + PROGRESS_EVERY_US;
    meter->is_drawn = true;
}

static void meter_erase(const Meter *meter)
{
    if (meter->is_drawn)
        fputs("\r\033[K", stderr);
}

static bool find_route(QueryRunner *runner, ScenarioQuery query)
{
    SearchQuery search = runner->query;
    search.start = query.from;
    search.goal = query.to;
    if (search.algorithm == ALGORITHM_ASTAR && search.heuristic == HEURISTIC_DEFAULT &&
        search.weight == 0)
        return router_cheapest(runner->router, search.gait, query.from, query.to, &runner->route);
    return router_search(runner->router, search, &runner->route);
}

static QueryResult answer_query(QueryRunner *runner, ScenarioQuery query)
{
    Stopwatch stopwatch = stopwatch_start();
    QueryResult answer = {.found = find_route(runner, query)};
    answer.us = stopwatch_us(stopwatch);
    if (answer.found) {
        const Grid *grid = router_grid(runner->router);
        answer.cost = cost_in_tiles(route_cost(&runner->route, grid, runner->query.gait));
        answer.steps = runner->route.count - 1;
    }
    return answer;
}

static void print_answer(GString *line, QueryResult answer)
{
    if (answer.found)
        json_put_decimal(line, "{\"cost\": ", answer.cost);
    else
        g_string_append(line, "{\"cost\": null");
    json_put_int(line, ", \"steps\": ", answer.steps);
    json_put_decimal(line, ", \"us\": ", answer.us);
    json_end_line(line, "}");
}

static Totals answer_queries(const Level *level, const GArray *queries, const Options *options)
{
    Stopwatch setup = stopwatch_start();
    QueryRunner runner = {router_new(&level->grid, ROUTER_INDEXED),
                          .query = {options->algorithm,
                                    {MOBILITY_WALKING, level->diagonal},
                                    .heuristic = options->heuristic,
                                    .weight = options->weight}};
    router_prepare(runner.router, runner.query.gait);
    Totals totals = {.setup_us = stopwatch_us(setup)};

    g_autoptr(GString) line = g_string_new(NULL);
    if (options->json) {
        json_put_decimal(line, "{\"setup_ms\": ", totals.setup_us / 1000);
        json_end_line(line, "}");
    }
    Meter meter = meter_start(options);
    for (guint i = 0; i < queries->len && !console_is_broken(); i++) {
        ScenarioQuery query = g_array_index(queries, ScenarioQuery, i);
        QueryResult answer = answer_query(&runner, query);
        totals.found += answer.found;
        totals.matching += answer.found && fabs(answer.cost - query.length) <= LENGTH_TOLERANCE;
        totals.us += answer.us;
        totals.slowest_us = MAX(totals.slowest_us, answer.us);
        if (options->json)
            print_answer(line, answer);
        meter_draw(&meter, i + 1, queries->len);
    }
    meter_erase(&meter);
    route_free(&runner.route);
    router_free(runner.router);
    return totals;
}

static void print_summary(const Level *level, Algorithm algorithm, int count, Totals totals)
{
    console_say("%s: %d queries by %s, in %s directions", level->name, count,
                algorithm_name(algorithm), level->diagonal ? "eight" : "four");
    console_say("  Lengths    %d of %d match the published length", totals.matching, count);
    console_say("  No route   %d", count - totals.found);
    console_say("  Set-up     %.2f ms", totals.setup_us / 1000);
    console_say("  A query    %.2f us on average, %.2f us at most", totals.us / MAX(count, 1),
                totals.slowest_us);
    if (!level->diagonal && totals.matching < totals.found)
        console_say("The published lengths are for eight directions; add --diagonal.");
}

static void warn_of_water(const MapFile *map, const GArray *queries)
{
    g_autoptr(GArray) blocked = g_array_new(FALSE, FALSE, sizeof(Tile));
    for (guint i = 0; i < queries->len; i++) {
        Tile from = g_array_index(queries, ScenarioQuery, i).from;
        if (grid_at(&map->level->grid, from) == TERRAIN_WALL)
            g_array_append_val(blocked, from);
    }
    int count = moving_ai_count_water(map, (Tile *)(void *)blocked->data, (int)blocked->len);
    if (count > 0)
        console_warn("%s: %d of the queries start on water (W) and get no route: the benchmark "
                     "lets water be crossed from other water, but Tiptoe reads it as wall",
                     map->path, count);
}

int scenario_command(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load(&inputs, options))
        return STATUS_WRONG;
    const Level *level = inputs.map->level;
    GError *error = NULL;
    g_autoptr(GArray) queries = scenario_load(options->scenario_path, &level->grid, &error);
    if (!queries)
        return console_error(error);
    warn_of_water(inputs.map, queries);
    Totals totals = answer_queries(level, queries, options);
    if (!options->json)
        print_summary(level, options->algorithm, (int)queries->len, totals);
    return STATUS_OK;
}
