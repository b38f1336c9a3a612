#include "puzzles.h"

Grid any_map(int most_side, Dice *dice)
{
    int width = 1 + dice_roll(dice, most_side), height = 1 + dice_roll(dice, most_side);
    Grid grid = sample_map((Family)dice_roll(dice, FAMILY_COUNT), width, height, dice);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (dice_roll(dice, 3) > 0)
            sprinkle(&grid, terrain, dice_roll(dice, terrain == TERRAIN_SHALLOW ? 50 : 12), dice);
    return grid;
}

Gait any_gait(Dice *dice)
{
    Mobility mobility = (Mobility)dice_roll(dice, MOBILITY_COUNT);
    return (Gait){mobility, dice_roll(dice, 2) == 1};
}

Tile clear_a_tile(Grid *grid, Mobility mobility, Dice *dice)
{
    Tile tile = any_tile(grid, dice);
    if (reference_tile_cost(grid, mobility, tile) == NO_WAY)
        grid_set(grid, tile, TERRAIN_FLOOR);
    return tile;
}

void assert_same_route(const Route *one, const Route *other)
{
    assert_int_equal(one->count, other->count);
    for (int i = 0; i < one->count; i++)
        assert_true(tile_equal(one->tiles[i], other->tiles[i]));
}
