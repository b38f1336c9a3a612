#include "levels.h"

#include <stdlib.h>
#include <string.h>

#include "generator/layout.h"

static void finish(Level *level)
{
    LevelProblem problem;
    if (!level_finish(level, &problem))
        abort();
}

Level *level_from_rows(const char *rows)
{
    int width = (int)strcspn(rows, "/"), length = (int)strlen(rows);
    Level *level = level_new(width, (length + 1) / (width + 1));
    level->pebbles = 0;
    for (int i = 0; i < length; i++)
        if (rows[i] != '/')
            level_put_symbol(level, (Tile){i % (width + 1), i / (width + 1)}, rows[i]);
    finish(level);
    return level;
}

void level_add_sentry(Level *level, Tile tile, Direction facing)
{
    level_add_patrol(level, enemy_kind_by_name("guard"), &tile, 1)->facing = facing;
    finish(level);
}

static Tile any_tile(Dice *dice, const Grid *grid)
{
    int x = dice_roll(dice, grid->width);
    return (Tile){x, dice_roll(dice, grid->height)};
}

static Tile any_floor(Dice *dice, const Grid *grid)
{
    Tile tile = any_tile(dice, grid);
    for (int i = 0; i < 20 && grid_at(grid, tile) != TERRAIN_FLOOR; i++)
        tile = any_tile(dice, grid);
    return tile;
}

static void scatter_terrain(Dice *dice, Level *level)
{
    static const char symbols[] = "######%%%~=";
    for (int left = level->grid.width * level->grid.height / 3; left > 0;) {
        Tile tile = any_tile(dice, &level->grid);
        char symbol = symbols[dice_roll(dice, sizeof symbols - 1)];
        Direction direction = dice_roll(dice, 2) ? DIR_RIGHT : DIR_DOWN;
        for (int length = 1 + dice_roll(dice, 1 + level->grid.height / 2);
             length > 0 && grid_contains(&level->grid, tile); length--, left--) {
            level_put_symbol(level, tile,
                             (char)(symbol == '#' && dice_roll(dice, 8) == 0 ? '+' : symbol));
            tile = tile_step(tile, direction);
        }
    }
}

static void scatter_enemy(Dice *dice, Level *level)
{
    int kind =
        dice_roll(dice, 2) ? enemy_kind_by_name("guard") : dice_roll(dice, enemy_kind_count());
    Tile tiles[2];
    for (int i = 0; i < 2; i++)
        tiles[i] = any_floor(dice, &level->grid);
    if (enemy_kind(kind)->symbol)
        level_add_spawn(level, kind, tiles[0]);
    else
        level_add_patrol(level, kind, tiles, 1 + (dice_roll(dice, 4) > 0))->repeat = REPEAT_BOUNCE;
}

Level *level_scattered(Dice *dice, int width, int height, int enemies)
{
    for (;;) {
        Level *level = level_new(width, height);
        scatter_terrain(dice, level);
        level->pebbles = dice_roll(dice, 3);
        level->start = any_floor(dice, &level->grid);
        level_add_item(level, ITEM_EXIT, any_floor(dice, &level->grid));
        for (int gems = dice_roll(dice, 2 + width / 10); gems > 0; gems--)
            level_add_item(level, ITEM_GEM, any_floor(dice, &level->grid));
        for (int i = 0; i < enemies; i++)
            scatter_enemy(dice, level);
        LevelProblem problem;
        if (level_finish(level, &problem))
            return level;
        level_free(level);
    }
}

Answer solve_in_slices(const Level *level, SolverOptions options, Work slice)
{
    Solver *solver = solver_new(level, NULL, options);
    while (!solver_advance(solver, slice))
        continue;
    Answer answer = *solver_answer(solver);
    answer.win = win_copy(&answer.win);
    solver_free(solver);
    return answer;
}
