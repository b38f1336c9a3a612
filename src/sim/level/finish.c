// Checking a level, and working out where everyone starts.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "parts.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/areas.h"
#include "tiptoe/sim/enemy_kind.h"

// What a tile is taken by at tick 0, as bits.
enum { TAKEN_BY_SYMBOL = 1, TAKEN_BY_CHASER = 2, TAKEN_BY_PATROL = 4 };

bool level_refuse(LevelProblem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool place_symbol(const Level *level, uint8_t *taken, Tile tile, const char *name,
                         LevelProblem *problem)
{
    Terrain terrain = grid_at(&level->grid, tile);
    if (terrain == TERRAIN_FLOOR && !taken[grid_cell(&level->grid, tile)]) {
        taken[grid_cell(&level->grid, tile)] = TAKEN_BY_SYMBOL;
        return true;
    }
    problem->tile = tile;
    return level_refuse(problem, "the %s at %d,%d %s; move it to a free floor tile", name, tile.x,
                        tile.y, terrain == TERRAIN_FLOOR ? "shares its tile" : "is not on floor");
}

// A text map can mark a start only on floor. One in grass or water is chosen afresh, as it will be
// when the level is written and read again.
static void forget_start_off_floor(Level *level)
{
    if (!tile_is_none(level->start) && grid_at(&level->grid, level->start) != TERRAIN_FLOOR &&
        can_stand(&level->grid, MOBILITY_WALKING, level->start))
        level->start = NO_TILE;
}

static bool place_symbols(Level *level, uint8_t *taken, LevelProblem *problem)
{
    forget_start_off_floor(level);
    if (!tile_is_none(level->start) && !place_symbol(level, taken, level->start, "hero", problem))
        return false;
    level->gem_count = level->exit_count = level->treasure_count = 0;
    for (int i = 0; i < level->item_count; i++) {
        Item item = level->items[i];
        if (!place_symbol(level, taken, item.tile, item_name(item.kind), problem))
            return false;
        level->gem_count += item.kind == ITEM_GEM;
        level->exit_count += item.kind == ITEM_EXIT;
        level->treasure_count += item.kind == ITEM_TREASURE;
    }
    for (int i = 0; i < level->spawn_count; i++) {
        Spawn spawn = level->spawns[i];
        if (!place_symbol(level, taken, spawn.tile, enemy_kind(spawn.kind)->name, problem))
            return false;
        taken[grid_cell(&level->grid, spawn.tile)] |= TAKEN_BY_CHASER;
    }
    return true;
}

// Chasers never share a tile, so one whose first waypoint is taken starts further along his road.
static bool place_patrols(Level *level, uint8_t *taken, LevelProblem *problem)
{
    for (int i = 0; i < level->patrol_count; i++) {
        Patrol *patrol = &level->patrols[i];
        const EnemyKind *kind = enemy_kind(patrol->kind);
        uint8_t avoided = kind->chases ? TAKEN_BY_CHASER : 0;
        int step = 0;
        while (step < patrol->road.count &&
               ((taken[grid_cell(&level->grid, patrol->road.tiles[step])] & avoided) ||
                !can_stand(&level->grid, kind->mobility, patrol->road.tiles[step])))
            step++;
        if (step == patrol->road.count) {
            *problem = (LevelProblem){.patrol = i, .waypoint = 0, .tile = patrol->waypoints[0]};
            return level_refuse(problem, "another enemy starts on this %s's tile; move one of them",
                                kind->name);
        }
        patrol->first_step = step;
        taken[grid_cell(&level->grid, patrol->road.tiles[step])] |= avoided | TAKEN_BY_PATROL;
    }
    return true;
}

// The free tile nearest the middle of the largest area, and floor if there is any. Or NO_TILE.
static Tile choose_start(const Grid *grid, const Areas *areas, const uint8_t *taken)
{
    if (areas_count(areas) == 0)
        return NO_TILE;
    int largest = areas_largest(areas);

    // Each is further than any distance on a map.
    enum { NOT_FLOOR = 2 * GRID_MAX_SIDE * GRID_MAX_SIDE, ELSEWHERE = 2 * NOT_FLOOR };
    Tile middle = areas_middle(areas, largest);
    Tile best = NO_TILE;
    int32_t best_distance = INT32_MAX;
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            int32_t distance = tile_distance_squared(tile, middle);
            if (distance >= best_distance || !can_stand(grid, MOBILITY_WALKING, tile) ||
                taken[grid_cell(grid, tile)])
                continue;
            distance += grid_at(grid, tile) == TERRAIN_FLOOR ? 0 : NOT_FLOOR;
            distance += areas_at(areas, tile) == largest ? 0 : ELSEWHERE;
            if (distance < best_distance) {
                best = tile;
                best_distance = distance;
            }
        }
    }
    return best;
}

static bool place_hero(Level *level, const uint8_t *taken, LevelProblem *problem)
{
    if (!tile_is_none(level->start))
        return true;
    Areas *areas = areas_new(&level->grid, MOBILITY_WALKING);
    level->start = choose_start(&level->grid, areas, taken);
    areas_free(areas);
    return !tile_is_none(level->start) ||
           level_refuse(problem, "there is no free floor tile for the hero to start on; add one");
}

static bool count_enemies(Level *level, LevelProblem *problem)
{
    int64_t count = level->spawn_count;
    for (int i = 0; i < level->patrol_count && count <= LEVEL_MAX_ENEMIES; i++) {
        count += road_most_enemies(level, &level->patrols[i]);
        if (count > LEVEL_MAX_ENEMIES)
            problem->patrol = i;
    }
    if (level->spawn_count > LEVEL_MAX_ENEMIES)
        problem->tile = level->spawns[LEVEL_MAX_ENEMIES].tile;
    if (count > LEVEL_MAX_ENEMIES)
        return level_refuse(problem, "more enemies at once than the limit of 50,000; remove some");
    level->most_enemies = (int)count;
    return true;
}

bool level_finish(Level *level, LevelProblem *problem)
{
    *problem = (LevelProblem){.patrol = -1, .waypoint = -1, .tile = NO_TILE};
    reading_order_sort(level->items, level->item_count, sizeof(Item));
    reading_order_sort(level->spawns, level->spawn_count, sizeof(Spawn));
    if (!fixtures_list(level, problem))
        return false;

    // Counting once before the roads are laid refuses a flood of patrols without that work.
    for (int i = 0; i < level->patrol_count; i++)
        level->patrols[i].road.count = 0;
    if (!count_enemies(level, problem))
        return false;

    uint8_t *taken = memory_new((size_t)grid_cell_count(&level->grid), 1);
    bool playable = place_symbols(level, taken, problem) && roads_lay(level, problem) &&
                    count_enemies(level, problem) && place_patrols(level, taken, problem) &&
                    place_hero(level, taken, problem);
    free(taken);
    return playable;
}
