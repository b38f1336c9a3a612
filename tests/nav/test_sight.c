#include "puzzles.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/sight.h"

#include <stdlib.h>

static bool is_opaque(const Grid *grid, Tile tile)
{
    Terrain terrain = grid_at(grid, tile);
    return terrain == TERRAIN_WALL || terrain == TERRAIN_LOCK || terrain == TERRAIN_DOOR;
}

// By geometry, with no walk along the line: a tile is crossed if its centre is near enough to it.
static bool line_is_clear(const Grid *grid, Tile from, Tile to)
{
    int dx = to.x - from.x, dy = to.y - from.y, sx = dx < 0 ? -1 : 1, sy = dy < 0 ? -1 : 1;
    for (int y = 0; y <= abs(dy); y++) {
        for (int x = 0; x <= abs(dx); x++) {
            Tile tile = {from.x + sx * x, from.y + sy * y};
            int side = 2 * (x * abs(dy) - y * abs(dx)), reach = abs(dx) + abs(dy);
            if (tile_equal(tile, from) || tile_equal(tile, to) || !is_opaque(grid, tile))
                continue;
            if (abs(side) < reach)
                return false;
            if (side == reach && is_opaque(grid, (Tile){tile.x - sx, tile.y + sy}))
                return false; // grazed at a corner, and so is the tile across it
        }
    }
    return true;
}

static void lines_match_geometry_both_ways(void **state)
{
    (void)state;
    Dice dice = {5};
    for (int round = 0; round < 500; round++) {
        Grid grid = any_map(12, &dice);
        for (int i = 0; i < 100; i++) {
            Tile one = any_tile(&grid, &dice), other = any_tile(&grid, &dice);
            bool clear = line_is_clear(&grid, one, other);
            assert_int_equal(sight_line_is_clear(&grid, NULL, one, other), clear);
            assert_int_equal(sight_line_is_clear(&grid, NULL, other, one), clear);
        }
        grid_free(&grid);
    }
}

static void it_takes_two_walls_to_close_a_corner(void **state)
{
    (void)state;
    Grid grid = drawn_map((const char *[]){".#", "..", NULL});
    assert_true(sight_line_is_clear(&grid, NULL, (Tile){0, 0}, (Tile){1, 1}));
    grid_set(&grid, (Tile){0, 1}, TERRAIN_WALL);
    assert_false(sight_line_is_clear(&grid, NULL, (Tile){0, 0}, (Tile){1, 1}));
    grid_free(&grid);
}

static void a_door_is_clear_only_while_held_open(void **state)
{
    (void)state;
    Grid grid = drawn_map((const char *[]){".~=%+.", NULL});
    uint16_t *open = memory_new((size_t)grid_cell_count(&grid), sizeof *open);
    assert_true(sight_line_is_clear(&grid, open, (Tile){0, 0}, (Tile){4, 0}));
    assert_false(sight_line_is_clear(&grid, open, (Tile){0, 0}, (Tile){5, 0}));
    open[grid_cell(&grid, (Tile){4, 0})] = 1;
    assert_true(sight_line_is_clear(&grid, open, (Tile){0, 0}, (Tile){5, 0}));
    free(open);
    grid_free(&grid);
}

static void a_cone_is_a_quarter_turn_with_its_edges(void **state)
{
    (void)state;
    for (int y = -5; y <= 5; y++) {
        for (int x = -5; x <= 5; x++) {
            Tile eye = {7, 9}, tile = {7 + x, 9 + y};
            assert_int_equal(sight_cone_holds(eye, DIR_RIGHT, tile), x >= abs(y));
            assert_int_equal(sight_cone_holds(eye, DIR_UP, tile), -y >= abs(x));
            assert_int_equal(sight_cone_holds(eye, DIR_DOWN_LEFT, tile), x <= 0 && y >= 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_match_geometry_both_ways),
        cmocka_unit_test(it_takes_two_walls_to_close_a_corner),
        cmocka_unit_test(a_door_is_clear_only_while_held_open),
        cmocka_unit_test(a_cone_is_a_quarter_turn_with_its_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
