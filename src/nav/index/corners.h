// The corners of a map, and which of them can be reached directly from a tile.
//
// A corner is a passable tile that touches an obstacle only diagonally. A shortest route is like a
// string pulled tight: it bends only at corners, and only at those that it brushes past, never at
// one whose obstacle lies straight ahead or behind. A leg is the way between two tiles that goes
// diagonally first and then straight.
#pragma once

#include "bits.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/step.h"

// The lie of a route that is not level or upright: like \ or like /, whichever way it is walked.
typedef enum Slant { SLANT_FALLING, SLANT_RISING, SLANT_EITHER, SLANT_COUNT } Slant;

// What matters to routes of one slant, as a bit for each cell.
typedef struct Stops {
    Word *corners; // those that such a route can brush past
    Word *rows;    // those and the obstacles, which end a look along a row
    Word *columns; // the same, by column_cell
} Stops;

typedef struct Corners {
    Grid grid; // a copy
    Mobility mobility;
    int count;
    Tile *tiles;       // of each corner, in reading order
    int *count_before; // for each word of cells
    Stops stops[SLANT_COUNT];
} Corners;

typedef enum CornerScan {
    SCAN_ALL,           // for every corner
    SCAN_BRUSHED,       // for those that the leg would brush past
    SCAN_BRUSHING_BOTH, // the same, along only those legs that brush past the corner looked from
} CornerScan;

// A growing list of corners' numbers. Start from {0}.
typedef struct CornerList {
    int *items;
    int count, capacity;
} CornerList;

// Returns false if there are more than `most`. Free them either way.
bool corners_find(Corners *corners, const Grid *grid, Mobility mobility, int most);
void corners_free(Corners *corners);

// Treats a corner as one that routes of either slant brush past, so that no look passes it by.
void corners_promote(Corners *corners, int corner);

// The number of the corner on a tile, or -1.
int corners_at(const Corners *corners, Tile tile);

// Appends each corner looked for to which every shortest way from `tile` over bare floor is open,
// and passes no other such corner. Returns a count of the work done.
int corners_in_reach(const Corners *corners, Tile tile, CornerScan scan, CornerList *list);

// Whether the leg between two passable tiles is open. It may say no of a leg that brushes a corner.
bool corners_leg_is_open(const Corners *corners, Tile from, Tile to);

static inline Slant slant_of(Direction diagonal)
{
    return diagonal == DIR_DOWN_RIGHT || diagonal == DIR_UP_LEFT ? SLANT_FALLING : SLANT_RISING;
}

// Like grid_cell, but column by column.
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

// An edge joins two corners that can reach each other directly, and costs what that distance costs
// over bare floor.
typedef struct Edge {
    int32_t to, cost;
} Edge;

typedef struct Graph {
    int corner_count;
    int *first_edges; // where each corner's edges begin, and where the last one's end
    Edge *edges;
} Graph;

// Returns false if the graph would take too long to build. That is judged by counting, so it
// depends on the terrain alone. Free it either way.
bool graph_build(Graph *graph, const Corners *corners, CornerScan scan, bool diagonal);
void graph_free(Graph *graph);
