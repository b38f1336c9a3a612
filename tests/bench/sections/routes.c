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

enum { PASSES = 5, FIELDS = 8 };

typedef struct Race {
    const char *work;
    double target;
    RouterSetup setup;
    bool diagonal, has_water;
} Race;

static const Race races[] = {
    {"Route, four directions", 165, ROUTER_INDEXED, false, false},
    {"Route, eight directions", 190, ROUTER_INDEXED, true, false},
    {"Route, four directions, no set-up", 20, ROUTER_NO_SETUP, false, false},
    {"Route over mixed costs", 8, ROUTER_INDEXED, false, true},
};

// Milliseconds.
typedef struct Times {
    double peer, ours;
} Times;

static void check_route(const Course *course, const Grid *grid, const Race *race, Trip trip,
                        const Route *route)
{
    Gait gait = {FEET_WALKING, race->diagonal};
    Cost cost = reference_route_cost(grid, gait, route, trip.from, trip.to);
    Cost *distances = reference_distances(grid, gait, MEASURE_COST, trip.from);
    bool right = cost == distances[grid_cell(grid, trip.to)];
    free(distances);
    if (race->diagonal && trip.published >= 0)
        right = right && fabs(cost_in_tiles(cost) - trip.published) <= 0.011;
    if (!right)
        bench_fail("%s: %s: the route from %d,%d to %d,%d is wrong", race->work, course->name,
                   trip.from.x, trip.from.y, trip.to.x, trip.to.y);
}

static Times race_on(const Course *course, const Race *race)
{
    Grid grid = grid_copy(&course->grid);
    if (race->has_water)
        add_pools(&grid, &(Dice){1});
    Gait gait = {FEET_WALKING, race->diagonal};
    Peer *peer = peer_new(&grid, race->diagonal, race->has_water);
    Router *router = router_new(&grid, race->setup);
    if (race->setup == ROUTER_INDEXED)
        router_prepare(router, gait);

    Route route = {0};
    const Trip *trips = course->trips;
    Times best = {INFINITY, INFINITY};
    for (int pass = 0; pass < PASSES; pass++) {
        double began = bench_cpu_ms();
        for (int i = 0; i < COURSE_QUERIES; i++)
            peer_route(peer, trips[i].from, trips[i].to, &route);
        best.peer = fmin(best.peer, bench_cpu_ms() - began);
    }
    for (int pass = 0; pass < PASSES; pass++) {
        if (race->setup == ROUTER_NO_SETUP) { // as the editor does after each stroke
            router_free(router);
            router = router_new(&grid, race->setup);
        }
        double began = bench_cpu_ms();
        for (int i = 0; i < COURSE_QUERIES; i++)
            router_cheapest(router, gait, trips[i].from, trips[i].to, &route);
        best.ours = fmin(best.ours, bench_cpu_ms() - began);
    }
    for (int i = 0; i < COURSE_QUERIES; i++) {
        router_cheapest(router, gait, trips[i].from, trips[i].to, &route);
        check_route(course, &grid, race, trips[i], &route);
    }
    route_free(&route);
    router_free(router);
    peer_free(peer);
    grid_free(&grid);
    return best;
}

static void run_race(Bench *bench, const GArray *courses, const Race *race, const char *maps)
{
    double logs = 0;
    for (guint i = 0; i < courses->len; i++) {
        const Course *course = &g_array_index(courses, Course, i);
        Times times = race_on(course, race);
        logs += log(times.peer / times.ours);
        bench_detail("%20s %9.1f µs / %8.2f µs = %6.1f", course->name,
                     times.peer * 1e3 / COURSE_QUERIES, times.ours * 1e3 / COURSE_QUERIES,
                     times.peer / times.ours);
    }
    bench_row(bench, maps ? NO_TARGET : AT_LEAST(race->target), exp(logs / courses->len),
              "× libtcod", "%s%s", race->work, maps ? maps : "");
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
    Gait gait = {FEET_SHAMBLING, false};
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
        router_prepare(router, (Gait){FEET_WALKING, diagonal});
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
