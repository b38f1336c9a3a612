// Greedy, BFS and A* as searches that advance one expansion at a time. The game runs them to the
// end; the path lab watches them. A Search is reusable scratch: starting again clears nothing.
#pragma once

#include "tiptoe/nav/route.h"

typedef enum Algorithm {
    ALGORITHM_GREEDY,
    ALGORITHM_BFS,
    ALGORITHM_ASTAR,
    ALGORITHM_COUNT
} Algorithm;

typedef enum SearchStatus { SEARCH_RUNNING, SEARCH_ARRIVED, SEARCH_FAILED } SearchStatus;

typedef enum Visit { VISIT_UNSEEN, VISIT_FRONTIER, VISIT_EXPANDED } Visit;

// What a search knows of one tile. Only `visit` and `h` mean anything while it is unseen.
typedef struct SearchNode {
    Visit visit;
    Direction parent; // the step back toward the start; DIR_NONE at the start itself
    Cost g;           // from the start; for BFS, COST_STRAIGHT for each step
    Cost h;           // A*'s estimate to the goal; 0 for the others
} SearchNode;

typedef struct Search Search;

// "greedy", "bfs" or "astar".
const char *algorithm_name(Algorithm algorithm);

// As a player reads it: "Greedy", "BFS" or "A*".
const char *algorithm_title(Algorithm algorithm);

// The grid is borrowed. Its terrain may change between searches, but not its size.
Search *search_new(const Grid *grid);
void search_free(Search *search);

// Both ends are on the map. The start need not be a tile that the mover could step onto.
void search_start(Search *search, Algorithm algorithm, Gait gait, Tile start, Tile goal);

// Makes one expansion, which changes the node of search_current and of its neighbours only.
SearchStatus search_advance(Search *search);

// Advances to the end.
SearchStatus search_finish(Search *search);

SearchStatus search_status(const Search *search);
int search_expansions(const Search *search);

// The tile last expanded; the start before the first expansion.
Tile search_current(const Search *search);

SearchNode search_node(const Search *search, Tile tile);

// Replaces `route` with the way from the start to a tile that has been seen.
void search_route(const Search *search, Tile to, Route *route);
