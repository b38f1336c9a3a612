#include "nearby.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

enum { DISTANCES = 512 }; // in tiles; the sort treats all further ones as equal

// How far from itself any enemy can see or mark a tile.
static int longest_reach(void)
{
    int reach = PLAN_MAX_STEPS;
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        for (int mode = 0; mode < enemy_kind(kind)->mode_count; mode++)
            reach = SDL_max(reach, enemy_kind(kind)->modes[mode].sight_range);
    return reach;
}

static int list_within(NearbyEnemy *entries, const World *world, TileRange range)
{
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        Tile tile = mover_tile(&world->enemies[i].mover);
        if (tile_range_holds(range, tile))
            entries[count++] = (NearbyEnemy){&world->enemies[i], tile};
    }
    return count;
}

static int distance_between(Tile a, Tile b)
{
    return SDL_min(DISTANCES - 1, SDL_max(abs(a.x - b.x), abs(a.y - b.y)));
}

// A counting sort, which is linear and keeps the world's order among equals.
static void sort_by_distance(Nearby *nearby, Tile focus)
{
    int starts[DISTANCES + 1] = {0};
    for (int i = 0; i < nearby->count; i++)
        starts[distance_between(nearby->unsorted[i].tile, focus) + 1]++;
    for (int distance = 1; distance < DISTANCES; distance++)
        starts[distance] += starts[distance - 1];
    for (int i = 0; i < nearby->count; i++)
        nearby->entries[starts[distance_between(nearby->unsorted[i].tile, focus)]++] =
            nearby->unsorted[i];
}

void nearby_find(Nearby *nearby, const Canvas *canvas, const World *world)
{
    TileRange range = camera_visible(canvas->camera, longest_reach());
    nearby->entries =
        memory_reserve(nearby->entries, &nearby->capacity, world->enemy_count, sizeof(NearbyEnemy));
    nearby->unsorted = memory_reserve(nearby->unsorted, &nearby->unsorted_capacity,
                                      world->enemy_count, sizeof(NearbyEnemy));
    nearby->count = list_within(nearby->unsorted, world, range);

    Tile hero = mover_tile(&world->hero.mover);
    Tile middle = {(int)canvas->camera->centre_x, (int)canvas->camera->centre_y};
    sort_by_distance(nearby, canvas_shows(canvas, hero) ? hero : middle);
}

void nearby_free(Nearby *nearby)
{
    free(nearby->entries);
    free(nearby->unsorted);
}
