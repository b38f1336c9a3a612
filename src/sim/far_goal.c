// On a large map, a BFS out to a distant chaser takes too long to repeat at each of the hero's
// steps. So those far from him head for where he was a few seconds ago. That tile is known a whole
// period beforehand, in which its BFS is spread a little at every tick.
#include "enemy.h"
#include "workspace.h"

static bool chases_by_bfs(int kind)
{
    return enemy_kind(kind)->chases && enemy_kind(kind)->algorithm == ALGORITHM_BFS;
}

void far_goal_begin(const Level *level, World *world)
{
    bool is_needed = false;
    if (level->rules > RULES_1 && grid_is_large(&level->grid))
        for (int i = 0; i < world->enemy_count && !is_needed; i++)
            is_needed = chases_by_bfs(world->enemies[i].kind);
    world->far_goal = world->next_far_goal = is_needed ? mover_tile(&world->hero.mover) : NO_TILE;
}

// Takes the enemies in turn, and stays with each until both BFSs have reached it.
static void spread_ahead(Sim *sim, int budget)
{
    enum { COST_OF_A_LOOK = 32 }; // in tiles expanded
    const World *world = sim->world;
    Router *router = sim_router(sim);
    int *turn = &sim->workspace->far_goal_turn;
    for (int looks = 0; looks < world->enemy_count && budget > 0; looks++, ++*turn) {
        *turn %= world->enemy_count;
        const Enemy *enemy = &world->enemies[*turn];
        if (!chases_by_bfs(enemy->kind))
            continue;
        Gait gait = enemy_kind_gait(enemy->kind, sim->level);
        budget -= router_spread_ahead(router, gait, enemy->mover.to, world->far_goal, budget);
        budget -= router_spread_ahead(router, gait, enemy->mover.to, world->next_far_goal, budget);
        if (budget <= 0)
            return;
        budget -= COST_OF_A_LOOK;
    }
}

void far_goal_update(Sim *sim)
{
    World *world = sim->world;
    if (tile_is_none(world->far_goal))
        return;
    if (world->tick % FAR_GOAL_TICKS == 0) {
        world->far_goal = world->next_far_goal;
        world->next_far_goal = hero_tile(sim);
    }
    spread_ahead(sim, 2 * grid_cell_count(&sim->level->grid) / FAR_GOAL_TICKS);
}

Tile far_goal_or_own(const Sim *sim, const Enemy *enemy, Router *router)
{
    bool is_far = !tile_is_none(sim->world->far_goal) &&
                  router_is_far(router, enemy_kind_gait(enemy->kind, sim->level), enemy->mover.to,
                                enemy->goal, FAR_STEPS);
    return is_far ? sim->world->far_goal : enemy->goal;
}
