// Where an enemy is going, for showing. The world holds only its next steps; this finds the rest.
#include <limits.h>

#include "enemy.h"
#include "level/road.h"
#include "workspace.h"

// The first waypoint ahead, as a count of steps along the road.
static int steps_to_waypoint(const Patrol *patrol, int step)
{
    int steps = 0;
    while ((step = road_next_step(patrol, step)) >= 0) {
        steps++;
        for (int i = 0; i < patrol->waypoint_count; i++)
            if (tile_equal(patrol->waypoints[i], patrol->road.tiles[step]))
                return steps;
    }
    return steps;
}

static bool is_on_road(const Sim *sim, const Enemy *enemy)
{
    return enemy_mode(enemy)->guide == GUIDE_ROAD &&
           tile_equal(sim->level->patrols[enemy->patrol].road.tiles[enemy->road_step],
                      enemy->mover.to);
}

static void list_road(const Sim *sim, const Enemy *enemy, int max_steps, Route *route)
{
    const Patrol *patrol = &sim->level->patrols[enemy->patrol];
    int steps = steps_to_waypoint(patrol, enemy->road_step);
    route->count = 0;
    for (int i = 0; i <= steps && i <= max_steps; i++)
        route_append(route, patrol->road.tiles[(enemy->road_step + i) % patrol->road.count]);
}

static void list_plan(const Enemy *enemy, Route *route)
{
    route->count = 0;
    route_append(route, enemy->mover.to);
    for (Plan plan = enemy->plan; plan.step_count > 0; plan_pop(&plan))
        route_append(route, tile_step(route->tiles[route->count - 1], plan_peek(&plan)));
}

bool enemy_follow_rule(const Sim *sim, const Enemy *enemy, int max_steps, Route *route)
{
    Enemy ahead = *enemy;
    ahead.mover = mover_at(enemy->mover.to, enemy->mover.facing);
    route->count = 0;
    route_append(route, ahead.mover.to);
    for (; route->count <= max_steps; ahead.road_step++) {
        Direction direction = enemy_kind(enemy->kind)->next_step(sim, &ahead);
        if (direction == DIR_NONE)
            return true;
        if (route->count > 1 && enemy_mode(enemy)->about_turn_ticks > 0 &&
            direction == direction_opposite(ahead.mover.facing))
            break;
        ahead.mover = mover_at(tile_step(ahead.mover.to, direction), direction);
        route_append(route, ahead.mover.to);
    }
    return false;
}

void enemy_next_steps(const Sim *sim, const Enemy *enemy, Route *route)
{
    if (is_on_road(sim, enemy))
        list_road(sim, enemy, PLAN_MAX_STEPS, route);
    else if (enemy_mode(enemy)->guide == GUIDE_RULE)
        enemy_follow_rule(sim, enemy, PLAN_MAX_STEPS, route);
    else
        list_plan(enemy, route);
}

void enemy_route(const Sim *sim, const Enemy *enemy, Route *route)
{
    if (is_on_road(sim, enemy)) {
        list_road(sim, enemy, INT_MAX, route);
        return;
    }
    if (enemy_mode(enemy)->guide == GUIDE_RULE) {
        enemy_follow_rule(sim, enemy, INT_MAX, route);
        return;
    }
    list_plan(enemy, route);
    if (enemy_mode(enemy)->guide != GUIDE_PLAN || enemy->plan.step_count == 0 ||
        route_ends_at(route, enemy->plan.to))
        return;

    Route *whole = &sim->workspace->route;
    enemy_search(sim, enemy, INT_MAX, whole);
    int joint = 0;
    while (joint < whole->count && !route_ends_at(route, whole->tiles[joint]))
        joint++;
    for (int i = joint + 1; i < whole->count; i++)
        route_append(route, whole->tiles[i]);
}

Tile enemy_target(const Sim *sim, const Enemy *enemy)
{
    if (enemy_mode(enemy)->guide == GUIDE_RULE) {
        Route *route = &sim->workspace->route;
        enemy_follow_rule(sim, enemy, INT_MAX, route);
        return route->count > 1 ? route->tiles[route->count - 1] : NO_TILE;
    }
    if (!is_on_road(sim, enemy))
        return enemy->plan.step_count > 0 ? enemy->plan.to : NO_TILE;
    const Patrol *patrol = &sim->level->patrols[enemy->patrol];
    int steps = steps_to_waypoint(patrol, enemy->road_step);
    return steps > 0 ? patrol->road.tiles[(enemy->road_step + steps) % patrol->road.count]
                     : NO_TILE;
}
