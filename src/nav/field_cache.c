#include "field_cache.h"

#include <stddef.h>

static bool suits(const CachedField *cached, Gait gait)
{
    return cached->field && cached->gait.mobility == gait.mobility &&
           cached->gait.diagonal == gait.diagonal;
}

Field *field_cache_get(FieldCache *cache, const Grid *grid, Gait gait, Tile origin)
{
    CachedField *recent = cache->recent;
    int place = 0;
    while (place < FIELD_CACHE_SIZE - 1 &&
           !(suits(&recent[place], gait) && tile_equal(recent[place].origin, origin)))
        place++;

    CachedField chosen = recent[place];
    if (!suits(&chosen, gait)) {
        field_free(chosen.field);
        chosen = (CachedField){field_new(grid, gait), gait, NO_TILE};
    }
    if (!tile_equal(chosen.origin, origin)) {
        field_start(chosen.field, origin);
        chosen.origin = origin;
    }
    for (; place > 0; place--)
        recent[place] = recent[place - 1];
    recent[0] = chosen;
    return chosen.field;
}

void field_cache_drop(FieldCache *cache, Mobility mobility)
{
    for (int i = 0; i < FIELD_CACHE_SIZE; i++) {
        if (cache->recent[i].gait.mobility == mobility) {
            field_free(cache->recent[i].field);
            cache->recent[i].field = NULL;
        }
    }
}
