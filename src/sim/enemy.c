#include "enemy.h"

#include "tiptoe/nav/sight.h"

bool enemy_sees(const Sim *sim, const Enemy *enemy, Tile tile)
{
    Tile eye = mover_tile(&enemy->mover);
    int range = enemy_mode(enemy)->sight_range;
    if (range == 0 || !tile_within(eye, tile, range))
        return false;
    if (enemy_kind(enemy->kind)->has_cone && !sight_cone_holds(eye, enemy->mover.facing, tile))
        return false;

    const Grid *grid = &sim->derived->grid;
    bool next_to = tile_distance_squared(eye, tile) <= 2;
    if (grid_at(grid, tile) == TERRAIN_GRASS && !next_to)
        return false;
    if (enemy_kind(enemy->kind)->has_cone && !tile_within(eye, tile, SIGHT_IN_THE_DARK) &&
        sim_light_at(sim, tile) == LIGHT_DARK)
        return false;
    // With a key he could step onto a lock, but it would then be a door.
    return can_stand(grid, hero_gait(sim).mobility, tile) &&
           sight_line_is_clear(grid, sim->derived->occupied.values, eye, tile);
}

void enemies_look(Sim *sim)
{
    Tile hero = hero_tile(sim);
    Enemy *begin = sim->world->enemies;
    Enemy *end = begin + sim->world->enemy_count;
    // All look before any acts, or an alarm could turn a cone from where it was drawn.
    for (Enemy *enemy = begin; enemy < end; enemy++) {
        enemy->sees_hero = enemy_sees(sim, enemy, hero);
        if (enemy->sees_hero)
            enemy->last_known = hero;
        enemy->mode_ticks++;
    }
    for (Enemy *enemy = begin; enemy < end; enemy++)
        if (enemy_kind(enemy->kind)->think)
            enemy_kind(enemy->kind)->think(sim, enemy, enemy->sees_hero);
}

void enemies_hear(Sim *sim, Tile origin, int range, Tile source)
{
    for (int i = 0; i < sim->world->enemy_count; i++) {
        Enemy *enemy = &sim->world->enemies[i];
        if (tile_within(origin, mover_tile(&enemy->mover), range) && enemy_kind(enemy->kind)->hear)
            enemy_kind(enemy->kind)->hear(sim, enemy, source);
    }
}

void enemy_set_mode(Sim *sim, Enemy *enemy, int mode)
{
    if (enemy->mode == mode)
        return;
    const EnemyMode *before = enemy_mode(enemy);
    enemy->mode = mode;
    enemy->mode_ticks = enemy->still_ticks = enemy->blocked_ticks = 0;
    const EnemyMode *after = enemy_mode(enemy);

    if (after->guide != before->guide)
        enemy_halt(enemy);
    if (after->mood == MOOD_ALERT && before->mood != MOOD_ALERT) {
        enemy->repath_in = 1;
        sim->world->alerts++;
        sim->world->alerted_by = enemy->id;
        sim_emit(sim, EVENT_ALERT, mover_tile(&enemy->mover), enemy);
    }
}

void enemy_face(Enemy *enemy, Tile tile)
{
    Tile here = enemy->mover.to;
    if (mover_is_stepping(&enemy->mover) || tile_equal(here, tile))
        return;
    bool sideways = abs(tile.x - here.x) >= abs(tile.y - here.y);
    enemy->mover.facing =
        direction_between(here, sideways ? (Tile){tile.x, here.y} : (Tile){here.x, tile.y});
}
