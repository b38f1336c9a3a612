// What the files that make a level ask of each other.
#pragma once

#include "tiptoe/sim/level.h"

// Writes the problem's text, and returns false so that a check can end with it.
__attribute__((format(printf, 2, 3))) bool level_refuse(LevelProblem *problem, const char *format,
                                                        ...);

// Lists the fixtures, and gives each its link.
bool fixtures_list(Level *level, LevelProblem *problem);

// Checks every patrol of the level, and fills in its road.
bool roads_lay(Level *level, LevelProblem *problem);

// How many of its enemies can be out at once.
int64_t road_most_enemies(const Level *level, const Patrol *patrol);

// Arrays whose entries each begin with a Tile are kept row by row and left to right.
void reading_order_sort(void *entries, int count, size_t entry_size);

// The index of the first entry at or after `tile`, which may be `count`.
int reading_order_first_from(const void *entries, int count, size_t entry_size, Tile tile);

// The index of the entry on `tile`, or -1.
int reading_order_find(const void *entries, int count, size_t entry_size, Tile tile);
