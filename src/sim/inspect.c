#include "tiptoe/sim/inspect.h"

#include <math.h>

static const char GREEDY_WALK[] = "greedy walk";

static const char *hero_reason(const World *world)
{
    if (world->state != WORLD_PLAYING)
        return world->state == WORLD_WON ? "He has got away." : "He has been caught.";
    if (world->hero.stop_count == 0)
        return "He has nowhere to go until you click on a tile in play.";
    if (world->hero.algorithm == ALGORITHM_GREEDY)
        return "He takes any step that brings him closer to your click, and stops when none does.";
    return "He follows a cheapest route to the tile that you clicked.";
}

static Inspection inspect_hero(const Sim *sim)
{
    const Hero *hero = &sim->world->hero;
    Inspection seen = {
        .subject = SUBJECT_HERO,
        .kind = "hero",
        .mode = hero_stands_still(hero) ? "stand" : "walk",
        .reason = hero_reason(sim->world),
        .method = hero->algorithm == ALGORITHM_GREEDY ? GREEDY_WALK : "A*",
        .mover = hero->mover,
        .target = hero->stop_count > 0 ? hero->stops[0] : NO_TILE,
        .last_known = NO_TILE,
        .search = {hero->algorithm, hero_gait(sim), NO_TILE, NO_TILE},
        .trial = {.start = NO_TILE, .goal = NO_TILE},
    };
    if (hero->stop_count > 0) {
        bool planned = !tile_is_none(hero->route_from);
        seen.search.start = planned ? hero->route_from : hero->mover.to;
        seen.search.goal = seen.target;
        if (planned)
            seen.search.gait.mobility = hero->route_mobility;
    }
    return seen;
}

static SearchQuery search_of(const Sim *sim, const Enemy *enemy, Tile from, Tile to)
{
    Algorithm algorithm = enemy_kind(enemy->kind)->algorithm;
    Gait gait = enemy_kind_gait(enemy->kind, sim->level);
    // BFS spreads from the quarry, so that a whole horde can share it.
    if (algorithm == ALGORITHM_BFS)
        return (SearchQuery){.algorithm = algorithm, gait, to, from};
    return (SearchQuery){.algorithm = algorithm, gait, from, to};
}

static bool has_no_route(const Sim *sim, const Enemy *enemy, SearchQuery search)
{
    return !tile_is_none(search.start) && enemy->plan.step_count == 0 &&
           !router_connected(sim_router(sim), search.gait, search.start, search.goal) &&
           tile_distance_squared(enemy->mover.to, enemy->plan.to) > 1;
}

static const char *method_of(const Enemy *enemy)
{
    const EnemyKind *kind = enemy_kind(enemy->kind);
    switch (enemy_mode(enemy)->guide) {
    case GUIDE_PLAN:
        return algorithm_title(kind->algorithm);
    case GUIDE_ROAD:
        return "waypoints";
    case GUIDE_MARKS:
        return "marked tiles";
    case GUIDE_RULE:
        if (!kind->follows_scent)
            return GREEDY_WALK;
        return enemy_mode(enemy)->mood == MOOD_CALM ? "to and fro" : "footprints";
    default:
        return "none";
    }
}

static bool ever_plans(const EnemyKind *kind)
{
    for (int mode = 0; mode < kind->mode_count; mode++)
        if (kind->modes[mode].guide == GUIDE_PLAN)
            return true;
    return false;
}

// Why it stands although its mode would have it walk, or NULL.
static const char *hindrance(const Sim *sim, const Enemy *enemy, const Inspection *seen)
{
    Guide guide = enemy_mode(enemy)->guide;
    if (guide == GUIDE_PLAN && tile_is_none(seen->search.start))
        return "It has no plan yet, and waits for its repath timer.";
    if (guide == GUIDE_PLAN && has_no_route(sim, enemy, seen->search))
        return "Its latest search found no way there, so it waits for the next.";
    if (mover_is_stepping(&enemy->mover))
        return NULL;
    Route ahead = {0};
    enemy_next_steps(sim, enemy, &ahead);
    Tile next = ahead.count > 1 ? ahead.tiles[1] : NO_TILE;
    route_free(&ahead);
    if (seen->method == GREEDY_WALK && tile_is_none(next))
        return "No open step brings him closer to the hero, and he never steps away, so he stands.";
    if (grid_at(sim_grid(sim), next) != TERRAIN_GATE)
        return NULL;
    return guide == GUIDE_PLAN
               ? "A gate has closed across its route, so it stands until it plans again."
               : "A closed gate bars its way, so it waits.";
}

Inspection inspect(const Sim *sim, int subject)
{
    const Enemy *enemy = world_enemy_by_id(sim->world, subject);
    if (!enemy)
        return inspect_hero(sim);
    const EnemyMode *mode = enemy_mode(enemy);
    Inspection seen = {
        .subject = subject,
        .kind = enemy_kind(enemy->kind)->name,
        .mode = mode->name,
        .reason = mode->reason,
        .method = method_of(enemy),
        .has_timer = ever_plans(enemy_kind(enemy->kind)),
        .mover = enemy->mover,
        .target = enemy_target(sim, enemy),
        .last_known = enemy->last_known,
        .repaths = enemy->repaths,
        .search = search_of(sim, enemy, enemy->plan.from, enemy->plan.to),
        .trial = search_of(sim, enemy, mover_tile(&enemy->mover), hero_tile(sim)),
    };
    if (mode->guide == GUIDE_PLAN) {
        seen.repath_in = enemy->repath_in;
        seen.repath_every = enemy_repath_period(sim->level, enemy);
    }
    if (seen.method == GREEDY_WALK) // which it works out afresh at each centre
        seen.search = search_of(sim, enemy, enemy->mover.to, seen.trial.goal);
    const char *hindered = hindrance(sim, enemy, &seen);
    seen.reason = hindered ? hindered : seen.reason;
    return seen;
}

int inspect_planner_count(const Sim *sim)
{
    int count = 0;
    for (int i = 0; i < sim->world->enemy_count; i++)
        count += enemy_mode(&sim->world->enemies[i])->guide == GUIDE_PLAN;
    return count;
}

void inspect_route(const Sim *sim, int subject, Route *route)
{
    const Enemy *enemy = world_enemy_by_id(sim->world, subject);
    if (enemy)
        enemy_route(sim, enemy, route);
    else
        hero_route(sim, route);
}

static double distance_to(const Mover *mover, Position place)
{
    Position at = mover_position(mover, 0);
    return hypot(at.x - place.x, at.y - place.y);
}

static const Enemy *nearest_enemy(const World *world, Position place, double range)
{
    const Enemy *nearest = NULL;
    for (int i = 0; i < world->enemy_count; i++) {
        double distance = distance_to(&world->enemies[i].mover, place);
        if (distance < range) {
            range = distance;
            nearest = &world->enemies[i];
        }
    }
    return nearest;
}

bool inspect_pick(const Sim *sim, Position place, double range, int *subject)
{
    double to_hero = distance_to(&sim->world->hero.mover, place);
    const Enemy *enemy = nearest_enemy(sim->world, place, fmin(range, to_hero));
    if (!enemy && to_hero > range)
        return false;
    *subject = enemy ? enemy->id : SUBJECT_HERO;
    return true;
}

int inspect_first_subject(const Sim *sim)
{
    const World *world = sim->world;
    if (world->caught_by >= 0)
        return world->caught_by;
    const Enemy *enemy = nearest_enemy(world, mover_position(&world->hero.mover, 0), INFINITY);
    return enemy ? enemy->id : SUBJECT_HERO;
}

int inspect_next_subject(const Sim *sim, int subject, int step)
{
    // The hero's place is after the last enemy's.
    const World *world = sim->world;
    const Enemy *enemy = world_enemy_by_id(world, subject);
    int places = world->enemy_count + 1;
    int place = enemy ? (int)(enemy - world->enemies) : world->enemy_count;
    place = (place + step + places) % places;
    return place < world->enemy_count ? world->enemies[place].id : SUBJECT_HERO;
}
