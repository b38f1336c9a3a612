#include "target.h"
#include "tiptoe/io/moving_ai.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Grid grid = grid_new(6, 4); // the size of the seed's map
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) queries = scenario_parse("input", (const char *)data, size, &grid, &error);
    expect_result_or_error(queries, error, "input:");
    for (guint i = 0; queries && i < queries->len; i++) {
        ScenarioQuery query = g_array_index(queries, ScenarioQuery, i);
        g_assert(grid_contains(&grid, query.from) && grid_contains(&grid, query.to));
    }
    grid_free(&grid);
    return 0;
}
