#include "tiptoe/sim/lone_walk.h"

#include <limits.h>

#include "tiptoe/sim/sim.h"

Cost lone_walk(const Level *level, Algorithm algorithm, Tile from, Tile to, Route *route)
{
    Level alone = *level; // it shares the level's memory
    alone.spawn_count = alone.patrol_count = alone.most_enemies = 0;
    alone.gem_count = INT_MAX; // so that no exit opens
    alone.start = from;
    alone.hero = algorithm;
    Sim sim = sim_new(&alone, workspace_new(&alone, ROUTER_INDEXED));

    // A click on a wall would be refused, but this walk is to go as near as it can.
    Hero *hero = &sim.world->hero;
    hero->stops[hero->stop_count++] = to;

    route->count = 0;
    route_append(route, from);
    Cost cost = 0;
    Gait gait = {MOBILITY_WITH_KEY, level->diagonal};
    int most_steps = 4 * grid_cell_count(&level->grid); // levers could send him to and fro for ever
    while (!hero_stands_still(hero) && route->count < most_steps) {
        sim_step(&sim, NULL);
        if (route_ends_at(route, hero->mover.to))
            continue;
        cost += step_rule(sim_grid(&sim), gait, hero->mover.from, hero->mover.facing).cost;
        route_append(route, hero->mover.to);
    }
    workspace_free(sim.workspace);
    sim_free(&sim);
    return cost;
}
