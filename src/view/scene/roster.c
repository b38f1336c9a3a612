#include "roster.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

enum { DISTANCES = 512 }; // told apart by the sort, in tiles

// How far from itself any enemy can see or mark a tile.
static int longest_reach(void)
{
    int reach = PLAN_MAX_STEPS;
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        for (int mode = 0; mode < enemy_kind(kind)->mode_count; mode++)
            reach = SDL_max(reach, enemy_kind(kind)->modes[mode].sight_range);
    return reach;
}

static int list_within(RosterEntry *entries, const World *world, TileRange range)
{
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        Tile tile = mover_tile(&world->enemies[i].mover);
        if (tile_range_holds(range, tile))
            entries[count++] = (RosterEntry){&world->enemies[i], tile};
    }
    return count;
}

static int distance_between(Tile a, Tile b)
{
    return SDL_min(DISTANCES - 1, SDL_max(abs(a.x - b.x), abs(a.y - b.y)));
}

// A counting sort, which is linear and keeps the world's order among equals.
static void sort_by_distance(Roster *roster, Tile focus)
{
    int starts[DISTANCES + 1] = {0};
    for (int i = 0; i < roster->count; i++)
        starts[distance_between(roster->unsorted[i].tile, focus) + 1]++;
    for (int distance = 1; distance < DISTANCES; distance++)
        starts[distance] += starts[distance - 1];
    for (int i = 0; i < roster->count; i++)
        roster->entries[starts[distance_between(roster->unsorted[i].tile, focus)]++] =
            roster->unsorted[i];
}

void roster_call(Roster *roster, const Canvas *canvas, const World *world)
{
    TileRange range = camera_visible(canvas->camera, longest_reach());
    roster->entries =
        memory_reserve(roster->entries, &roster->capacity, world->enemy_count, sizeof(RosterEntry));
    roster->unsorted = memory_reserve(roster->unsorted, &roster->unsorted_capacity,
                                      world->enemy_count, sizeof(RosterEntry));
    roster->count = list_within(roster->unsorted, world, range);

    Tile hero = mover_tile(&world->hero.mover);
    Tile middle = {(int)canvas->camera->centre_x, (int)canvas->camera->centre_y};
    sort_by_distance(roster, canvas_shows(canvas, hero) ? hero : middle);
}

void roster_free(Roster *roster)
{
    free(roster->entries);
    free(roster->unsorted);
}
