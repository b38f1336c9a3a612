// Questions about a finished level, and the names of its parts.
#include "parts.h"
#include "tiptoe/base/hash.h"
#include "tiptoe/sim/enemy_kind.h"

static const struct {
    char symbol;
    const char *name, *about;
} item_kinds[ITEM_KIND_COUNT] = {
    [ITEM_EXIT] = {'T', "exit", "Reach it with every gem to win."},
    [ITEM_GEM] = {'*', "gem", "The exit opens once you have them all."},
    [ITEM_KEY] = {'K', "key", "Opens one locked door."},
    [ITEM_COMPASS] = {'C', "compass", "With it, you find your way round walls."},
    [ITEM_TREASURE] = {'$', "treasure", "You can leave without it, but it earns a medal."},
};

char item_symbol(ItemKind kind)
{
    return item_kinds[kind].symbol;
}

const char *item_name(ItemKind kind)
{
    return item_kinds[kind].name;
}

const char *item_about(ItemKind kind)
{
    return item_kinds[kind].about;
}

const char *repeat_name(Repeat repeat)
{
    static const char *const names[] = {"once", "loop", "bounce"};
    return names[repeat];
}

int level_first_item_from(const Level *level, Tile tile)
{
    return reading_order_first_from(level->items, level->item_count, sizeof(Item), tile);
}

int level_first_fixture_from(const Level *level, Tile tile)
{
    return reading_order_first_from(level->fixtures, level->fixture_count, sizeof(Fixture), tile);
}

int level_item_at(const Level *level, Tile tile)
{
    return reading_order_find(level->items, level->item_count, sizeof(Item), tile);
}

int level_spawn_at(const Level *level, Tile tile)
{
    return reading_order_find(level->spawns, level->spawn_count, sizeof(Spawn), tile);
}

int level_fixture_at(const Level *level, Tile tile)
{
    return reading_order_find(level->fixtures, level->fixture_count, sizeof(Fixture), tile);
}

char level_symbol_at(const Level *level, Tile tile)
{
    // The symbol means floor too. A start on anything else was chosen for him, and will be again.
    if (tile_equal(tile, level->start) && grid_at(&level->grid, tile) == TERRAIN_FLOOR)
        return HERO_SYMBOL;
    int item = level_item_at(level, tile);
    if (item >= 0)
        return item_symbol(level->items[item].kind);
    int spawn = level_spawn_at(level, tile);
    if (spawn >= 0)
        return enemy_kind(level->spawns[spawn].kind)->symbol;
    return terrain_symbol(grid_at(&level->grid, tile));
}

static uint64_t hash_tile(uint64_t hash, Tile tile)
{
    return hash_add(hash_add(hash, tile.x), tile.y);
}

static uint64_t hash_patrol(uint64_t hash, const Patrol *patrol)
{
    hash = hash_add(hash_add(hash, patrol->kind), patrol->repeat);
    hash = hash_add(hash_add(hash, patrol->every), patrol->facing);
    for (int i = 0; i < patrol->waypoint_count; i++)
        hash = hash_tile(hash, patrol->waypoints[i]);
    return hash_add(hash, patrol->waypoint_count);
}

uint32_t level_hash(const Level *level)
{
    uint64_t hash = hash_tile(hash_add(HASH_START, level->grid.width), level->start);
    hash = hash_add(hash_add(hash_add(hash, level->hero), level->diagonal), level->pebbles);
    for (int cell = 0; cell < grid_cell_count(&level->grid); cell++)
        hash = hash_add(hash, level->grid.cells[cell]);
    for (int i = 0; i < level->item_count; i++)
        hash = hash_add(hash_tile(hash, level->items[i].tile), level->items[i].kind);
    hash = hash_add(hash, level->item_count);
    for (int i = 0; i < level->spawn_count; i++)
        hash = hash_add(hash_tile(hash, level->spawns[i].tile), level->spawns[i].kind);
    for (int i = 0; i < level->patrol_count; i++)
        hash = hash_patrol(hash, &level->patrols[i]);
    // Stored recordings hold these hashes, so newer settings count only where they are used.
    for (int i = 0; i < level->link_count; i++)
        hash = hash_add(hash_tile(hash, level->links[i].tile), level->links[i].number);
    if (level->toys > 0 || level->repath_calm != REPATH_TICKS ||
        level->repath_alert != REPATH_TICKS_ALERT)
        hash = hash_add(hash_add(hash_add(hash, level->toys), level->repath_calm),
                        level->repath_alert);
    return (uint32_t)hash;
}
