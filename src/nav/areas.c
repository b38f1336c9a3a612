// Areas, and the regions that keep track of them as tiles open and close.
//
// It labels areas by joining each run of passable tiles to those that it touches in the row above.
// Until they are numbered, a run's `area` is the index of an earlier run of its area, or its own.
#include "tiptoe/nav/areas.h"
#include "regions.h"
#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

// Each row is a list of runs of passable tiles, which on most maps is far smaller than a label for
// every tile.
typedef struct Run {
    int16_t left, right; // columns, both included
    int32_t area;
} Run;

struct Areas {
    Run *runs;       // in reading order
    int *row_starts; // where each row's runs begin, and where the last row's end
    int *sizes;      // by area
    int count;
};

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

// The first run of the tile's row that ends at it or to its right; failing that, the row's end.
static int find_run(const Areas *areas, Tile tile)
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
    int run = find_run(areas, tile);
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

enum { MAX_OPENED = 64 }; // with more, labelling again is simpler

// A piece is an area, or one of the opened tiles, which are numbered after the areas.
struct Regions {
    const Grid *grid;
    Mobility mobility;
    Areas *areas; // NULL until needed
    Tile opened[MAX_OPENED];
    int opened_count;
    int *joined_to; // by piece: another of its region, or 0 for the one that names the region
    int joined[4 * MAX_OPENED]; // the pieces for which that is not 0
    int joined_count;
    bool joins_are_stale;
};

Regions *regions_new(const Grid *grid, Mobility mobility)
{
    Regions *regions = memory_new(1, sizeof *regions);
    regions->grid = grid;
    regions->mobility = mobility;
    return regions;
}

static void forget_areas(Regions *regions)
{
    areas_free(regions->areas);
    free(regions->joined_to);
    *regions = (Regions){.grid = regions->grid, .mobility = regions->mobility};
}

void regions_free(Regions *regions)
{
    if (regions)
        forget_areas(regions);
    free(regions);
}

static int find_opened(const Regions *regions, Tile tile)
{
    for (int i = 0; i < regions->opened_count; i++)
        if (tile_equal(regions->opened[i], tile))
            return i;
    return -1;
}

static int region_of(const Regions *regions, int piece)
{
    while (regions->joined_to[piece])
        piece = regions->joined_to[piece];
    return piece;
}

void regions_label(Regions *regions)
{
    if (regions->areas)
        return;
    regions->areas = areas_new(regions->grid, regions->mobility);
    regions->joined_to = memory_new((size_t)regions->areas->count + 1 + MAX_OPENED, sizeof(int));
}

bool regions_are_labelled(const Regions *regions)
{
    return regions->areas != NULL;
}

static int region_at(const Regions *regions, Tile tile)
{
    if (!can_stand(regions->grid, regions->mobility, tile))
        return 0;
    int area = areas_at(regions->areas, tile);
    return region_of(regions, area ? area : regions->areas->count + 1 + find_opened(regions, tile));
}

static void join_across_opened_tiles(Regions *regions)
{
    regions->joins_are_stale = false;
    while (regions->joined_count > 0)
        regions->joined_to[regions->joined[--regions->joined_count]] = 0;
    for (int i = 0; i < regions->opened_count; i++) {
        for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++) {
            int here = region_at(regions, regions->opened[i]);
            int there = region_at(regions, tile_step(regions->opened[i], direction));
            if (there && there != here) {
                regions->joined_to[here] = there;
                regions->joined[regions->joined_count++] = here;
            }
        }
    }
}

int regions_at(Regions *regions, Tile tile)
{
    regions_label(regions);
    if (regions->joins_are_stale)
        join_across_opened_tiles(regions);
    return region_at(regions, tile);
}

void regions_tile_changed(Regions *regions, Tile tile)
{
    if (!regions->areas)
        return;
    int known = find_opened(regions, tile);
    if (known >= 0) {
        regions->opened[known] = regions->opened[--regions->opened_count];
    } else if (areas_at(regions->areas, tile) == 0 && regions->opened_count < MAX_OPENED) {
        regions->opened[regions->opened_count++] = tile;
    } else {
        forget_areas(regions); // one may have been cut in two
        return;
    }
    regions->joins_are_stale = true;
}

typedef struct Nearest {
    Tile to;
    int region;
    int distance_squared;
    Route *tiles;
} Nearest;

// Returns false if the tile is too far away to matter, wherever it belongs.
static bool consider(Nearest *nearest, Tile tile, int region)
{
    int distance_squared = tile_distance_squared(tile, nearest->to);
    if (distance_squared > nearest->distance_squared)
        return false;
    if (region == nearest->region) {
        if (distance_squared < nearest->distance_squared)
            nearest->tiles->count = 0;
        nearest->distance_squared = distance_squared;
        route_append(nearest->tiles, tile);
    }
    return true;
}

static void consider_row(const Regions *regions, Nearest *nearest, int y)
{
    if (y < 0 || y >= regions->grid->height)
        return;
    const Areas *areas = regions->areas;
    int x = nearest->to.x, middle = find_run(areas, (Tile){x, y});
    for (int i = middle; i < areas->row_starts[y + 1]; i++) {
        Run run = areas->runs[i];
        Tile tile = {run.left > x ? run.left : x, y};
        if (!consider(nearest, tile, region_of(regions, run.area)))
            break;
    }
    for (int i = middle - 1; i >= areas->row_starts[y]; i--) {
        Run run = areas->runs[i];
        if (!consider(nearest, (Tile){run.right, y}, region_of(regions, run.area)))
            break;
    }
}

void regions_nearest(Regions *regions, Tile from, Tile to, Route *nearest)
{
    nearest->count = 0;
    Nearest best = {to, regions_at(regions, from), tile_distance_squared(from, to), nearest};
    for (int i = 0; i < regions->opened_count; i++)
        consider(&best, regions->opened[i], regions_at(regions, regions->opened[i]));
    consider_row(regions, &best, to.y);
    for (int rows = 1; rows * rows <= best.distance_squared; rows++) {
        consider_row(regions, &best, to.y - rows);
        consider_row(regions, &best, to.y + rows);
    }
}
