#include "road.h"

#include <stdlib.h>

#include "parts.h"
#include "tiptoe/nav/router.h"
#include "tiptoe/sim/enemy_kind.h"

Router *level_router_new(const Level *level, const Grid *grid, RouterSetup setup)
{
    if (level->rules > RULES_1)
        return router_new(grid, setup);

    // Recordings made under the first rules must still end as they did.
    Router *router = router_new(grid, setup == ROUTER_INDEXED ? setup : ROUTER_NO_SETUP);
    router_break_ties_as_astar(router);
    return router;
}

// Appends the straight line from the road's end to `to`, if there is one and it can be walked.
static bool go_straight(const Grid *grid, Gait gait, Route *road, Tile to)
{
    int count = road->count;
    Tile tile = road->tiles[count - 1];
    Direction direction = direction_between(tile, to);
    if (direction_is_diagonal(direction) && abs(to.x - tile.x) != abs(to.y - tile.y))
        return false;
    while (!tile_equal(tile, to)) {
        if (step_rule(grid, gait, tile, direction).refusal != REFUSAL_NONE) {
            road->count = count;
            return false;
        }
        tile = tile_step(tile, direction);
        route_append(road, tile);
    }
    return true;
}

static bool go_round(Router *router, Gait gait, Route *road, Tile to)
{
    Route leg = {0};
    bool found = router_cheapest(router, gait, road->tiles[road->count - 1], to, &leg);
    for (int i = 1; i < leg.count; i++)
        route_append(road, leg.tiles[i]);
    route_free(&leg);
    return found;
}

static bool check_patrol(const Grid *grid, const Patrol *patrol, LevelProblem *problem)
{
    const EnemyKind *kind = enemy_kind(patrol->kind);
    if (patrol->waypoint_count == 0)
        return level_refuse(problem, "this %s has no waypoint; give it one", kind->name);
    if (patrol->every > 0 && kind->chases)
        return level_refuse(problem, "\"every\" cannot send out a %s; remove it", kind->name);
    if (patrol->every > 0 && patrol->repeat != REPEAT_ONCE)
        return level_refuse(problem, "with \"%s\" none would ever leave; remove it or \"every\"",
                            repeat_name(patrol->repeat));

    for (int i = 0; i < patrol->waypoint_count; i++) {
        Tile tile = patrol->waypoints[i];
        if (can_stand(grid, kind->mobility, tile) && grid_at(grid, tile) != TERRAIN_OPEN_GATE)
            continue;
        problem->waypoint = i;
        problem->tile = tile;
        if (!grid_contains(grid, tile))
            return level_refuse(problem, "waypoint %d,%d is off the map; use 0,0 to %d,%d", tile.x,
                                tile.y, grid->width - 1, grid->height - 1);
        return level_refuse(problem,
                            "waypoint %d,%d is on a tile of %s; move it to where a %s can stand",
                            tile.x, tile.y, terrain_name(grid_at(grid, tile)), kind->name);
    }
    return true;
}

static int leg_count(const Patrol *patrol)
{
    return patrol->waypoint_count - (patrol->repeat == REPEAT_LOOP ? 0 : 1);
}

// The steps that its road would have over bare floor.
static int64_t fewest_steps(const Level *level, const Patrol *patrol)
{
    int64_t steps = 0;
    for (int leg = 0; leg < leg_count(patrol); leg++) {
        Tile from = patrol->waypoints[leg],
             to = patrol->waypoints[(leg + 1) % patrol->waypoint_count];
        int across = abs(to.x - from.x), down = abs(to.y - from.y);
        steps += !enemy_kind_gait(patrol->kind, level).diagonal ? across + down
                 : across > down                                ? across
                                                                : down;
    }
    return patrol->repeat == REPEAT_BOUNCE ? 2 * steps : steps;
}

static bool lay_road(const Level *level, Router *router, Patrol *patrol, int64_t room,
                     LevelProblem *problem)
{
    Gait gait = enemy_kind_gait(patrol->kind, level);
    Route *road = &patrol->road;
    road->count = 0;
    route_append(road, patrol->waypoints[0]);

    for (int leg = 1; leg <= leg_count(patrol) && road->count <= room; leg++) {
        int waypoint = leg % patrol->waypoint_count;
        Tile to = patrol->waypoints[waypoint];
        if (go_straight(router_grid(router), gait, road, to) || go_round(router, gait, road, to))
            continue;
        problem->waypoint = waypoint;
        problem->tile = to;
        return level_refuse(problem, "the %s has no way to waypoint %d,%d; open one, or move it",
                            enemy_kind(patrol->kind)->name, to.x, to.y);
    }
    if (patrol->repeat == REPEAT_BOUNCE)
        for (int i = road->count - 2; i >= 0; i--)
            route_append(road, road->tiles[i]);
    if (patrol->repeat != REPEAT_ONCE && road->count > 1)
        road->count--; // the round ends where it began

    return road->count < room ||
           level_refuse(problem, "the roads together pass the limit of %d tiles; shorten them",
                        LEVEL_MAX_ROAD_TILES);
}

bool roads_lay(Level *level, LevelProblem *problem)
{
    if (level->patrol_count == 0)
        return true;
    // Room is set aside for the roads still to come, so that too many are refused early.
    int64_t room = LEVEL_MAX_ROAD_TILES + 1;
    for (problem->patrol = 0; problem->patrol < level->patrol_count; problem->patrol++) {
        if (!check_patrol(&level->grid, &level->patrols[problem->patrol], problem))
            return false;
        room -= fewest_steps(level, &level->patrols[problem->patrol]);
    }
    Grid grid = level_grid_with_gates_open(level);
    Router *router = level_router_new(level, &grid, ROUTER_NO_SETUP);
    bool laid = true;
    for (int i = 0; laid && i < level->patrol_count; i++) {
        Patrol *patrol = &level->patrols[i];
        room += fewest_steps(level, patrol);
        laid = lay_road(level, router, patrol, room, problem);
        room -= patrol->road.count;
        problem->patrol = laid ? -1 : i;
    }
    router_free(router);
    grid_free(&grid);
    return laid;
}

int road_next_visit(const Patrol *patrol, int step)
{
    int next = road_next_step(patrol, step);
    while (next >= 0 && !tile_equal(patrol->road.tiles[next], patrol->road.tiles[step]))
        next = road_next_step(patrol, next);
    return next >= 0 ? next : step;
}

Direction road_first_facing(const Patrol *patrol)
{
    const Tile *tiles = patrol->road.tiles;
    int next = road_next_step(patrol, patrol->first_step);
    if (next >= 0)
        return direction_between(tiles[patrol->first_step], tiles[next]);
    return patrol->facing == DIR_NONE ? DIR_DOWN : patrol->facing;
}

int64_t road_most_enemies(const Level *level, const Patrol *patrol)
{
    if (patrol->every <= 0 || patrol->road.count == 0)
        return 1;
    Gait gait = enemy_kind_gait(patrol->kind, level);
    const Tile *tiles = patrol->road.tiles;
    int64_t ticks = 1;
    for (int i = 1; i < patrol->road.count; i++) {
        Step step =
            step_rule(&level->grid, gait, tiles[i - 1], direction_between(tiles[i - 1], tiles[i]));
        // A gate that is closed now will be open when they pass.
        Cost cost = step.refusal == REFUSAL_NONE ? step.cost : COST_DIAGONAL;
        ticks += step_duration(enemy_kind(patrol->kind)->modes[0].pace, cost);
    }
    return ticks / patrol->every + 1;
}
