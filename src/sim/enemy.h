// What every enemy has in common: senses, and a mode. The files of enemies/ are written with these.
#pragma once

#include "rules.h"

// The sight phase: each enemy looks for the hero, and thinks.
void enemies_look(Sim *sim);

// The plan phase of a tick.
void enemies_repath(Sim *sim);

// Searches from the tile that it is entering to its goal, and keeps the first steps.
void enemy_plan(Sim *sim, Enemy *enemy);

// Replaces `route` with what a search between the ends of its plan finds. BFS lists no more than
// `max_steps` of it.
void enemy_search(const Sim *sim, const Enemy *enemy, int max_steps, Route *route);

// Whether it has a way there from the tile that it is entering, round its obstacle.
bool enemy_can_reach(const Sim *sim, const Enemy *enemy, Tile tile);

// The first step of its road, from `step` on, that it can reach; or its own `road_step` if none.
int enemy_reachable_road_step(const Sim *sim, const Enemy *enemy, int step);

// Replaces `route` with the steps that its rule would give if all else stood still, as far as its
// first about-turn. Returns whether it then stops.
bool enemy_follow_rule(const Sim *sim, const Enemy *enemy, int max_steps, Route *route);

// Whether it is at a centre, and a closed gate bars its next step.
bool enemy_is_barred(const Sim *sim, const Enemy *enemy);

// The enemies' part of the move phase.
void enemies_move(Sim *sim);

// Tells all within `range` of `origin` that something is up at `source`.
void enemies_hear(Sim *sim, Tile origin, int range, Tile source);

// Turning alert fires the repath timer at once.
void enemy_set_mode(Sim *sim, Enemy *enemy, int mode);

// Turns to the side that `tile` mostly lies on, if at a centre.
void enemy_face(Enemy *enemy, Tile tile);

// Drops the steps that it had planned. It stands until its next plan.
static inline void enemy_halt(Enemy *enemy)
{
    enemy->plan.steps = 0;
    enemy->plan.step_count = 0;
}

static inline bool enemy_stands_on(const Enemy *enemy, Tile tile)
{
    return !mover_is_stepping(&enemy->mover) && tile_equal(enemy->mover.to, tile);
}

static inline bool enemy_mode_is_over(const Enemy *enemy)
{
    return enemy->mode_ticks >= enemy_mode(enemy)->ticks;
}

static inline void plan_push(Plan *plan, Direction direction)
{
    plan->steps |= (uint32_t)direction << (3 * plan->step_count++);
}

static inline Direction plan_peek(const Plan *plan)
{
    return plan->step_count > 0 ? (Direction)(plan->steps & 7) : DIR_NONE;
}

static inline void plan_pop(Plan *plan)
{
    plan->steps >>= 3;
    plan->step_count--;
}

// Whether its repath timer fires later in this tick.
static inline bool enemy_is_about_to_plan(const Enemy *enemy)
{
    return enemy->repath_in == 1;
}
