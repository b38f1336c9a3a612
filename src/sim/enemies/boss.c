// The boss always knows where the hero is. When he has him in a straight line he stops, marks the
// tiles of a dash, charges along exactly those, and is dazed.
#include "enemy.h"

enum { STALK, ALERT, WINDUP, DASH, DAZED, MODE_COUNT };
enum { SIGHT = 6 };

// Only a dash through a door into a room packed with zombies is held up for so long.
enum { HOPELESS_TICKS = 300 };

static const EnemyMode modes[MODE_COUNT] = {
    [STALK] = {"stalk", "He takes the cheapest route to where the hero was at his last plan.",
               GUIDE_PLAN, MOOD_CALM, .pace = 26, .sight_range = SIGHT},
    [ALERT] = {"alert", "He sees the hero, and closes in until he has a straight run at him.",
               GUIDE_PLAN, MOOD_ALERT, .pace = 20, .sight_range = SIGHT},
    [WINDUP] = {"windup", "He has marked his dash, and will keep to it wherever the hero goes.",
                GUIDE_MARKS, MOOD_ALERT, .ticks = 60},
    [DASH] = {"dash", "He charges along the tiles that he marked.", GUIDE_MARKS, MOOD_ALERT,
              .pace = 4},
    [DAZED] = {"dazed", "He is dazed by his dash, and notices nothing.", GUIDE_NONE, MOOD_DAZED,
               .ticks = 180},
};

// The dash toward the hero, as far as it can go. It has no steps unless it would hit him.
static Plan aim_dash(const Sim *sim, const Enemy *boss)
{
    Tile hero = hero_tile(sim);
    Direction direction = direction_between(boss->mover.to, hero);
    Gait gait = {enemy_kind(boss->kind)->mobility, .diagonal = false};
    Plan dash = {.from = boss->mover.to, .to = boss->mover.to};
    bool hits = false;
    while (direction != DIR_NONE && dash.step_count < PLAN_MAX_STEPS &&
           step_rule(sim_grid(sim), gait, dash.to, direction).refusal == REFUSAL_NONE) {
        plan_push(&dash, direction);
        dash.to = tile_step(dash.to, direction);
        hits |= tile_equal(dash.to, hero);
    }
    return hits ? dash : (Plan){0};
}

static void hunt(Sim *sim, Enemy *boss, bool sees_hero)
{
    enemy_set_mode(sim, boss, sees_hero ? ALERT : STALK);
    boss->goal = hero_tile(sim);
    if (enemy_is_about_to_plan(boss))
        boss->last_known = boss->goal;
    if (!sees_hero || boss->mode_ticks == 0 || mover_is_stepping(&boss->mover))
        return;

    Plan dash = aim_dash(sim, boss);
    if (dash.step_count == 0)
        return;
    enemy_set_mode(sim, boss, WINDUP);
    boss->plan = dash;
    boss->mover.facing = plan_peek(&dash);
    sim_emit(sim, EVENT_WINDUP, boss->mover.to, boss);
}

static void think(Sim *sim, Enemy *boss, bool sees_hero)
{
    if (boss->mode == STALK || boss->mode == ALERT) {
        hunt(sim, boss, sees_hero);
    } else if (boss->mode == WINDUP && enemy_mode_is_over(boss)) {
        enemy_set_mode(sim, boss, DASH);
        sim_emit(sim, EVENT_DASH, boss->mover.to, boss);
    } else if (boss->mode == DASH && !mover_is_stepping(&boss->mover) &&
               (boss->plan.step_count == 0 || boss->blocked_ticks > HOPELESS_TICKS)) {
        enemy_set_mode(sim, boss, DAZED);
        sim_emit(sim, EVENT_CRASH, boss->mover.to, boss);
    } else if (boss->mode == DAZED && enemy_mode_is_over(boss)) {
        enemy_set_mode(sim, boss, STALK);
        boss->goal = hero_tile(sim);
    }
}

const EnemyKind boss_kind = {
    .name = "boss",
    .about = "Always finds you. Marks his dash, keeps to it, and is dazed afterwards.",
    .symbol = 'B',
    .mobility = MOBILITY_WALKING,
    .chases = true,
    .algorithm = ALGORITHM_ASTAR,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .think = think,
};
