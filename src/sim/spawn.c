// Enemies entering the world and leaving it.
#include "level/road.h"
#include "rules.h"

// Shares no factor with the default period, so that 72 enemies in a row all fire on different
// ticks.
enum { STAGGER_TICKS = 29 };

static Enemy *add_enemy(const Level *level, World *world, int kind, Tile tile, Direction facing)
{
    int id = world->next_enemy_id++;
    Enemy *enemy = &world->enemies[world->enemy_count++];
    *enemy = (Enemy){
        .id = id,
        .kind = kind,
        .mover = mover_at(tile, facing),
        .home = tile,
        .goal = tile,
        .last_known = NO_TILE,
        .obstacle = NO_TILE,
        .patrol = -1,
        .plan = {.from = NO_TILE, .to = NO_TILE},
        .repath_in = 1 + id % level->repath_calm * STAGGER_TICKS % level->repath_calm,
    };
    return enemy;
}

static void add_patroller(const Level *level, World *world, int index)
{
    const Patrol *patrol = &level->patrols[index];
    Tile tile = patrol->road.tiles[patrol->first_step];
    Enemy *enemy = add_enemy(level, world, patrol->kind, tile, road_first_facing(patrol));
    enemy->patrol = index;
    enemy->road_step = patrol->first_step;
}

World *world_new(const Level *level)
{
    World *world = world_allocate(level);
    world->caught_by = world->alerted_by = -1;
    world->hero = (Hero){.mover = mover_at(level->start, DIR_DOWN),
                         .algorithm = level->hero,
                         .route_from = NO_TILE,
                         .pebbles = level->pebbles,
                         .toys = level->toys};
    for (int i = 0; i < level->spawn_count; i++)
        add_enemy(level, world, level->spawns[i].kind, level->spawns[i].tile, DIR_DOWN);
    for (int i = 0; i < level->patrol_count; i++)
        add_patroller(level, world, i);
    far_goal_begin(level, world);
    return world;
}

void spawn_due_enemies(const Level *level, World *world)
{
    for (int i = 0; i < level->patrol_count; i++) {
        int every = level->patrols[i].every;
        // There is always room, unless an edit has left a road more crowded than it can become.
        if (every > 0 && world->tick % every == 0 && world->enemy_count < world->enemy_capacity)
            add_patroller(level, world, i);
    }
}

static bool is_leaving(const Level *level, const Enemy *enemy)
{
    if (enemy->patrol < 0 || mover_is_stepping(&enemy->mover))
        return false;
    const Patrol *patrol = &level->patrols[enemy->patrol];
    return patrol->every > 0 && road_next_step(patrol, enemy->road_step) < 0;
}

void remove_finished_enemies(const Level *level, World *world)
{
    // Only those with a patrol leave, and they come last.
    int kept = world->enemy_count;
    while (kept > 0 && world->enemies[kept - 1].patrol >= 0)
        kept--;
    for (int i = kept; i < world->enemy_count; i++) {
        // Whoever caught the hero stays, to be shown.
        if (is_leaving(level, &world->enemies[i]) && world->enemies[i].id != world->caught_by)
            continue;
        if (kept != i)
            world->enemies[kept] = world->enemies[i];
        kept++;
    }
    world->enemy_count = kept;
}
