// Cheapest routes over the tiles of a large map, by A* from the goal back to the start.
//
// Of equally cheap routes it gives the one that, at each tile, takes the first step that it can
// in a fixed order of preference. That depends on the terrain and the ends alone, so the search is
// free to use whatever is at hand: landmarks, if there are any yet, and all that the last search
// learnt, if the goal is the same.
#pragma once

#include "tile_landmarks.h"
#include "tiptoe/nav/route.h"

typedef struct ReverseSearch ReverseSearch;

typedef struct RouteQuery {
    Gait gait;
    Tile from;
    const Route *goals;         // any one will do; the mover can stand on each
    const Distances *distances; // to the landmarks, or NULL
} RouteQuery;

// The grid is borrowed. Call reverse_search_forget after changing its terrain.
ReverseSearch *reverse_search_new(const Grid *grid);
void reverse_search_free(ReverseSearch *search);
void reverse_search_forget(ReverseSearch *search);

// Has the system hand over its memory now, and not a page at a time during a search.
void reverse_search_prepare(ReverseSearch *search);

// Returns whether it found a way. Each expansion takes one from `*budget`, and it gives up at 0.
bool reverse_search_run(ReverseSearch *search, RouteQuery query, int *budget);

// Replaces `route` with the way that the last run found.
void reverse_search_route(ReverseSearch *search, Route *route);
