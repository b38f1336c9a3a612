// The repath timer. A chaser plans only when it fires, and follows its old path in between, which
// is how it can be outmanoeuvred.
#include "enemy.h"
#include "level/road.h"
#include "workspace.h"

// While it searches, an enemy's obstacle is a wall. Each call is followed by end_search.
static Router *begin_search(const Sim *sim, const Enemy *enemy)
{
    Router *router = sim_router(sim);
    if (!tile_is_none(enemy->obstacle) && !tile_equal(enemy->obstacle, enemy->mover.to))
        router_set_terrain(router, enemy->obstacle, TERRAIN_WALL);
    return router;
}

static void end_search(const Sim *sim, const Enemy *enemy, Router *router)
{
    if (!tile_is_none(enemy->obstacle))
        router_set_terrain(router, enemy->obstacle, grid_at(sim_grid(sim), enemy->obstacle));
}

static bool obstacle_remains(const World *world, const Enemy *enemy)
{
    for (const Enemy *other = world->enemies; other < world->enemies + world->enemy_count; other++)
        if (other != enemy && enemy_kind(other->kind)->chases &&
            tile_equal(other->mover.to, enemy->obstacle))
            return true;
    return false;
}

static void keep_first_steps(Sim *sim, Enemy *enemy, Tile to)
{
    enemy->plan = (Plan){.from = enemy->mover.to, .to = to};
    Route *route = &sim->workspace->route;
    enemy_search(sim, enemy, PLAN_MAX_STEPS, route);
    // BFS leads right to the hero, who may be in a doorway that the chaser cannot enter.
    if (route->count > 1 && !can_stand(sim_grid(sim), enemy_kind(enemy->kind)->mobility,
                                       route->tiles[route->count - 1]))
        route->count--;
    for (int i = 1; i < route->count && i <= PLAN_MAX_STEPS; i++)
        plan_push(&enemy->plan, direction_between(route->tiles[i - 1], route->tiles[i]));
}

// A slower timer than the default can outlast the steps that a plan holds.
static void extend_long_plans(Sim *sim)
{
    for (int i = 0; i < sim->world->enemy_count; i++) {
        Enemy *enemy = &sim->world->enemies[i];
        if (enemy_mode(enemy)->guide == GUIDE_PLAN && enemy->plan.step_count == 1 &&
            enemy->mover.elapsed == 1)
            keep_first_steps(sim, enemy, enemy->plan.to);
    }
}

void enemies_repath(Sim *sim)
{
    const Level *level = sim->level;
    if (level->repath_calm > REPATH_TICKS || level->repath_alert > REPATH_TICKS)
        extend_long_plans(sim);
    for (int i = 0; i < sim->world->enemy_count; i++) {
        Enemy *enemy = &sim->world->enemies[i];
        if (--enemy->repath_in > 0)
            continue;
        // The timer runs even when there is nothing to plan, so that timers stay staggered.
        enemy->repath_in = enemy_repath_period(level, enemy);
        if (!tile_is_none(enemy->obstacle) && !obstacle_remains(sim->world, enemy))
            enemy->obstacle = NO_TILE;
        if (enemy_mode(enemy)->guide == GUIDE_PLAN) {
            enemy_plan(sim, enemy);
            enemy->repaths++;
        }
    }
}

void enemy_plan(Sim *sim, Enemy *enemy)
{
    // Out of reach, A* comes as near as it can, and BFS finds nothing and waits.
    Router *router = begin_search(sim, enemy);
    Tile to;
    if (enemy_kind(enemy->kind)->algorithm == ALGORITHM_BFS)
        to = far_goal_or_own(sim, enemy, router);
    else
        to = enemy->goal = router_nearest(router, enemy_kind_gait(enemy->kind, sim->level),
                                          enemy->mover.to, enemy->goal);
    end_search(sim, enemy, router);
    keep_first_steps(sim, enemy, to);
}

void enemy_search(const Sim *sim, const Enemy *enemy, int max_steps, Route *route)
{
    Gait gait = enemy_kind_gait(enemy->kind, sim->level);
    const Plan *plan = &enemy->plan;
    Router *router = begin_search(sim, enemy);
    if (enemy_kind(enemy->kind)->algorithm == ALGORITHM_BFS)
        router_fewest_steps(router, gait, plan->from, plan->to, max_steps, route);
    else
        router_cheapest(router, gait, plan->from, plan->to, route);
    end_search(sim, enemy, router);
}

bool enemy_can_reach(const Sim *sim, const Enemy *enemy, Tile tile)
{
    Router *router = begin_search(sim, enemy);
    bool can =
        router_connected(router, enemy_kind_gait(enemy->kind, sim->level), enemy->mover.to, tile);
    end_search(sim, enemy, router);
    return can;
}

int enemy_reachable_road_step(const Sim *sim, const Enemy *enemy, int step)
{
    const Patrol *patrol = &sim->level->patrols[enemy->patrol];
    Gait gait = enemy_kind_gait(enemy->kind, sim->level);
    Router *router = begin_search(sim, enemy);
    for (int tried = 0;
         step >= 0 && !router_connected(router, gait, enemy->mover.to, patrol->road.tiles[step]);)
        step = ++tried < patrol->road.count ? road_next_step(patrol, step) : -1;
    end_search(sim, enemy, router);
    return step >= 0 ? step : enemy->road_step;
}
