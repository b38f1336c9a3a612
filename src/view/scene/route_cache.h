// The world keeps only the ends of a plan, so drawing one takes a search. This remembers the
// answers from frame to frame, and on a large map spreads new searches over several frames.
#pragma once

#include "tiptoe/timeline/foresight.h"

enum { ROUTE_CACHE_SIZE = 64 };

// What a route was worked out from. Only integers, so that keys compare as bytes.
typedef struct RouteKey {
    int32_t owner; // an enemy's id for his plan, or -1 - id for his way to a pebble
    int32_t variant;
    Tile from, to;
} RouteKey;

typedef struct CachedRoute {
    RouteKey key;
    Route route;
    int walked; // the index at which its owner was last found
    uint64_t last_used;
} CachedRoute;

// Start from {0}.
typedef struct RouteCache {
    CachedRoute routes[ROUTE_CACHE_SIZE];
    Route spare;
    uint64_t frame;
    int searches_left;
    bool behind; // a route was cut short in this frame, and another frame will show it whole
} RouteCache;

// Also leaves it ready for another level.
void route_cache_free(RouteCache *cache);

void route_cache_begin_frame(RouteCache *cache, const Level *level);

// Each starts at the tile that its owner is entering, and is borrowed until the next call.
Route route_cache_enemy(RouteCache *cache, const Sim *sim, const Enemy *enemy);
Route route_cache_lure(RouteCache *cache, const Sim *sim, const Enemy *enemy, Tile goal);

// These need no search.
Route route_cache_hero(RouteCache *cache, const Sim *sim);
Route route_cache_next_steps(RouteCache *cache, const Sim *sim, const Enemy *enemy);
