// Breadth-first search: spread from the start in rings, each one step wider than the last. The
// first way found to a tile has the fewest steps, though it may not be the cheapest.
#include "search_state.h"

void bfs_expand(Search *search, Tile tile)
{
    Cost g = search_g(search, tile) + COST_STRAIGHT; // every step counts the same
    for (Direction direction = 0; direction < gait_directions(search->gait); direction++) {
        Tile next = tile_step(tile, direction);
        if (search_step(search, tile, direction).refusal || search_has_seen(search, next))
            continue;
        search_reach(search, next, direction, g);
        frontier_push(&search->frontier, next, g);
    }
}
