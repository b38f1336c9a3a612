#include "terrain_cache.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MIN_TILES_PER_DEAR_TILE = 50 };

// A bit for each Terrain.
typedef unsigned TerrainSet;

// What is kept for one kind of mobility.
typedef struct Footing {
    Mobility regions_owner; // the first mobility that see this terrain as these do
    Regions *regions;

    Mobility index_owner; // the same, for the terrain as it began
    bool indexable;       // as it began
    int changed_tiles;    // whose cost to these mobility is not what it was then
    bool index_tried[2];
    Index *indexes[2]; // without diagonals, and with
} Footing;

struct TerrainCache {
    Grid grid;
    uint8_t *originals; // by cell: 0 if never changed, or 1 + the terrain as it began
    TerrainSet present; // now or earlier
    Footing footings[MOBILITY_COUNT];
    FieldCache fields;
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

static Mobility first_alike(Mobility mobility, TerrainSet present)
{
    if (present >> TERRAIN_LOCK & 1) // so that opening the first one parts no movers in mid-game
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

TerrainCache *terrain_cache_new(const Grid *grid, bool may_index)
{
    TerrainCache *cache = memory_new(1, sizeof *cache);
    cache->grid = grid_copy(grid);
    cache->originals = memory_new((size_t)grid_cell_count(grid), 1);
    cache->present = terrains_in(grid);
    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        Footing *footing = &cache->footings[mobility];
        footing->regions_owner = footing->index_owner = first_alike(mobility, cache->present);
        footing->indexable = may_index && is_mostly_plain(grid, mobility, cache->present);
    }
    return cache;
}

void terrain_cache_free(TerrainCache *cache)
{
    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        regions_free(cache->footings[mobility].regions);
        index_free(cache->footings[mobility].indexes[false]);
        index_free(cache->footings[mobility].indexes[true]);
        field_cache_drop(&cache->fields, mobility);
    }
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
    Terrain before = grid_at(&cache->grid, tile);
    uint8_t *original = &cache->originals[grid_cell(&cache->grid, tile)];
    if (*original == 0)
        *original = (uint8_t)(1 + before);
    Terrain at_first = (Terrain)(*original - 1);
    grid_set(&cache->grid, tile, terrain);
    cache->present |= 1u << terrain;

    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        Footing *footing = &cache->footings[mobility];
        footing->regions_owner = first_alike(mobility, cache->present);
        footing->changed_tiles +=
            (terrain_cost(mobility, terrain) != terrain_cost(mobility, at_first)) -
            (terrain_cost(mobility, before) != terrain_cost(mobility, at_first));
        if (terrain_is_passable(mobility, before) == terrain_is_passable(mobility, terrain))
            continue;
        field_cache_drop(&cache->fields, mobility);
        if (footing->regions)
            regions_tile_changed(footing->regions, tile);
    }
}

Regions *terrain_cache_regions(TerrainCache *cache, Mobility mobility)
{
    Mobility owner = cache->footings[mobility].regions_owner;
    if (!cache->footings[owner].regions)
        cache->footings[owner].regions = regions_new(&cache->grid, owner);
    return cache->footings[owner].regions;
}

Field *terrain_cache_field(TerrainCache *cache, Gait gait, Tile origin)
{
    return field_cache_get(&cache->fields, &cache->grid, gait, origin);
}

Index *terrain_cache_index(TerrainCache *cache, Gait gait)
{
    const Footing *footing = &cache->footings[gait.mobility];
    if (!footing->indexable || footing->changed_tiles > 0)
        return NULL;
    Footing *owner = &cache->footings[footing->index_owner];
    if (!owner->index_tried[gait.diagonal]) {
        owner->index_tried[gait.diagonal] = true;
        owner->indexes[gait.diagonal] = index_new(&cache->grid, gait);
    }
    return owner->indexes[gait.diagonal];
}

bool terrain_cache_may_be_dear(const TerrainCache *cache, Mobility mobility)
{
    return dear_to(mobility, cache->present) != 0;
}
