// The hero's walk to the tile under the pointer, and a zombie's to him, on large generated maps.
// Each row is the worst of the families.
#include "bench.h"
#include "nav/sample_maps.h"
#include "tiptoe/nav/router.h"

#include <math.h>

enum { HOVERS = 200, LOCKS = 5, PLANS = 5, ON_SCREEN = 40 };

typedef enum Case { CASE_ON_SCREEN, CASE_ANYWHERE, CASE_OUT_OF_REACH, CASE_COUNT } Case;

static const Gait gait = {MOBILITY_WALKING, false}, shambling = {MOBILITY_SHAMBLING, false};

static Tile hovered_tile(Router *router, Case which, Tile hero, Dice *dice)
{
    const Grid *grid = router_grid(router);
    for (;;) {
        Tile tile = any_tile(grid, dice);
        if (which == CASE_ON_SCREEN)
            tile = (Tile){hero.x + tile.x % (2 * ON_SCREEN) - ON_SCREEN,
                          hero.y + tile.y % ON_SCREEN - ON_SCREEN / 2};
        if (grid_contains(grid, tile) &&
            router_connected(router, gait, hero, tile) == (which != CASE_OUT_OF_REACH))
            return tile;
    }
}

typedef void Question(Router *router, Tile hero, Tile other, Route *route);

static void walk_there(Router *router, Tile hero, Tile tile, Route *route)
{
    router_walk(router, ALGORITHM_ASTAR, gait, hero, tile, route);
}

static void chase_hero(Router *router, Tile hero, Tile zombie, Route *route)
{
    router_fewest_steps(router, shambling, zombie, hero, ON_SCREEN, route);
}

// The hero is somewhere new each time, so no field is shared.
static double mean_ms(Router *router, Question *ask, Case which, int count, Dice dice)
{
    Route route = {0};
    double total = 0;
    for (int i = 0; i < count; i++) {
        Tile hero = any_floor_tile(router_grid(router), &dice);
        Tile other = hovered_tile(router, which, hero, &dice);
        double began = bench_cpu_ms();
        ask(router, hero, other, &route);
        total += bench_cpu_ms() - began;
    }
    route_free(&route);
    return total / count;
}

// The longest wait from the opening of a lock to a route on screen.
static double slowest_lock_ms(const Grid *terrain)
{
    Dice dice = {16};
    Grid grid = grid_copy(terrain);
    Tile locks[LOCKS];
    for (int i = 0; i < LOCKS; i++) {
        locks[i] = any_floor_tile(&grid, &dice);
        grid_set(&grid, locks[i], TERRAIN_LOCK);
    }
    Router *router = router_new(&grid, ROUTER_INDEXED);
    router_prepare(router, gait);
    Route route = {0};
    double slowest = 0;
    for (int i = 0; i < LOCKS; i++) {
        Tile hero = any_floor_tile(router_grid(router), &dice);
        Tile tile = hovered_tile(router, CASE_ON_SCREEN, hero, &dice);
        double began = bench_cpu_ms();
        router_set_terrain(router, locks[i], TERRAIN_DOOR);
        router_walk(router, ALGORITHM_ASTAR, gait, hero, tile, &route);
        slowest = fmax(slowest, bench_cpu_ms() - began);
    }
    route_free(&route);
    router_free(router);
    grid_free(&grid);
    return slowest;
}

// Each brush stroke makes a new level, which gets a new router.
static double edit_ms(const Grid *grid, Case which)
{
    Dice dice = {17};
    Router *router = router_new(grid, ROUTER_NO_SETUP);
    Tile hero = any_floor_tile(grid, &dice), tile = hovered_tile(router, which, hero, &dice);
    router_free(router);
    Route route = {0};
    double began = bench_cpu_ms();
    router = router_new(grid, ROUTER_BRIEF_SETUP);
    router_walk(router, ALGORITHM_ASTAR, gait, hero, tile, &route);
    double taken = bench_cpu_ms() - began;
    route_free(&route);
    router_free(router);
    return taken;
}

static void time_hovers(Bench *bench, int side)
{
    static const char *const names[] = {"on screen", "anywhere", "out of reach"};
    double worst[CASE_COUNT] = {0}, worst_set_up = 0, worst_lock = 0, worst_edit[CASE_COUNT] = {0};
    double worst_plan = 0;
    Dice dice = {15};
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        Grid grid = sample_map(family, side, side, &dice);
        double began = bench_cpu_ms();
        Router *router = router_new(&grid, ROUTER_INDEXED);
        router_prepare(router, gait);
        double set_up = bench_cpu_ms() - began, means[CASE_COUNT];
        worst_set_up = fmax(worst_set_up, set_up);
        for (Case which = 0; which < CASE_COUNT; which++) {
            means[which] = mean_ms(router, walk_there, which, HOVERS, (Dice){14});
            worst[which] = fmax(worst[which], means[which]);
            worst_edit[which] = fmax(worst_edit[which], edit_ms(&grid, which));
        }
        bench_detail("%20s set-up %7.1f ms, hovers %7.3f %7.3f %7.3f ms", family_name(family),
                     set_up, means[0], means[1], means[2]);
        router_prepare(router, shambling);
        worst_plan =
            fmax(worst_plan, mean_ms(router, chase_hero, CASE_ANYWHERE, PLANS, (Dice){18}));
        router_free(router);
        worst_lock = fmax(worst_lock, slowest_lock_ms(&grid));
        grid_free(&grid);
    }
    bench_row(bench, NO_TARGET, worst_set_up, "ms", "%d × %d: set-up", side, side);
    for (Case which = 0; which < CASE_COUNT; which++)
        bench_row(bench, NO_TARGET, worst[which], "ms", "%d × %d: mean route to a tile %s", side,
                  side, names[which]);
    bench_row(bench, NO_TARGET, worst_lock, "ms",
              "%d × %d: first route on screen after a lock opens", side, side);
    for (Case which = 0; which < CASE_COUNT; which++)
        bench_row(bench, which == CASE_ON_SCREEN ? AT_MOST(8) : NO_TARGET, worst_edit[which], "ms",
                  "%d × %d: first route after an edit, to a tile %s", side, side, names[which]);
    bench_row(bench, NO_TARGET, worst_plan, "ms", "%d × %d: mean BFS from a tile anywhere", side,
              side);
}

void bench_hover(Bench *bench)
{
    time_hovers(bench, 512);
    time_hovers(bench, 4096);
}
