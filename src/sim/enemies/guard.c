// A guard patrols with a cone of sight. He knows only where he last saw or heard something: he goes
// there, looks around, and returns.
#include "enemy.h"
#include "level/road.h"

enum { PATROL, ALERT, INVESTIGATE, LOOK_AROUND, RETURN, GO_TO_LAMP, LIGHT_LAMP, MODE_COUNT };
enum { SIGHT = 6, ALARM_RANGE = 7 };
enum { LOOK_LEFT_AT = 70, LOOK_RIGHT_AT = 110, PATIENCE = 150 }; // ticks

static const EnemyMode modes[MODE_COUNT] = {
    [PATROL] = {"patrol", "He has noticed nothing, so he keeps to his waypoints.", GUIDE_ROAD,
                MOOD_CALM, .pace = 24, .sight_range = SIGHT, .about_turn_ticks = 36},
    [ALERT] = {"alert", "He runs by the cheapest route to where he last saw the hero.", GUIDE_PLAN,
               MOOD_ALERT, .pace = 13, .sight_range = SIGHT},
    [INVESTIGATE] = {"search", "He heard something, and takes the cheapest route there.",
                     GUIDE_PLAN, MOOD_SEARCHING, .pace = 20, .sight_range = SIGHT},
    [LOOK_AROUND] = {"search", "He found nobody here, so he looks around before going back.",
                     GUIDE_NONE, MOOD_SEARCHING, .sight_range = SIGHT, .ticks = 150},
    [RETURN] = {"return", "He takes the cheapest route back to where he left his patrol.",
                GUIDE_PLAN, MOOD_CALM, .pace = 24, .sight_range = SIGHT},
    [GO_TO_LAMP] = {"search", "A lamp has gone out, and he takes the cheapest route to it.",
                    GUIDE_PLAN, MOOD_SEARCHING, .pace = 24, .sight_range = SIGHT,
                    .tends_lamp = true},
    [LIGHT_LAMP] = {"search", "He is lighting the lamp.", GUIDE_NONE, MOOD_SEARCHING,
                    .sight_range = SIGHT, .ticks = 150, .tends_lamp = true},
};

// Others may have got there first.
static bool has_arrived(const Enemy *guard)
{
    return enemy_stands_on(guard, guard->goal) ||
           (guard->blocked_ticks > 0 && tile_within(guard->mover.to, guard->goal, 2));
}

static void give_chase(Sim *sim, Enemy *guard)
{
    bool is_news = guard->mode != ALERT;
    enemy_set_mode(sim, guard, ALERT);
    guard->goal = guard->last_known;
    if (guard->plan.step_count == 0)
        enemy_face(guard, guard->goal);
    if (is_news)
        enemies_hear(sim, mover_tile(&guard->mover), ALARM_RANGE, guard->goal);
}

static void look_around(Sim *sim, Enemy *guard)
{
    if (enemy_mode_is_over(guard))
        enemy_set_mode(sim, guard, RETURN);
    if (mover_is_stepping(&guard->mover))
        return;
    Tile ahead = direction_offset(guard->mover.facing);
    if (guard->mode_ticks == LOOK_LEFT_AT)
        guard->mover.facing = direction_between((Tile){0, 0}, (Tile){ahead.y, -ahead.x});
    else if (guard->mode_ticks == LOOK_RIGHT_AT)
        guard->mover.facing = direction_opposite(guard->mover.facing);
}

// A closed gate, or a zombie with nowhere to go, is in his way. He turns back if his road comes
// this way again, and otherwise heads for the next part of it that he can reach.
static void leave_shut_road(const Sim *sim, Enemy *guard, const Patrol *patrol)
{
    int step = guard->road_step;
    guard->road_step = road_next_visit(patrol, step);
    if (guard->road_step == step && (enemy_is_barred(sim, guard) || !tile_is_none(guard->obstacle)))
        guard->road_step = enemy_reachable_road_step(sim, guard, road_next_step(patrol, step));
    guard->blocked_ticks = 0;
}

// He may have been pushed off his road, as well as drawn off it.
static void keep_to_road(Sim *sim, Enemy *guard)
{
    const Patrol *patrol = &sim->level->patrols[guard->patrol];
    if (guard->mode == PATROL &&
        (guard->blocked_ticks > 2 * PATIENCE || enemy_is_barred(sim, guard)))
        leave_shut_road(sim, guard, patrol);
    else if (guard->mode == RETURN && enemy_is_about_to_plan(guard))
        guard->road_step = enemy_reachable_road_step(sim, guard, guard->road_step);
    guard->goal = patrol->road.tiles[guard->road_step];
    if (mover_is_stepping(&guard->mover))
        return;
    enemy_set_mode(sim, guard, enemy_stands_on(guard, guard->goal) ? PATROL : RETURN);
    if (guard->mode == PATROL && patrol->road.count == 1)
        guard->mover.facing = road_first_facing(patrol);
}

static void go_and_light_lamp(Sim *sim, Enemy *guard)
{
    // A gate may have left him with a goal that is only near the lamp, or an edit removed it.
    bool is_lamp = grid_at(sim_grid(sim), guard->goal) == TERRAIN_LAMP;
    if (guard->mode == LIGHT_LAMP && enemy_mode_is_over(guard)) {
        if (is_lamp)
            lamp_light(sim, guard->goal);
        enemy_set_mode(sim, guard, RETURN);
    } else if (guard->mode == GO_TO_LAMP && has_arrived(guard)) {
        enemy_set_mode(sim, guard, is_lamp ? LIGHT_LAMP : LOOK_AROUND);
    } else if (guard->blocked_ticks > 2 * PATIENCE) {
        enemy_set_mode(sim, guard, LOOK_AROUND);
    }
}

static void think(Sim *sim, Enemy *guard, bool sees_hero)
{
    if (sees_hero) {
        give_chase(sim, guard);
        return;
    }
    if ((guard->mode == ALERT || guard->mode == INVESTIGATE) &&
        (has_arrived(guard) || guard->blocked_ticks > PATIENCE))
        enemy_set_mode(sim, guard, LOOK_AROUND);
    if (enemy_mode(guard)->tends_lamp)
        go_and_light_lamp(sim, guard);
    if (guard->mode == LOOK_AROUND)
        look_around(sim, guard);
    if (guard->mode == PATROL || guard->mode == RETURN)
        keep_to_road(sim, guard);
}

static void hear(Sim *sim, Enemy *guard, Tile source)
{
    if (guard->mode == ALERT)
        return;
    enemy_set_mode(sim, guard, INVESTIGATE);
    enemy_halt(guard);
    enemy_face(guard, source);
    guard->goal = source;
    sim_emit(sim, EVENT_HEARD, mover_tile(&guard->mover), guard);
}

static void tend_lamp(Sim *sim, Enemy *guard, Tile lamp)
{
    enemy_set_mode(sim, guard, GO_TO_LAMP);
    enemy_halt(guard);
    guard->goal = lamp;
}

const EnemyKind guard_kind = {
    .name = "guard",
    .about = "Sees in a cone, and outruns you. Comes to look at pebbles and alarms.",
    .default_repeat = REPEAT_LOOP,
    .mobility = MOBILITY_WALKING,
    .chases = true,
    .algorithm = ALGORITHM_ASTAR,
    .has_cone = true,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .think = think,
    .hear = hear,
    .tend_lamp = tend_lamp,
};
