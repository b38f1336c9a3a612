// The repath timer. A chaser plans only when it fires, and follows its old path in between, which
// is how it can be outmanoeuvred.
#include "enemy.h"
#include "workspace.h"

void enemies_repath(Sim *sim)
{
    for (int i = 0; i < sim->world->enemy_count; i++) {
        Enemy *enemy = &sim->world->enemies[i];
        if (--enemy->repath_in > 0)
            continue;
        // The timer runs even when there is nothing to plan, so that timers stay staggered.
        const EnemyMode *mode = enemy_mode(enemy);
        enemy->repath_in = mode->mood == MOOD_ALERT ? REPATH_TICKS_ALERT : REPATH_TICKS;
        if (mode->guide == GUIDE_PLAN) {
            enemy_plan(sim, enemy);
            enemy->repaths++;
        }
    }
}

void enemy_plan(Sim *sim, Enemy *enemy)
{
    // Out of reach, A* comes as near as it can, and BFS finds nothing and waits.
    if (enemy_kind(enemy->kind)->algorithm == ALGORITHM_ASTAR)
        enemy->goal = router_nearest(sim_router(sim), enemy_kind_gait(enemy->kind, sim->level),
                                     enemy->mover.to, enemy->goal);
    enemy->plan = (Plan){.from = enemy->mover.to, .to = enemy->goal};

    Route *route = &sim->workspace->route;
    enemy_search(sim, enemy, PLAN_MAX_STEPS, route);
    // BFS leads right to the hero, who may be in a doorway that the chaser cannot enter.
    if (route->count > 1 && !can_stand(sim_grid(sim), enemy_kind(enemy->kind)->mobility,
                                       route->tiles[route->count - 1]))
        route->count--;
    for (int i = 1; i < route->count && i <= PLAN_MAX_STEPS; i++)
        plan_push(&enemy->plan, direction_between(route->tiles[i - 1], route->tiles[i]));
}

void enemy_search(const Sim *sim, const Enemy *enemy, int max_steps, Route *route)
{
    Gait gait = enemy_kind_gait(enemy->kind, sim->level);
    const Plan *plan = &enemy->plan;
    if (enemy_kind(enemy->kind)->algorithm == ALGORITHM_BFS)
        router_fewest_steps(sim_router(sim), gait, plan->from, plan->to, max_steps, route);
    else
        router_cheapest(sim_router(sim), gait, plan->from, plan->to, route);
}
