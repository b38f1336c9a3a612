#include "terrain_cache.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MIN_TILES_PER_DEAR_TILE = 50 };

// A bit for each Terrain.
typedef unsigned TerrainSet;

// What is kept for one kind of mobility.
typedef struct PerMobility {
    Mobility regions_owner; // the first mobility that see this terrain as these do
    Regions *regions;

    Mobility index_owner; // the same, for the terrain as it began
    bool indexable;       // as it began
    int changed_tiles;    // whose cost to these mobility is not what it was then
    bool index_tried[2];
    Index *indexes[2]; // without diagonals, and with
    TileLandmarks *landmarks[2];
} PerMobility;

struct TerrainCache {
    Grid grid;          // borrowed until the first change, which also makes `originals`
    uint8_t *originals; // by cell: 0 if never changed, or 1 + the terrain as it began
    TerrainSet present; // now or earlier
    PerMobility by_mobility[MOBILITY_COUNT];
    Fields fields;
    int most_corners;
};

static TerrainSet terrains_in(const Grid *grid)
{
    TerrainSet present = 0;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (memchr(grid->cells, (int)terrain, (size_t)grid_cell_count(grid)))
            present |= 1u << terrain;
    return present;
}

static TerrainSet passable_to(Mobility mobility, TerrainSet present)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (!terrain_is_passable(mobility, terrain))
            present &= ~(1u << terrain);
    return present;
}

static TerrainSet dear_to(Mobility mobility, TerrainSet present)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_cost(mobility, terrain) <= 1)
            present &= ~(1u << terrain);
    return present;
}

// The first mobility that can stand on just the same terrains, of those present.
static Mobility first_alike(Mobility mobility, TerrainSet present)
{
    // An opened lock is a door. Counting doors now saves labelling the map again in mid-game.
    if (present >> TERRAIN_LOCK & 1)
        present |= 1u << TERRAIN_DOOR;
    Mobility first = 0;
    while (passable_to(first, present) != passable_to(mobility, present))
        first++;
    return first;
}

// The index knows nothing of water, so it helps only if most routes keep clear of it.
static bool is_mostly_plain(const Grid *grid, Mobility mobility, TerrainSet present)
{
    const uint8_t *cells = grid->cells;
    int count = grid_cell_count(grid), dear = 0;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (dear_to(mobility, present) >> terrain & 1)
            for (int cell = 0; cell < count; cell++)
                dear += cells[cell] == (uint8_t)terrain;
    return dear <= count / MIN_TILES_PER_DEAR_TILE;
}

TerrainCache *terrain_cache_new(const Grid *grid, int most_corners)
{
    TerrainCache *cache = memory_new(1, sizeof *cache);
    cache->grid = *grid;
    cache->most_corners = most_corners;
    // With no index to share, looking for the terrains would take longer than it saves.
    cache->present = most_corners > 0 ? terrains_in(grid) : (1u << TERRAIN_COUNT) - 1;
    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        PerMobility *kept = &cache->by_mobility[mobility];
        kept->regions_owner = kept->index_owner = first_alike(mobility, cache->present);
        kept->indexable = most_corners > 0 && is_mostly_plain(grid, mobility, cache->present);
    }
    return cache;
}

void terrain_cache_free(TerrainCache *cache)
{
    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        regions_free(cache->by_mobility[mobility].regions);
        for (int diagonal = 0; diagonal < 2; diagonal++) {
            index_free(cache->by_mobility[mobility].indexes[diagonal]);
            tile_landmarks_free(cache->by_mobility[mobility].landmarks[diagonal]);
        }
    }
    fields_free(&cache->fields);
    if (cache->originals)
        grid_free(&cache->grid);
    free(cache->originals);
    free(cache);
}

const Grid *terrain_cache_grid(const TerrainCache *cache)
{
    return &cache->grid;
}

void terrain_cache_set(TerrainCache *cache, Tile tile, Terrain terrain)
{
    if (!cache->originals) {
        cache->grid = grid_copy(&cache->grid);
        cache->originals = memory_new((size_t)grid_cell_count(&cache->grid), 1);
    }
    Terrain before = grid_at(&cache->grid, tile);
    uint8_t *original = &cache->originals[grid_cell(&cache->grid, tile)];
    if (*original == 0)
        *original = (uint8_t)(1 + before);
    Terrain at_first = (Terrain)(*original - 1);
    grid_set(&cache->grid, tile, terrain);
    bool is_new = !(cache->present >> terrain & 1);
    cache->present |= 1u << terrain;

    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        PerMobility *kept = &cache->by_mobility[mobility];
        if (is_new)
            kept->regions_owner = first_alike(mobility, cache->present);
        for (int diagonal = 0; diagonal < 2; diagonal++)
            if (kept->landmarks[diagonal])
                tile_landmarks_tile_changed(kept->landmarks[diagonal], tile);
        kept->changed_tiles +=
            (terrain_cost(mobility, terrain) != terrain_cost(mobility, at_first)) -
            (terrain_cost(mobility, before) != terrain_cost(mobility, at_first));
        if (terrain_is_passable(mobility, before) == terrain_is_passable(mobility, terrain))
            continue;
        fields_tile_changed(&cache->fields, mobility, tile);
        if (kept->regions)
            regions_tile_changed(kept->regions, tile);
    }
}

Regions *terrain_cache_regions(TerrainCache *cache, Mobility mobility)
{
    Mobility owner = cache->by_mobility[mobility].regions_owner;
    if (!cache->by_mobility[owner].regions)
        cache->by_mobility[owner].regions = regions_new(&cache->grid, owner);
    return cache->by_mobility[owner].regions;
}

TileLandmarks *terrain_cache_landmarks(TerrainCache *cache, Gait gait)
{
    TileLandmarks **landmarks = &cache->by_mobility[gait.mobility].landmarks[gait.diagonal];
    if (!*landmarks)
        *landmarks = tile_landmarks_new(&cache->grid, gait);
    return *landmarks;
}

Fields *terrain_cache_fields(TerrainCache *cache)
{
    return &cache->fields;
}

Index *terrain_cache_index(TerrainCache *cache, Gait gait)
{
    const PerMobility *kept = &cache->by_mobility[gait.mobility];
    if (!kept->indexable || kept->changed_tiles > 0)
        return NULL;
    PerMobility *owner = &cache->by_mobility[kept->index_owner];
    if (!owner->index_tried[gait.diagonal]) {
        owner->index_tried[gait.diagonal] = true;
        owner->indexes[gait.diagonal] = index_new(&cache->grid, gait, cache->most_corners);
    }
    return owner->indexes[gait.diagonal];
}

bool terrain_cache_may_be_dear(const TerrainCache *cache, Mobility mobility)
{
    return dear_to(mobility, cache->present) != 0;
}
