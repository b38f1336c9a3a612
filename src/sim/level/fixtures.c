// Finding a level's fixtures in its terrain, and which plates and levers work which gates.
#include "parts.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/fixture_kind.h"

void level_set_link(Level *level, Tile tile, int link)
{
    int kept = 0;
    for (int i = 0; i < level->link_count; i++)
        if (!tile_equal(level->links[i].tile, tile))
            level->links[kept++] = level->links[i];
    level->link_count = kept;
    if (link == 0)
        return;
    level->links = memory_reserve(level->links, &level->link_capacity, kept + 1, sizeof(Link));
    level->links[level->link_count++] = (Link){tile, link};
}

bool level_can_link(const Level *level, Tile tile)
{
    int kind = fixture_kind_of(grid_at(&level->grid, tile));
    return kind >= 0 && fixture_kind(kind)->is_linked;
}

static void find_fixtures(Level *level)
{
    int kinds[TERRAIN_COUNT];
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        kinds[terrain] = fixture_kind_of(terrain);
    int capacity = level->fixture_count, active_capacity = level->active_count;
    level->fixture_count = level->active_count = level->lock_count = 0;
    level->has_doors = false;
    for (Tile tile = {0, 0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            Terrain terrain = grid_at(&level->grid, tile);
            level->has_doors |= terrain == TERRAIN_DOOR || terrain == TERRAIN_LOCK;
            if (kinds[terrain] < 0)
                continue;
            level->lock_count += terrain == TERRAIN_LOCK;
            if (fixture_kind(kinds[terrain])->sense || fixture_kind(kinds[terrain])->update) {
                level->active = memory_reserve(level->active, &active_capacity,
                                               level->active_count + 1, sizeof(int));
                level->active[level->active_count++] = level->fixture_count;
            }
            level->fixtures = memory_reserve(level->fixtures, &capacity, level->fixture_count + 1,
                                             sizeof(Fixture));
            level->fixtures[level->fixture_count++] = (Fixture){tile, (int16_t)kinds[terrain], 0};
        }
    }
}

bool fixtures_list(Level *level, LevelProblem *problem)
{
    find_fixtures(level);
    if (level->active_count > LEVEL_MAX_ACTIVE_FIXTURES) {
        problem->tile = level->fixtures[level->active[LEVEL_MAX_ACTIVE_FIXTURES]].tile;
        return level_refuse(problem,
                            "more plates, levers, gates and lamps than the limit of 50,000; "
                            "remove some");
    }
    reading_order_sort(level->links, level->link_count, sizeof(Link));
    int kept = 0;
    for (int i = 0; i < level->link_count; i++) {
        Link link = level->links[i];
        if (!level_can_link(level, link.tile))
            continue; // it has been painted over
        level->fixtures[level_fixture_at(level, link.tile)].link = (int16_t)link.number;
        level->links[kept++] = link;
    }
    level->link_count = kept;
    return true;
}

static unsigned links_with_a_switch(const Level *level)
{
    unsigned links = 0;
    for (int i = 0; i < level->active_count; i++) {
        const Fixture *fixture = &level->fixtures[level->active[i]];
        if (fixture_kind(fixture->kind)->sense)
            links |= 1u << fixture->link;
    }
    return links;
}

Tile level_unworked_gate(const Level *level)
{
    unsigned worked = links_with_a_switch(level);
    for (int i = 0; i < level->active_count; i++) {
        const Fixture *fixture = &level->fixtures[level->active[i]];
        if (fixture_kind(fixture->kind)->is_linked && !(worked >> fixture->link & 1))
            return fixture->tile;
    }
    return NO_TILE;
}

Grid level_grid_with_gates_open(const Level *level)
{
    Grid grid = grid_copy(&level->grid);
    unsigned worked = links_with_a_switch(level);
    for (int i = 0; i < level->active_count; i++) {
        const Fixture *fixture = &level->fixtures[level->active[i]];
        if (grid_at(&grid, fixture->tile) == TERRAIN_GATE && worked >> fixture->link & 1)
            grid_set(&grid, fixture->tile, TERRAIN_OPEN_GATE);
    }
    return grid;
}
