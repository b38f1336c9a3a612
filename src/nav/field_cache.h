// The distance fields of the last few origins. One would do for a single world, but foresight
// takes turns between the present and a future in which the hero stands elsewhere.
#pragma once

#include "field.h"

enum { FIELD_CACHE_SIZE = 4 };

typedef struct CachedField {
    Field *field; // NULL where there is none
    Gait gait;
    Tile origin;
} CachedField;

// Start from {0}.
typedef struct FieldCache {
    CachedField recent[FIELD_CACHE_SIZE]; // the last used comes first
} FieldCache;

// The field belongs to the cache, and lasts until the next call.
Field *field_cache_get(FieldCache *cache, const Grid *grid, Gait gait, Tile origin);

// Frees the fields of movers with these mobility.
void field_cache_drop(FieldCache *cache, Mobility mobility);
