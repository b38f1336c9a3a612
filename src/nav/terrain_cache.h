// The router's terrain, and all that has been worked out from it: regions, indexes, landmarks
// and distance fields. Each is made when first needed, is shared by movers who cannot be told apart
// on this map, and outlives every change that leaves it true.
#pragma once

#include "field.h"
#include "index/index.h"
#include "regions.h"
#include "tile_landmarks.h"

typedef struct TerrainCache TerrainCache;

// The grid is borrowed. An index may have `most_corners`; 0 forbids one.
TerrainCache *terrain_cache_new(const Grid *grid, int most_corners);
void terrain_cache_free(TerrainCache *cache);

const Grid *terrain_cache_grid(const TerrainCache *cache);
void terrain_cache_set(TerrainCache *cache, Tile tile, Terrain terrain);

// These belong to the cache, and last until its next change.
Regions *terrain_cache_regions(TerrainCache *cache, Mobility mobility);
TileLandmarks *terrain_cache_landmarks(TerrainCache *cache, Gait gait);
Fields *terrain_cache_fields(TerrainCache *cache);

// NULL unless it may index, and to this mover the map is as it began, and has little water.
Index *terrain_cache_index(TerrainCache *cache, Gait gait);

// False only if no tile costs the mover more than floor does.
bool terrain_cache_may_be_dear(const TerrainCache *cache, Mobility mobility);
