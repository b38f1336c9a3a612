#include "tile_landmarks.h"

#include "frontier.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/nav/areas.h"

#include <string.h>

// On a larger map, measuring one landmark takes longer than a frame.
enum { MAX_TILES = 1024 * 1024 };

// Of a tile, from the landmarks so far. Rounding here cannot change a route.
typedef struct Remoteness {
    float nearest, sum;
} Remoteness;

struct TileLandmarks {
    const Grid *grid;
    Gait gait;
    Grid cheapest; // each tile at the cheapest that it has been; no cells until the first landmark
    void *memory;
    Distances *distances; // within `memory`, so placed that none lies across two cache lines
    int count;
    Remoteness *remoteness; // by cell
    Tile next;
    int work; // expansions that no landmark has been measured for
};

TileLandmarks *tile_landmarks_new(const Grid *grid, Gait gait)
{
    TileLandmarks *landmarks = memory_new(1, sizeof *landmarks);
    *landmarks = (TileLandmarks){.grid = grid, .gait = gait};
    return landmarks;
}

void tile_landmarks_free(TileLandmarks *landmarks)
{
    if (!landmarks)
        return;
    grid_free(&landmarks->cheapest);
    free(landmarks->memory);
    free(landmarks->remoteness);
    free(landmarks);
}

// The first tile of the largest area, or NO_TILE. Only that area gets landmarks.
static Tile first_landmark(const Grid *grid, Mobility mobility)
{
    Areas *areas = areas_new(grid, mobility);
    Tile first = areas_count(areas) > 0 ? areas_first_tile(areas, areas_largest(areas)) : NO_TILE;
    areas_free(areas);
    return first;
}

static void begin(TileLandmarks *landmarks)
{
    Grid *grid = &landmarks->cheapest;
    size_t cells = (size_t)grid_cell_count(landmarks->grid);
    if (!grid->cells) {
        *grid = grid_copy(landmarks->grid);
        landmarks->remoteness = memory_new(cells, sizeof(Remoteness));
        char *memory = landmarks->memory = memory_new(cells + 1, sizeof(Distances));
        landmarks->distances = (Distances *)(memory + -(uintptr_t)memory % sizeof(Distances));
    }
    Gait gait = landmarks->gait;
    for (size_t cell = 0; cell < cells; cell++) {
        int half =
            terrain_cost(gait.mobility, grid->cells[cell]) * units_per_half_tile(gait.diagonal);
        landmarks->distances[cell] = (Distances){{(uint16_t)half}};
    }
    landmarks->next = first_landmark(grid, gait.mobility);
}

// What the step between two tiles of these costs counts for. Neither way round costs less.
static inline uint32_t step_units(Gait gait, Direction direction, int one, int other)
{
    int half = units_per_half_tile(gait.diagonal);
    int extra = direction_is_diagonal(direction) ? DIAGONAL_UNITS - 2 * half : 0;
    return (uint32_t)(half * (one + other) + extra * (one < other ? one : other));
}

// Dijkstra's search. `units` starts as UINT32_MAX for every cell.
static void spread_from(Grid grid, Gait gait, Tile landmark, uint32_t *units)
{
    Frontier frontier = {0};
    frontier_clear(&frontier, (Banding){0, 256});
    frontier_add(&frontier, landmark, 0);
    units[grid_cell(&grid, landmark)] = 0;
    for (Cost lowest; (lowest = frontier_lowest(&frontier)) != INT64_MAX;) {
        Tile tile = frontier_take(&frontier);
        int cell = grid_cell(&grid, tile), here = terrain_cost(gait.mobility, grid.cells[cell]);
        if (lowest > units[cell])
            continue;
        FOR_EACH_DIRECTION (direction, gait) {
            int next = cell + cell_offset(&grid, direction);
            int there = terrain_cost(gait.mobility, grid.cells[next]);
            uint32_t way = (uint32_t)lowest + step_units(gait, direction, here, there);
            if (way >= units[next] || !step_cost(&grid, gait, cell, direction))
                continue;
            units[next] = way;
            frontier_add(&frontier, tile_step(tile, direction), way);
        }
    }
    frontier_free(&frontier);
}

// Files a landmark's distances, and chooses the next. The best lie at the map's far ends, apart
// from each other, so it favours tiles that are far from the nearest so far, and far from all on
// average.
static void record(TileLandmarks *landmarks, const uint32_t *units)
{
    int slot = ++landmarks->count;
    float best = 0;
    for (int cell = 0; cell < grid_cell_count(&landmarks->cheapest); cell++) {
        if (units[cell] == UINT32_MAX)
            continue;
        landmarks->distances[cell].slots[slot] = (uint16_t)units[cell];
        Remoteness *remote = &landmarks->remoteness[cell];
        float distance = (float)units[cell];
        remote->nearest = slot == 1 || distance < remote->nearest ? distance : remote->nearest;
        remote->sum = distance + (slot == 1 ? 0 : remote->sum);
        float score = remote->nearest * remote->sum * remote->sum * remote->sum;
        if (score > best) {
            best = score;
            landmarks->next = grid_tile(&landmarks->cheapest, cell);
        }
    }
}

// Returns false if there can be no more.
static bool measure_one(TileLandmarks *landmarks)
{
    if (landmarks->count == DISTANCE_SLOTS - 1 ||
        landmarks->grid->width * landmarks->grid->height > MAX_TILES)
        return false;
    if (landmarks->count == 0)
        begin(landmarks);
    if (tile_is_none(landmarks->next))
        return false;

    const Grid *grid = &landmarks->cheapest;
    int cells = grid_cell_count(grid);
    uint32_t *units = memory_new((size_t)cells, sizeof *units);
    memset(units, 0xff, (size_t)cells * sizeof *units);
    spread_from(*grid, landmarks->gait, landmarks->next, units);
    record(landmarks, units);
    free(units);
    return true;
}

bool tile_landmarks_measure_all(TileLandmarks *landmarks)
{
    int before = landmarks->count;
    while (measure_one(landmarks))
        continue;
    return landmarks->count > before;
}

void tile_landmarks_count_work(TileLandmarks *landmarks, int expansions)
{
    if (landmarks->work >= grid_cell_count(landmarks->grid) / 2) {
        landmarks->work = 0;
        measure_one(landmarks);
    }
    landmarks->work += expansions;
}

void tile_landmarks_tile_changed(TileLandmarks *landmarks, Tile tile)
{
    if (!landmarks->cheapest.cells)
        return;
    Terrain terrain = grid_at(landmarks->grid, tile);
    int now = terrain_cost(landmarks->gait.mobility, terrain);
    int least = terrain_cost(landmarks->gait.mobility, grid_at(&landmarks->cheapest, tile));
    if (now != 0 && (least == 0 || now < least)) {
        grid_set(&landmarks->cheapest, tile, terrain);
        landmarks->count = 0;
    }
}

const Distances *tile_landmarks_distances(const TileLandmarks *landmarks)
{
    return landmarks->count > 0 ? landmarks->distances : NULL;
}
