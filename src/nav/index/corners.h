// The corners of a map, and which of them can be reached directly from a tile.
//
// A corner is a passable tile that touches an obstacle only diagonally, so that going round the
// obstacle means stepping on it. Where all tiles cost the same, a cheapest route need bend nowhere
// else. A leg is the way between two tiles that goes diagonally first and then straight.
#pragma once

#include "bits.h"
#include "tiptoe/nav/memory.h"
#include "tiptoe/nav/step.h"

typedef struct Corners {
    Grid grid; // a copy
    Feet feet;
    int count;
    Tile *tiles;        // of each corner, in reading order
    Word *is_corner;    // by cell
    int *count_before;  // for each word of is_corner
    Word *row_stops;    // by cell: corners and obstacles, which end a look along a row
    Word *column_stops; // the same, column by column
} Corners;

// A growing list of corners' numbers. Start from {0}.
typedef struct CornerList {
    int *items;
    int count, capacity;
} CornerList;

// Returns false, having taken no memory, if there are more than `most`.
bool corners_find(Corners *corners, const Grid *grid, Feet feet, int most);
void corners_free(Corners *corners);

// The number of the corner on a tile, or -1.
int corners_at(const Corners *corners, Tile tile);

// Appends each corner to which every shortest way from `tile` over bare floor is open and passes no
// other corner. Returns how many looks it took.
int corners_in_reach(const Corners *corners, Tile tile, CornerList *list);

// Whether the leg between two passable tiles is open. It may say no of a leg that passes a corner.
bool corners_leg_is_open(const Corners *corners, Tile from, Tile to);

// Like grid_cell, for column_stops.
static inline int column_cell(const Grid *grid, Tile tile)
{
    return (tile.x + 1) * (grid->height + 2) + tile.y + 1;
}

// Makes room for `more` at the end of the list, and returns where they go.
static inline int *corner_list_reserve(CornerList *list, int more)
{
    int needed = list->count + more + 1;
    if (needed > list->capacity)
        list->items = memory_reserve(list->items, &list->capacity, needed, sizeof(int));
    return &list->items[list->count];
}

static inline void corner_list_append(CornerList *list, int corner)
{
    *corner_list_reserve(list, 1) = corner;
    list->count++;
}
