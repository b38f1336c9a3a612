#include "step_rule.h"

Step step_onto(const Grid *grid, Feet feet, Tile tile)
{
    if (!grid_contains(grid, tile))
        return (Step){REFUSAL_OFF_MAP, 0};
    return step_onto_terrain(feet, grid_at(grid, tile));
}

Step step_rule(const Grid *grid, Gait gait, Tile from, Direction direction)
{
    if (!grid_contains(grid, tile_step(from, direction)))
        return (Step){REFUSAL_OFF_MAP, 0};
    return step_from_cell(grid, gait, grid_cell(grid, from), direction);
}

const char *refusal_text(Refusal refusal)
{
    static const char *const texts[] = {
        [REFUSAL_NONE] = "the way is open",
        [REFUSAL_OFF_MAP] = "it is off the map",
        [REFUSAL_WALL] = "a wall blocks everyone",
        [REFUSAL_DEEP_WATER] = "only bats cross deep water",
        [REFUSAL_DOOR] = "zombies and bats cannot open doors",
        [REFUSAL_LOCK] = "a locked door needs a key",
        [REFUSAL_NO_DIAGONALS] = "diagonal steps are switched off",
        [REFUSAL_CORNER] = "a diagonal step may not cut a corner",
    };
    return texts[refusal];
}
