#include "tiptoe/sim/carry_over.h"

#include <string.h>

#include "enemy.h"
#include "workspace.h"

// Whether a mover can stay where it is, and finish its step, on the new terrain.
static bool still_fits(const Sim *sim, Gait gait, const Mover *mover)
{
    const Grid *grid = sim_grid(sim);
    return can_stand(grid, gait.mobility, mover->from) &&
           (!mover_is_stepping(mover) ||
            step_rule(grid, gait, mover->from, mover->facing).refusal == REFUSAL_NONE);
}

static void carry_items_and_fixtures(const Sim *old, Sim *sim)
{
    Hero *hero = &sim->world->hero;
    for (int i = 0; i < sim->level->item_count; i++) {
        Item item = sim->level->items[i];
        int was = level_item_at(old->level, item.tile);
        if (was < 0 || old->level->items[was].kind != item.kind ||
            !world_item_is_taken(old->world, was))
            continue;
        world_take_item(sim->world, i);
        hero->gems += item.kind == ITEM_GEM;
        hero->treasures += item.kind == ITEM_TREASURE;
    }
    for (int i = 0; i < sim->level->fixture_count; i++) {
        Fixture fixture = sim->level->fixtures[i];
        int was = level_fixture_at(old->level, fixture.tile);
        bool is_same = was >= 0 && old->level->fixtures[was].kind == fixture.kind;
        fixture_set(sim, i, is_same && world_fixture_is_changed(old->world, was));
    }
}

static void carry_hero(const Sim *old, Sim *sim)
{
    const Hero *was = &old->world->hero;
    Hero *hero = &sim->world->hero;
    int thrown = old->level->pebbles - was->pebbles;
    hero->pebbles = hero->pebbles > thrown ? hero->pebbles - thrown : 0;
    int set_down = old->level->toys - was->toys;
    hero->toys = hero->toys > set_down ? hero->toys - set_down : 0;
    hero->keys = was->keys;
    if (old->level->hero == sim->level->hero)
        hero->algorithm = was->algorithm;

    Gait without_key = {MOBILITY_WALKING, sim->level->diagonal};
    if (!tile_equal(old->level->start, sim->level->start) ||
        !still_fits(sim, without_key, &was->mover))
        return;
    hero->mover = was->mover;
    for (int i = 0; i < was->stop_count; i++)
        if (hero_can_stand(sim, was->stops[i]))
            hero->stops[hero->stop_count++] = was->stops[i];
    for (int i = 0; i < old->world->pebble_count; i++)
        if (grid_contains(&sim->level->grid, old->world->pebbles[i].to))
            sim->world->pebbles[sim->world->pebble_count++] = old->world->pebbles[i];
    for (int i = 0; i < old->world->toy_count; i++)
        if (grid_contains(&sim->level->grid, old->world->toys[i].tile))
            sim->world->toys[sim->world->toy_count++] = old->world->toys[i];
    if (old->world->footprint_capacity > 0 && sim->world->footprint_capacity > 0) {
        sim->world->footprint_count = old->world->footprint_count;
        memcpy(world_footprints(sim->world), world_footprints(old->world),
               MAX_FOOTPRINTS * sizeof(Footprint));
    }
}

// For each old patrol, the new one that is the same enemy, or -1. Edits keep patrols in order.
static int *match_patrols(const Level *old, const Level *level)
{
    int *matches = memory_new((size_t)old->patrol_count, sizeof(int));
    int next = 0;
    for (int i = 0; i < old->patrol_count; i++) {
        const Patrol *was = &old->patrols[i];
        matches[i] = -1;
        for (int j = next; j < level->patrol_count && matches[i] < 0; j++) {
            const Patrol *patrol = &level->patrols[j];
            if (patrol->kind == was->kind && patrol->every == was->every &&
                tile_equal(patrol->waypoints[0], was->waypoints[0])) {
                matches[i] = j;
                next = j + 1;
            }
        }
    }
    return matches;
}

// Puts an enemy on the step of its new road that is nearest to where it was on the old one.
static void rejoin_road(const Sim *old, const Sim *sim, Enemy *enemy, int patrol)
{
    Tile was = old->level->patrols[enemy->patrol].road.tiles[enemy->road_step];
    const Route *road = &sim->level->patrols[patrol].road;
    int best = 0;
    for (int step = 1; step < road->count; step++) {
        int gain = tile_distance_squared(was, road->tiles[best]) -
                   tile_distance_squared(was, road->tiles[step]);
        if (gain > 0 || (gain == 0 && abs(step - enemy->road_step) < abs(best - enemy->road_step)))
            best = step;
    }
    enemy->patrol = patrol;
    enemy->road_step = best;
    if (enemy_kind(enemy->kind)->chases)
        return;
    // One that never plans cannot walk back to its road.
    enemy->mode = 0;
    if (!tile_equal(was, road->tiles[best]) ||
        !still_fits(sim, enemy_kind_gait(enemy->kind, sim->level), &enemy->mover))
        enemy->mover = mover_at(road->tiles[best], enemy->mover.facing);
}

// Fills `kept` with each fresh enemy's old self, or leaves its id at -1, and appends to the world
// those that `every` had sent out.
static void find_old_selves(const Sim *old, Sim *sim, Enemy *kept)
{
    const Level *level = sim->level;
    World *world = sim->world;
    int *matches = match_patrols(old->level, level);
    for (int i = 0; i < old->world->enemy_count; i++) {
        Enemy enemy = old->world->enemies[i];
        int index = enemy.patrol < 0 ? level_spawn_at(level, enemy.home) : matches[enemy.patrol];
        if (index < 0)
            continue;
        if (enemy.patrol >= 0) {
            rejoin_road(old, sim, &enemy, index);
            index += level->spawn_count;
        }
        if (world->enemies[index].kind != enemy.kind ||
            !still_fits(sim, enemy_kind_gait(enemy.kind, level), &enemy.mover))
            continue;
        if (kept[index].id < 0)
            kept[index] = enemy;
        else if (world->enemy_count < world->enemy_capacity)
            world->enemies[world->enemy_count++] = enemy;
    }
    free(matches);
}

// A chaser that starts afresh needs its tile. Whoever stood there starts afresh too, and so on.
static void settle_tiles(Sim *sim, Enemy *kept, int count)
{
    const Grid *grid = &sim->level->grid;
    TileMarks *needed = &sim->workspace->claims;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            const Enemy *fresh = &sim->world->enemies[i];
            if (kept[i].id < 0 && enemy_kind(fresh->kind)->chases)
                tile_marks_set(needed, grid_cell(grid, fresh->home), 1);
        }
        for (int i = 0; i < count; i++) {
            if (kept[i].id >= 0 && enemy_kind(kept[i].kind)->chases &&
                (needed->values[grid_cell(grid, kept[i].mover.from)] ||
                 needed->values[grid_cell(grid, kept[i].mover.to)])) {
                kept[i].id = -1;
                changed = true;
            }
        }
        tile_marks_clear(needed);
    }
}

static void mend_plan(Sim *sim, Enemy *enemy)
{
    const Grid *grid = sim_grid(sim);
    if (!grid_contains(grid, enemy->goal))
        enemy->goal = enemy->mover.to;
    enemy->obstacle = NO_TILE;
    Plan old = enemy->plan;
    enemy->plan = (Plan){.from = NO_TILE, .to = NO_TILE};
    if (enemy_mode(enemy)->guide == GUIDE_PLAN && !tile_is_none(old.from)) {
        enemy_plan(sim, enemy);
    } else if (enemy_mode(enemy)->guide == GUIDE_MARKS) {
        // Marks hold as far as the way is still open.
        Gait gait = enemy_kind_gait(enemy->kind, sim->level);
        Plan *plan = &enemy->plan;
        plan->from = plan->to = enemy->mover.to;
        for (; old.step_count > 0; plan_pop(&old)) {
            if (step_rule(grid, gait, plan->to, plan_peek(&old)).refusal != REFUSAL_NONE)
                break;
            plan_push(plan, plan_peek(&old));
            plan->to = tile_step(plan->to, plan_peek(&old));
        }
    }
}

static void carry_enemies(const Sim *old, Sim *sim)
{
    World *world = sim->world;
    int count = world->enemy_count;
    Enemy *kept = memory_new((size_t)count, sizeof *kept);
    for (int i = 0; i < count; i++)
        kept[i].id = -1;
    find_old_selves(old, sim, kept);
    settle_tiles(sim, kept, count);

    world->next_enemy_id = old->world->next_enemy_id;
    for (int i = 0; i < count; i++) {
        if (kept[i].id < 0) {
            world->enemies[i].id = world->next_enemy_id++;
        } else {
            world->enemies[i] = kept[i];
            mend_plan(sim, &world->enemies[i]);
        }
    }
    free(kept);
}

// One who starts afresh, or is put back on his road, may land on a gate that is closed.
static void open_gates_under_enemies(Sim *sim)
{
    for (int i = 0; i < sim->world->enemy_count; i++) {
        Tile tile = sim->world->enemies[i].mover.to;
        if (grid_at(sim_grid(sim), tile) != TERRAIN_GATE)
            continue;
        int gate = level_fixture_at(sim->level, tile);
        fixture_set(sim, gate, !world_fixture_is_changed(sim->world, gate));
    }
}

Sim carry_over(const Sim *old, const Level *level, Workspace *workspace)
{
    Sim sim = sim_new(level, workspace);
    if (old->world->tick == 0)
        return sim;
    sim.world->tick = old->world->tick;
    sim.world->state = old->world->state;
    sim.world->caught_by = old->world->caught_by;
    sim.world->alerts = old->world->alerts;
    sim.world->alerted_by = old->world->alerted_by;
    carry_items_and_fixtures(old, &sim);
    carry_hero(old, &sim);
    carry_enemies(old, &sim);
    open_gates_under_enemies(&sim);
    far_goal_begin(level, sim.world);
    sim_mark_occupied(&sim);
    fixtures_update(&sim);
    return sim;
}
