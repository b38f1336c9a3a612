// Searches that advance one expansion at a time. The game runs them to the end; the path lab
// watches them. A Search is reusable scratch: starting again clears nothing.
#pragma once

#include "tiptoe/nav/route.h"

typedef enum Algorithm {
    ALGORITHM_GREEDY, // the hero's walk, which keeps no frontier and never turns back
    ALGORITHM_BFS,
    // These three are settings of one best-first search.
    ALGORITHM_ASTAR,
    ALGORITHM_DIJKSTRA,
    ALGORITHM_BEST_FIRST, // greedy best-first
    ALGORITHM_COUNT,
    GAME_ALGORITHM_COUNT = ALGORITHM_ASTAR + 1, // the first so many are the hero's and the enemies'
} Algorithm;

// How A* and greedy best-first estimate the cost from a tile to the goal.
typedef enum Heuristic {
    HEURISTIC_DEFAULT, // Manhattan in four directions, octile in eight
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_NONE,
    HEURISTIC_COUNT
} Heuristic;

// Weights are in thousandths.
enum { WEIGHT_ONE = 1000, WEIGHT_MAX = 100 * WEIGHT_ONE };

typedef struct SearchQuery {
    Algorithm algorithm;
    Gait gait;
    Tile start, goal; // on the map; the mover need not be able to step onto the start
    Heuristic heuristic;
    int weight; // multiplies the estimate; 0 stands for WEIGHT_ONE
} SearchQuery;

typedef enum SearchStatus { SEARCH_RUNNING, SEARCH_ARRIVED, SEARCH_FAILED } SearchStatus;

typedef enum Visit { VISIT_UNSEEN, VISIT_FRONTIER, VISIT_EXPANDED } Visit;

// What a search knows of one tile. Only `visit` and `h` mean anything while it is unseen.
typedef struct SearchNode {
    Visit visit;
    Direction parent; // the step back toward the start; DIR_NONE at the start itself
    Cost g;           // from the start; for BFS, COST_STRAIGHT for each step
    Cost h;           // the estimate to the goal, before its weight; 0 if there is none
    Cost priority;    // what the frontier is ordered by, such as A*'s f
} SearchNode;

typedef struct Search Search;

// "greedy", "bfs", "astar", "dijkstra" or "best-first".
const char *algorithm_name(Algorithm algorithm);

// As a player reads it, such as "BFS" or "A*".
const char *algorithm_title(Algorithm algorithm);

// Whether a query's heuristic and weight matter to it.
bool algorithm_estimates(Algorithm algorithm);

// Such as "octile".
const char *heuristic_name(Heuristic heuristic);

// The query with the heuristic and weight that its search really uses.
SearchQuery search_query_resolve(SearchQuery query);

// Whether the route is sure to be a cheapest one, on any map.
bool search_query_is_optimal(SearchQuery query);

// The grid is borrowed. Its terrain may change between searches, but not its size.
Search *search_new(const Grid *grid);
void search_free(Search *search);

void search_start(Search *search, SearchQuery query);

// Makes one expansion, which changes the node of search_current and of its neighbours only.
SearchStatus search_advance(Search *search);

// Advances to the end.
SearchStatus search_finish(Search *search);

SearchStatus search_status(const Search *search);
int search_expansions(const Search *search);

// The tile last expanded; the start before the first expansion.
Tile search_current(const Search *search);

SearchNode search_node(const Search *search, Tile tile);

// The priority that this search gives a tile with this g and h.
Cost search_priority(const Search *search, Cost g, Cost h);

// Replaces `route` with the way from the start to a tile that has been seen.
void search_route(const Search *search, Tile to, Route *route);
