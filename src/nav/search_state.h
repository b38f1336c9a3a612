// What greedy.c, bfs.c and best_first.c share.
#pragma once

#include "frontier.h"
#include "marks.h"
#include "tiptoe/nav/search.h"

struct Search {
    const Grid *grid;
    SearchQuery query; // with its defaults filled in
    SearchStatus status;
    SearchMarks marks;
    Tile current;
    int expansions;
    Route queue; // BFS's, of which the first `dequeued` are gone
    int dequeued;
    Frontier frontier; // the best-first search's
};

// Each goes on until it ends, or has made `until` expansions in all.
SearchStatus greedy_advance(Search *search, int until);
SearchStatus bfs_advance(Search *search, int until);
SearchStatus best_first_advance(Search *search, int until);

Cost best_first_estimate(const SearchQuery *query, Tile tile);
Cost best_first_priority(const SearchQuery *query, Cost g, Cost h);

// Records that it is this tile's turn, and returns its cell.
static inline int search_expand(Search *search, Tile tile)
{
    int cell = grid_cell(search->grid, tile);
    search->marks.by_cell[cell] |= MARK_EXPANDED;
    search->current = tile;
    search->expansions++;
    return cell;
}
