#include "puzzles.h"
#include "tiptoe/nav/areas.h"

#include <stdlib.h>

static void check_area(const Grid *grid, Gait gait, const Areas *areas, Tile first)
{
    int area = areas_at(areas, first), size = 0;
    Cost *distances = reference_distances(grid, gait, MEASURE_STEPS, first);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            bool reached = distances[grid_cell(grid, (Tile){x, y})] != NO_WAY;
            assert_int_equal(areas_at(areas, (Tile){x, y}) == area, reached);
            size += reached;
        }
    }
    assert_int_equal(areas_size(areas, area), size);
    free(distances);
}

static void areas_are_what_a_flood_reaches_in_reading_order(void **state)
{
    (void)state;
    Dice dice = {6};
    for (int round = 0; round < 400; round++) {
        Grid grid = any_map(24, &dice);
        Gait gait = any_gait(&dice);
        Areas *areas = areas_new(&grid, gait.mobility);
        int count = 0;
        for (int i = 0; i < grid.width * grid.height; i++) {
            Tile tile = {i % grid.width, i / grid.width};
            int area = areas_at(areas, tile);
            assert_int_equal(area == 0, reference_tile_cost(&grid, gait.mobility, tile) == NO_WAY);
            if (area > count) {
                assert_int_equal(area, ++count);
                check_area(&grid, gait, areas, tile);
            }
        }
        assert_int_equal(areas_count(areas), count);
        areas_free(areas);
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(areas_are_what_a_flood_reaches_in_reading_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
