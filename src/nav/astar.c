// A*: always expand the tile with the lowest f = g + h, where g is the cost of the best way found
// to it and h estimates the rest. Since h never overestimates, the goal is first expanded by a
// cheapest route.
#include "search_state.h"

Cost astar_estimate(const Search *search, Tile tile)
{
    return open_floor_cost(search->gait.diagonal, tile, search->goal);
}

void astar_expand(Search *search, Tile tile)
{
    Cost g_here = search_g(search, tile);
    for (Direction direction = 0; direction < gait_directions(search->gait); direction++) {
        Step step = search_step(search, tile, direction);
        if (step.refusal)
            continue;
        Tile next = tile_step(tile, direction);
        Cost g = g_here + step.cost;
        if (search_has_seen(search, next) && search_g(search, next) <= g)
            continue; // a way at least as cheap is known already
        search_reach(search, next, direction, g);
        frontier_push(&search->frontier, next, g + astar_estimate(search, next));
    }
}
