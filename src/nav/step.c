#include "step_rule.h"

Step step_onto(const Grid *grid, Mobility mobility, Tile tile)
{
    if (!grid_contains(grid, tile))
        return (Step){REFUSAL_OFF_MAP, 0};
    Terrain terrain = grid_at(grid, tile);
    Cost cost = (Cost)terrain_cost(mobility, terrain) * COST_STRAIGHT;
    return (Step){cost > 0 ? REFUSAL_NONE : refusal_by(terrain), cost};
}

Step step_rule(const Grid *grid, Gait gait, Tile from, Direction direction)
{
    Cost cost = step_cost(grid, gait, grid_cell(grid, from), direction);
    if (cost > 0)
        return (Step){REFUSAL_NONE, cost};
    Step onto = step_onto(grid, gait.mobility, tile_step(from, direction));
    if (onto.refusal)
        return onto;
    return (Step){gait.diagonal ? REFUSAL_CORNER : REFUSAL_NO_DIAGONALS, 0};
}

const char *refusal_text(Refusal refusal)
{
    static const char *const texts[] = {
        [REFUSAL_NONE] = "the way is open",
        [REFUSAL_OFF_MAP] = "it is off the map",
        [REFUSAL_NO_DIAGONALS] = "diagonal steps are switched off",
        [REFUSAL_CORNER] = "a diagonal step may not cut a corner",
    };
    return refusal < REFUSAL_TERRAIN ? texts[refusal]
                                     : terrain_kinds[refusal - REFUSAL_TERRAIN].refusal;
}
