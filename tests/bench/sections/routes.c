// Routes and distance fields, against libtcod. A ratio is the geometric mean, over the maps, of
// libtcod's time divided by ours; a time is the best of five passes over a map's queries.
#include "bench.h"
#include "courses.h"
#include "nav/reference.h"
#include "nav/sample_maps.h"
#include "peer.h"
#include "tiptoe/nav/router.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PASSES = 5, FIELDS = 8, ENTRANTS = 3 };

typedef enum Start {
    START_PREPARED, // as when a level begins
    START_EDITED,   // with nothing set up, as after an edit
    START_AFRESH,   // the same for every pass, so all the set-up that the queries bring on is timed
} Start;

// The same queries put to libtcod, and to our router started in one or more ways.
typedef struct Race {
    bool diagonal, has_water;
    struct {
        const char *work; // NULL if there is no such entrant
        double target;    // 0 for none
    } entrants[ENTRANTS]; // by Start
} Race;

static const Race races[] = {
    {false,
     false,
     {{"Route, four directions", 165},
      {"Route on a map that has been edited", 100},
      {"The first 100 routes after the edit", 0}}},
    {true, false, {{"Route, eight directions", 190}}},
    {false, true, {{"Route over mixed costs", 50}}},
    {true, true, {{"Route over mixed costs, eight directions", 0}}},
};

// Milliseconds.
typedef struct Times {
    double peer, ours;
} Times;

// Dijkstra's costs, which must agree with those that were published.
static void find_true_costs(const Course *course, Gait gait, Cost *costs)
{
    for (int i = 0; i < COURSE_QUERIES; i++) {
        Trip trip = course->trips[i];
        Cost *distances = reference_distances(&course->grid, gait, MEASURE_COST, trip.from);
        costs[i] = distances[grid_cell(&course->grid, trip.to)];
        free(distances);
        if (gait.diagonal && trip.published >= 0 &&
            fabs(cost_in_tiles(costs[i]) - trip.published) > 0.011)
            bench_fail("%s: query %d does not have its published length", course->name, i);
    }
}

static double time_peer(const Course *course, const Race *race)
{
    Peer *peer = peer_new(&course->grid, race->diagonal, race->has_water);
    Route route = {0};
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        double began = bench_cpu_ms();
        for (int i = 0; i < COURSE_QUERIES; i++)
            peer_route(peer, course->trips[i].from, course->trips[i].to, &route);
        best = fmin(best, bench_cpu_ms() - began);
    }
    route_free(&route);
    peer_free(peer);
    return best;
}

static double time_router(const Course *course, Gait gait, Start start, const Cost *costs)
{
    const Trip *trips = course->trips;
    RouterSetup setup = start == START_PREPARED ? ROUTER_INDEXED : ROUTER_BRIEF_SETUP;
    Router *router = router_new(&course->grid, setup);
    if (start == START_PREPARED)
        router_prepare(router, gait);
    Route route = {0};
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        if (start == START_AFRESH) {
            router_free(router);
            router = router_new(&course->grid, setup);
        }
        double began = bench_cpu_ms();
        for (int i = 0; i < COURSE_QUERIES; i++) {
            Tile to = trips[i].to;
            if (i > 0 && tile_equal(to, trips[i - 1].to)) // so that it forgets the last search
                router_set_terrain(router, to, grid_at(&course->grid, to));
            router_cheapest(router, gait, trips[i].from, to, &route);
        }
        best = fmin(best, bench_cpu_ms() - began);
    }
    for (int i = 0; i < COURSE_QUERIES; i++) {
        Tile from = trips[i].from, to = trips[i].to;
        if (!router_cheapest(router, gait, from, to, &route) ||
            reference_route_cost(&course->grid, gait, &route, from, to) != costs[i])
            bench_fail("%s: the route from %d,%d to %d,%d is wrong", course->name, from.x, from.y,
                       to.x, to.y);
    }
    route_free(&route);
    router_free(router);
    return best;
}

// Adds the logarithm of each entrant's ratio to `logs`.
static void race_on(Course course, const Race *race, double logs[ENTRANTS])
{
    course.grid = grid_copy(&course.grid);
    if (race->has_water)
        add_pools(&course.grid, &(Dice){1});
    Gait gait = {MOBILITY_WALKING, race->diagonal};
    Cost costs[COURSE_QUERIES];
    find_true_costs(&course, gait, costs);
    double peer = time_peer(&course, race);
    for (int start = 0; start < ENTRANTS && race->entrants[start].work; start++) {
        double ours = time_router(&course, gait, (Start)start, costs);
        logs[start] += log(peer / ours);
        bench_detail("%20s %9.1f µs / %8.2f µs = %6.1f  %s", course.name,
                     peer * 1e3 / COURSE_QUERIES, ours * 1e3 / COURSE_QUERIES, peer / ours,
                     race->entrants[start].work);
    }
    grid_free(&course.grid);
}

static void run_race(Bench *bench, const GArray *courses, const Race *race, const char *maps)
{
    double logs[ENTRANTS] = {0};
    for (guint i = 0; i < courses->len; i++)
        race_on(g_array_index(courses, Course, i), race, logs);
    for (int start = 0; start < ENTRANTS && race->entrants[start].work; start++)
        bench_row(bench,
                  maps || race->entrants[start].target == 0
                      ? NO_TARGET
                      : AT_LEAST(race->entrants[start].target),
                  exp(logs[start] / courses->len), "× libtcod", "%s%s", race->entrants[start].work,
                  maps ? maps : "");
}

static Tile furthest_tile(Peer *peer, const Grid *grid)
{
    Tile furthest = {0, 0};
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (peer_distance(peer, (Tile){x, y}) > peer_distance(peer, furthest))
                furthest = (Tile){x, y};
    return furthest;
}

// The starts of the last queries, which in a scenario are the longest, with no repeats.
static void choose_origins(const Course *course, Tile origins[FIELDS])
{
    int count = 0;
    for (int i = COURSE_QUERIES - 1; i >= 0 && count < FIELDS; i--) {
        bool is_new = true;
        for (int earlier = 0; earlier < count; earlier++)
            is_new = is_new && !tile_equal(origins[earlier], course->trips[i].from);
        if (is_new)
            origins[count++] = course->trips[i].from;
    }
    if (count < FIELDS)
        bench_fail("%s has too few different queries", course->name);
}

// Our field spreads only as far as it is asked to, so it is asked about the furthest tile. There
// are more origins than the router remembers.
static Times fill_fields(const Course *course)
{
    Gait gait = {MOBILITY_SHAMBLING, false};
    Peer *peer = peer_new(&course->grid, false, false);
    Router *router = router_new(&course->grid, ROUTER_NO_SETUP);
    Route route = {0};
    Tile origins[FIELDS];
    choose_origins(course, origins);
    Times best = {INFINITY, INFINITY};
    for (int pass = 0; pass < PASSES; pass++) {
        Times total = {0, 0};
        for (int i = 0; i < FIELDS; i++) {
            Tile origin = origins[i];
            double began = bench_cpu_ms();
            peer_fill_field(peer, origin);
            total.peer += bench_cpu_ms() - began;
            Tile furthest = furthest_tile(peer, &course->grid);
            began = bench_cpu_ms();
            router_fewest_steps(router, gait, furthest, origin, INT32_MAX, &route);
            total.ours += bench_cpu_ms() - began;
            if (route.count - 1 != peer_distance(peer, furthest))
                bench_fail("%s: the field from %d,%d is wrong", course->name, origin.x, origin.y);
        }
        best = (Times){fmin(best.peer, total.peer / FIELDS), fmin(best.ours, total.ours / FIELDS)};
    }
    route_free(&route);
    router_free(router);
    peer_free(peer);
    return best;
}

static void run_fields(Bench *bench, const GArray *courses, const char *maps)
{
    double logs = 0, slowest = 0;
    for (guint i = 0; i < courses->len; i++) {
        const Course *course = &g_array_index(courses, Course, i);
        Times times = fill_fields(course);
        logs += log(times.peer / times.ours);
        slowest = fmax(slowest, times.ours);
        bench_detail("%20s %9.2f ms / %8.3f ms", course->name, times.peer, times.ours);
    }
    bench_row(bench, maps ? NO_TARGET : AT_LEAST(18), exp(logs / courses->len), "× libtcod",
              "Distance field%s", maps ? maps : "");
    bench_row(bench, AT_MOST(2), slowest, "ms", "Distance field, slowest map%s", maps ? maps : "");
}

static double time_set_up(const Grid *grid, bool diagonal)
{
    double best = INFINITY;
    for (int pass = 0; pass < PASSES; pass++) {
        double began = bench_cpu_ms();
        Router *router = router_new(grid, ROUTER_INDEXED);
        router_prepare(router, (Gait){MOBILITY_WALKING, diagonal});
        best = fmin(best, bench_cpu_ms() - began);
        router_free(router);
    }
    return best;
}

static void run_set_ups(Bench *bench, const GArray *courses, const char *maps)
{
    int count = (int)courses->len;
    g_autofree double *times = g_new(double, courses->len);
    for (int i = 0; i < count; i++) {
        const Course *course = &g_array_index(courses, Course, i);
        times[i] = fmax(time_set_up(&course->grid, false), time_set_up(&course->grid, true));
        bench_detail("%20s %9.2f ms", course->name, times[i]);
    }
    bench_row(bench, maps ? NO_TARGET : AT_MOST(10), bench_percentile(times, count, 50), "ms",
              "Set-up, median map%s", maps ? maps : "");
    bench_row(bench, AT_MOST(150), bench_percentile(times, count, 100), "ms",
              "Set-up, slowest map%s", maps ? maps : "");
}

// `maps` ends each row's name. It is NULL for the public maps, for which the targets were set.
static void run_all(Bench *bench, GArray *courses, const char *maps)
{
    for (size_t i = 0; i < G_N_ELEMENTS(races); i++)
        run_race(bench, courses, &races[i], maps);
    run_fields(bench, courses, maps);
    run_set_ups(bench, courses, maps);
    g_array_unref(courses);
}

void bench_routes(Bench *bench)
{
    if (bench->public_maps)
        run_all(bench, public_courses(bench), NULL);
    else
        fputs("TIPTOE_TEST_MAPS is not set, so only generated maps are used.\n", stderr);
    run_all(bench, generated_courses(), " (generated maps)");
}
