// The hero: his orders, his walk, and what he picks up.
#include <string.h>

#include "tiptoe/nav/greedy.h"
#include "workspace.h"

// Gates that keep moving could lead him to and fro for ever, so he gives up a target in the end.
enum { MOST_SETBACKS = 64, SETBACKS_IN_TURNING_BACK = 20 };

Gait hero_gait(const Sim *sim)
{
    return (Gait){sim->world->hero.keys > 0 ? MOBILITY_WITH_KEY : MOBILITY_WALKING,
                  sim->level->diagonal};
}

bool hero_can_stand(const Sim *sim, Tile tile)
{
    return can_stand(sim_grid(sim), hero_gait(sim).mobility, tile);
}

bool hero_add_stop(Sim *sim, Tile tile, int position)
{
    Hero *hero = &sim->world->hero;
    if (position == HERO_MAX_STOPS || !hero_can_stand(sim, tile))
        return false;
    hero->stops[position] = tile;
    hero->stop_count = position + 1;
    if (position == 0) {
        hero->route_from = NO_TILE;
        hero->setbacks = 0;
    }
    sim_emit(sim, EVENT_TARGET, tile, NULL);
    return true;
}

bool hero_set_algorithm(Hero *hero, Algorithm algorithm)
{
    if (hero->algorithm == algorithm)
        return false;
    hero->algorithm = algorithm;
    hero->route_from = NO_TILE;
    return true;
}

void hero_notice_gate(Hero *hero)
{
    hero->setbacks += hero->stop_count > 0 && !tile_is_none(hero->route_from);
    hero->route_from = NO_TILE;
}

void hero_plan_from_here(Hero *hero, Mobility mobility)
{
    hero->route_from = hero->mover.to;
    hero->route_mobility = mobility;
    hero->route_step = 0;
}

// His A* route to the target. He keeps to it, so he walks just what the hover showed.
static const Route *planned_route(const Sim *sim, Hero *hero)
{
    if (tile_is_none(hero->route_from))
        hero_plan_from_here(hero, hero_gait(sim).mobility);
    return workspace_walk(sim, hero->route_mobility, hero->route_from, hero->stops[0]);
}

// His next step toward the target, from a centre, or DIR_NONE.
static Direction heading(Sim *sim)
{
    Hero *hero = &sim->world->hero;
    Tile here = hero->mover.to;
    if (hero->setbacks >= MOST_SETBACKS)
        return DIR_NONE;
    if (hero->algorithm == ALGORITHM_GREEDY)
        return greedy_step(sim_grid(sim), hero_gait(sim).mobility, here, hero->stops[0]);

    const Route *route = planned_route(sim, hero);
    if (hero->route_step + 1 >= route->count)
        return DIR_NONE;
    // He may have spent the key that the route counted on.
    Direction direction = direction_between(here, route->tiles[hero->route_step + 1]);
    Step step = step_rule(sim_grid(sim), hero_gait(sim), here, direction);
    return step.refusal == REFUSAL_NONE ? direction : DIR_NONE;
}

void hero_route(const Sim *sim, Route *route)
{
    Hero hero = sim->world->hero;
    route->count = 0;
    if (hero.stop_count == 0) {
        route_append(route, hero.mover.to);
    } else if (hero.algorithm == ALGORITHM_GREEDY) {
        greedy_walk(sim_grid(sim), hero_gait(sim).mobility, hero.mover.to, hero.stops[0], route);
    } else {
        const Route *planned = planned_route(sim, &hero);
        for (int i = hero.route_step; i < planned->count; i++)
            route_append(route, planned->tiles[i]);
    }
}

void hero_drop_spent_stops(Sim *sim)
{
    Hero *hero = &sim->world->hero;
    while (!mover_is_stepping(&hero->mover) && hero->stop_count > 0 && heading(sim) == DIR_NONE) {
        if (!tile_equal(hero->mover.to, hero->stops[0]))
            sim_emit(sim, EVENT_STUCK, hero->mover.to, NULL);
        hero->stop_count--;
        hero->setbacks = 0;
        memmove(hero->stops, hero->stops + 1, (size_t)hero->stop_count * sizeof(Tile));
        hero->route_from = NO_TILE;
    }
}

static void begin_step(Sim *sim, Direction direction)
{
    Hero *hero = &sim->world->hero;
    Step step = step_rule(sim_grid(sim), hero_gait(sim), hero->mover.from, direction);
    if (hero->setbacks > 0 && direction == direction_opposite(hero->mover.facing))
        hero->setbacks += SETBACKS_IN_TURNING_BACK;
    mover_begin_step(&hero->mover, direction, step_duration(HERO_PACE, step.cost));
    hero->route_step++;
    int fixture;
    const FixtureKind *kind = fixture_kind_at(sim->level, hero->mover.to, &fixture);
    if (kind->enter)
        kind->enter(sim, fixture);
}

static void pick_up(Sim *sim, Tile tile)
{
    Hero *hero = &sim->world->hero;
    int item = level_item_at(sim->level, tile);
    if (item < 0 || world_item_is_taken(sim->world, item))
        return;
    switch (sim->level->items[item].kind) {
    case ITEM_GEM:
        hero->gems++;
        sim_emit(sim, EVENT_GEM, tile, NULL);
        break;
    case ITEM_KEY:
        if (hero->keys++ == 0)
            hero->route_from = NO_TILE; // a lock may now be the better way
        sim_emit(sim, EVENT_KEY, tile, NULL);
        break;
    case ITEM_COMPASS:
        hero_set_algorithm(hero, ALGORITHM_ASTAR);
        sim_emit(sim, EVENT_COMPASS, tile, NULL);
        break;
    case ITEM_TREASURE:
        hero->treasures++;
        sim_emit(sim, EVENT_TREASURE, tile, NULL);
        break;
    default:
        return;
    }
    world_take_item(sim->world, item);
}

// The footprint that he stands on stays fresh.
static void leave_scent(Sim *sim, bool has_arrived)
{
    World *world = sim->world;
    if (world->footprint_capacity == 0 || mover_is_stepping(&world->hero.mover))
        return;
    Tile tile = world->hero.mover.to;
    world->footprint_count += has_arrived || world->footprint_count == 0;
    world_footprints(world)[(world->footprint_count - 1) % MAX_FOOTPRINTS] =
        (Footprint){grid_at(sim_grid(sim), tile) == TERRAIN_SHALLOW ? NO_TILE : tile, world->tick};
}

static void arrive(Sim *sim, Tile tile)
{
    sim_emit(sim, EVENT_FOOTSTEP, tile, NULL);
    leave_scent(sim, true);
    pick_up(sim, tile);
    int fixture;
    const FixtureKind *kind = fixture_kind_at(sim->level, tile, &fixture);
    if (kind->reach)
        kind->reach(sim, fixture);
    hero_drop_spent_stops(sim);
}

void hero_move(Sim *sim)
{
    Hero *hero = &sim->world->hero;
    leave_scent(sim, false);
    hero_drop_spent_stops(sim);
    if (!mover_is_stepping(&hero->mover) && hero->stop_count > 0)
        begin_step(sim, heading(sim));
    if (mover_advance(&hero->mover))
        arrive(sim, hero->mover.to);
}
