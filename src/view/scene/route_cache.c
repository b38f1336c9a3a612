#include "route_cache.h"

#include <string.h>

// At worst a search visits the whole map. A frame may start as many as would visit this many tiles.
enum { TILES_PER_FRAME = 64 * 1024 };

void route_cache_free(RouteCache *cache)
{
    for (int i = 0; i < ROUTE_CACHE_SIZE; i++)
        route_free(&cache->routes[i].route);
    route_free(&cache->spare);
    *cache = (RouteCache){0};
}

void route_cache_begin_frame(RouteCache *cache, const Level *level)
{
    // The first frame may be the only one, as in a picture saved to a file.
    bool first = cache->frame++ == 0;
    cache->searches_left =
        first ? ROUTE_CACHE_SIZE : 1 + TILES_PER_FRAME / grid_cell_count(&level->grid);
    cache->behind = false;
}

// The owner's entry, or else the one that has gone unused for longest.
static CachedRoute *entry_for(RouteCache *cache, int owner)
{
    CachedRoute *chosen = &cache->routes[0];
    for (CachedRoute *entry = cache->routes; entry < cache->routes + ROUTE_CACHE_SIZE; entry++) {
        if (entry->last_used > 0 && entry->key.owner == owner) {
            chosen = entry;
            break;
        }
        if (entry->last_used < chosen->last_used)
            chosen = entry;
    }
    chosen->last_used = cache->frame;
    return chosen;
}

// Whether the entry answers `key` for an owner who has got as far as `here`.
static bool still_holds(CachedRoute *entry, RouteKey key, Tile here)
{
    if (memcmp(&entry->key, &key, sizeof key) != 0)
        return false;
    for (int i = 0; i < entry->route.count; i++) {
        int index = (entry->walked + i) % entry->route.count;
        if (tile_equal(entry->route.tiles[index], here)) {
            entry->walked = index;
            return true;
        }
    }
    return false;
}

// Empties the entry, and returns its route for a search to fill.
static Route *renew(CachedRoute *entry, RouteKey key)
{
    entry->key = key;
    entry->walked = 0;
    entry->route.count = 0;
    return &entry->route;
}

static bool may_search(RouteCache *cache)
{
    cache->behind |= cache->searches_left == 0;
    if (cache->searches_left == 0)
        return false;
    cache->searches_left--;
    return true;
}

static Route remainder_of(const CachedRoute *entry)
{
    if (entry->route.count == 0)
        return (Route){0};
    return (Route){.tiles = entry->route.tiles + entry->walked,
                   .count = entry->route.count - entry->walked};
}

Route route_cache_hero(RouteCache *cache, const Sim *sim)
{
    hero_route(sim, &cache->spare);
    return cache->spare;
}

Route route_cache_next_steps(RouteCache *cache, const Sim *sim, const Enemy *enemy)
{
    enemy_next_steps(sim, enemy, &cache->spare);
    return cache->spare;
}

Route route_cache_enemy(RouteCache *cache, const Sim *sim, const Enemy *enemy)
{
    if (enemy_mode(enemy)->guide != GUIDE_PLAN || enemy->plan.step_count == 0) {
        enemy_route(sim, enemy, &cache->spare);
        return cache->spare;
    }
    RouteKey key = {enemy->id, enemy->repaths, enemy->plan.from, enemy->plan.to};
    CachedRoute *entry = entry_for(cache, key.owner);
    if (!still_holds(entry, key, enemy->mover.to)) {
        if (!may_search(cache))
            return route_cache_next_steps(cache, sim, enemy);
        enemy_route(sim, enemy, renew(entry, key));
    }
    return remainder_of(entry);
}

Route route_cache_lure(RouteCache *cache, const Sim *sim, const Enemy *enemy, Tile goal)
{
    RouteKey key = {-1 - enemy->id, sim->world->hero.keys, enemy->mover.to, goal};
    CachedRoute *entry = entry_for(cache, key.owner);
    if (!still_holds(entry, key, key.from)) {
        if (!may_search(cache))
            return (Route){0};
        router_cheapest(sim_router(sim), enemy_kind_gait(enemy->kind, sim->level), key.from, goal,
                        renew(entry, key));
    }
    return remainder_of(entry);
}
