// What greedy.c, bfs.c and astar.c share.
#pragma once

#include "chart.h"
#include "frontier.h"
#include "tiptoe/nav/search.h"

struct Search {
    const Grid *grid;
    Algorithm algorithm;
    SearchStatus status;
    Chart chart;
    Queue queue;       // for greedy and BFS
    Frontier frontier; // for A*
    Tile current;
    int expansions;
};

// Each goes on until it ends, or has made `until` expansions in all.
SearchStatus greedy_advance(Search *search, int until);
SearchStatus bfs_advance(Search *search, int until);
SearchStatus astar_advance(Search *search, int until);

Cost astar_estimate(const Chart *chart, Tile tile);

// Records that it is this tile's turn.
static inline void search_expand(Search *search, Place place)
{
    *place.mark |= MARK_EXPANDED;
    search->current = place.tile;
    search->expansions++;
}
