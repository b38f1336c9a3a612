// Labels areas by joining each run of passable tiles to those that it touches in the row above.
// Until they are numbered, a run's `area` is the index of an earlier run of its area, or its own.
#include "area_runs.h"
#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

// Lists the columns at which runs begin and just after they end. Returns the number of runs.
static int find_edges(const Grid *grid, Mobility mobility, int y, int16_t *edges)
{
    const uint8_t *row = &grid->cells[grid_cell(grid, (Tile){0, y})];
    int count = 0;
    bool was_open = false;
    for (int x = 0; x <= grid->width; x++) { // the ring closes the last run
        bool open = terrain_is_passable(mobility, row[x]);
        edges[count] = (int16_t)x;
        count += open != was_open;
        was_open = open;
    }
    return count / 2;
}

static int first_of_area(Run *runs, int run)
{
    while (runs[run].area != run) {
        runs[run].area = runs[runs[run].area].area;
        run = runs[run].area;
    }
    return run;
}

static void join_rows(Run *runs, int above, int below, int end)
{
    for (int above_end = below; above < above_end && below < end;) {
        if (runs[above].left <= runs[below].right && runs[below].left <= runs[above].right) {
            int one = first_of_area(runs, above), other = first_of_area(runs, below);
            runs[one].area = runs[other].area = one < other ? one : other;
        }
        if (runs[above].right < runs[below].right)
            above++;
        else
            below++;
    }
}

static void number_areas(Areas *areas, int run_count)
{
    Run *runs = areas->runs;
    for (int i = 0; i < run_count; i++)
        runs[i].area = runs[i].area == i ? ++areas->count : runs[runs[i].area].area;
    areas->sizes = memory_new((size_t)areas->count + 1, sizeof(int));
    for (int i = 0; i < run_count; i++)
        areas->sizes[runs[i].area] += runs[i].right - runs[i].left + 1;
}

Areas *areas_new(const Grid *grid, Mobility mobility)
{
    Areas *areas = memory_new(1, sizeof *areas);
    int *starts = areas->row_starts = memory_new((size_t)grid->height + 1, sizeof(int));
    int16_t *edges = memory_new((size_t)grid->width + 2, sizeof *edges);
    int count = 0, capacity = 0;
    for (int y = 0; y < grid->height; y++) {
        int found = find_edges(grid, mobility, y, edges);
        areas->runs = memory_reserve(areas->runs, &capacity, count + found, sizeof(Run));
        for (int i = 0; i < found; i++, count++)
            areas->runs[count] = (Run){edges[2 * i], (int16_t)(edges[2 * i + 1] - 1), count};
        starts[y + 1] = count;
        if (y > 0)
            join_rows(areas->runs, starts[y - 1], starts[y], count);
    }
    free(edges);
    number_areas(areas, count);
    return areas;
}

void areas_free(Areas *areas)
{
    if (!areas)
        return;
    free(areas->runs);
    free(areas->row_starts);
    free(areas->sizes);
    free(areas);
}

int areas_count(const Areas *areas)
{
    return areas->count;
}

Tile areas_middle(const Areas *areas, int area)
{
    int64_t size = areas->sizes[area], x_sum = 0, y_sum = 0;
    for (int y = 0, run = 0, seen = 0; seen < size; y++) {
        for (; run < areas->row_starts[y + 1]; run++) {
            Run span = areas->runs[run];
            int length = span.area == area ? span.right - span.left + 1 : 0;
            x_sum += (span.left + span.right) * length / 2;
            y_sum += (int64_t)y * length;
            seen += length;
        }
    }
    return (Tile){(int32_t)((x_sum + (size - 1) / 2) / size),
                  (int32_t)((y_sum + (size - 1) / 2) / size)};
}

int areas_find_run(const Areas *areas, Tile tile)
{
    int low = areas->row_starts[tile.y], high = areas->row_starts[tile.y + 1];
    while (low < high) {
        int middle = (low + high) / 2;
        if (areas->runs[middle].right < tile.x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int areas_at(const Areas *areas, Tile tile)
{
    int run = areas_find_run(areas, tile);
    bool inside = run < areas->row_starts[tile.y + 1] && areas->runs[run].left <= tile.x;
    return inside ? areas->runs[run].area : 0;
}

int areas_size(const Areas *areas, int area)
{
    return areas->sizes[area];
}

int areas_largest(const Areas *areas)
{
    int largest = 1;
    for (int area = 2; area <= areas->count; area++)
        if (areas->sizes[area] > areas->sizes[largest])
            largest = area;
    return largest;
}

Tile areas_first_tile(const Areas *areas, int area)
{
    int run = 0, y = 0;
    while (areas->runs[run].area != area)
        run++;
    while (areas->row_starts[y + 1] <= run)
        y++;
    return (Tile){areas->runs[run].left, y};
}
