// What greedy.c, bfs.c and astar.c share: each says how to expand one tile, and search.c takes
// tiles from the frontier and hands them over.
#pragma once

#include "frontier.h"
#include "step_rule.h"
#include "tiptoe/nav/search.h"

// All that is known of a tile, in one word. From the top: the number of the search that last saw
// it, 40 bits of g, whether it is expanded, and the direction in which it was entered.
typedef uint64_t Mark;
enum { MARK_DIRECTION = 15, MARK_EXPANDED = 16, MARK_G_SHIFT = 5, MARK_NUMBER_SHIFT = 45 };

struct Search {
    const Grid *grid;
    Algorithm algorithm;
    Gait gait;
    Tile goal, current;
    SearchStatus status;
    int expansions;
    Frontier frontier;
    Mark *marks;     // by cell
    Mark first_mark; // lower marks were left by earlier searches, so nothing needs clearing
};

void greedy_expand(Search *search, Tile tile);
void bfs_expand(Search *search, Tile tile);
void astar_expand(Search *search, Tile tile);
Cost astar_estimate(const Search *search, Tile tile);

static inline Mark *search_mark(const Search *search, Tile tile)
{
    return &search->marks[grid_cell(search->grid, tile)];
}

static inline bool search_has_seen(const Search *search, Tile tile)
{
    return *search_mark(search, tile) >= search->first_mark;
}

// The tile has been seen.
static inline Cost search_g(const Search *search, Tile tile)
{
    return (Cost)((*search_mark(search, tile) - search->first_mark) >> MARK_G_SHIFT);
}

// Records that the best way yet to `tile` costs `g`, and ends with a step in `direction`.
static inline void search_reach(Search *search, Tile tile, Direction direction, Cost g)
{
    *search_mark(search, tile) = search->first_mark | (Mark)g << MARK_G_SHIFT | direction;
}

static inline Step search_step(const Search *search, Tile from, Direction direction)
{
    return step_from_cell(search->grid, search->gait, grid_cell(search->grid, from), direction);
}
