#include "regions.h"

#include "area_runs.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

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
    int x = nearest->to.x, middle = areas_find_run(areas, (Tile){x, y});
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
