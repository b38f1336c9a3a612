// Making, copying and filling in a level.
#include "tiptoe/sim/level.h"

#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/sim/enemy_kind.h"

static char *copy_text(const char *text)
{
    return memory_copy(text, strlen(text) + 1, 1);
}

Level *level_new(int width, int height)
{
    Level *level = memory_new(1, sizeof *level);
    level->grid = grid_new(width, height);
    level->start = NO_TILE;
    level->name = copy_text("");
    level->hint = copy_text("");
    level->idea = copy_text("");
    level->author = copy_text("");
    level->look = copy_text("");
    level->rules = RULES_CURRENT;
    level->hero = ALGORITHM_ASTAR;
    level->repath_calm = REPATH_TICKS;
    level->repath_alert = REPATH_TICKS_ALERT;
    level->pebbles = LEVEL_DEFAULT_PEBBLES;
    return level;
}

Level *level_copy(const Level *level)
{
    Level *copy = memory_copy(level, 1, sizeof *level);
    copy->grid = grid_copy(&level->grid);
    copy->name = copy_text(level->name);
    copy->hint = copy_text(level->hint);
    copy->idea = copy_text(level->idea);
    copy->author = copy_text(level->author);
    copy->look = copy_text(level->look);
    copy->items = memory_copy(level->items, (size_t)level->item_count, sizeof(Item));
    copy->item_capacity = level->item_count;
    copy->spawns = memory_copy(level->spawns, (size_t)level->spawn_count, sizeof(Spawn));
    copy->spawn_capacity = level->spawn_count;
    copy->fixtures = memory_copy(level->fixtures, (size_t)level->fixture_count, sizeof(Fixture));
    copy->active = memory_copy(level->active, (size_t)level->active_count, sizeof(int));
    copy->links = memory_copy(level->links, (size_t)level->link_count, sizeof(Link));
    copy->link_capacity = level->link_count;
    copy->patrols = memory_copy(level->patrols, (size_t)level->patrol_count, sizeof(Patrol));
    copy->patrol_capacity = level->patrol_count;
    for (int i = 0; i < level->patrol_count; i++) {
        const Patrol *patrol = &level->patrols[i];
        copy->patrols[i].waypoints =
            memory_copy(patrol->waypoints, (size_t)patrol->waypoint_count, sizeof(Tile));
        copy->patrols[i].road.tiles =
            memory_copy(patrol->road.tiles, (size_t)patrol->road.count, sizeof(Tile));
        copy->patrols[i].road.capacity = patrol->road.count;
    }
    return copy;
}

void level_free(Level *level)
{
    if (!level)
        return;
    while (level->patrol_count > 0)
        level_remove_patrol(level, level->patrol_count - 1);
    grid_free(&level->grid);
    free(level->name);
    free(level->hint);
    free(level->idea);
    free(level->author);
    free(level->look);
    free(level->items);
    free(level->spawns);
    free(level->patrols);
    free(level->links);
    free(level->fixtures);
    free(level->active);
    free(level);
}

static void replace_text(char **field, const char *text)
{
    char *copy = copy_text(text);
    free(*field);
    *field = copy;
}

void level_set_name(Level *level, const char *name)
{
    replace_text(&level->name, name);
}

void level_set_hint(Level *level, const char *hint)
{
    replace_text(&level->hint, hint);
}

void level_set_idea(Level *level, const char *idea)
{
    replace_text(&level->idea, idea);
}

void level_set_author(Level *level, const char *author)
{
    replace_text(&level->author, author);
}

void level_set_look(Level *level, const char *look)
{
    replace_text(&level->look, look);
}

void level_add_item(Level *level, ItemKind kind, Tile tile)
{
    level->items =
        memory_reserve(level->items, &level->item_capacity, level->item_count + 1, sizeof(Item));
    level->items[level->item_count++] = (Item){tile, kind};
}

void level_add_spawn(Level *level, int kind, Tile tile)
{
    level->spawns = memory_reserve(level->spawns, &level->spawn_capacity, level->spawn_count + 1,
                                   sizeof(Spawn));
    level->spawns[level->spawn_count++] = (Spawn){tile, kind};
}

Patrol *level_add_patrol(Level *level, int kind, const Tile *waypoints, int waypoint_count)
{
    level->patrols = memory_reserve(level->patrols, &level->patrol_capacity,
                                    level->patrol_count + 1, sizeof(Patrol));
    Patrol *patrol = &level->patrols[level->patrol_count++];
    *patrol = (Patrol){
        .kind = kind,
        .waypoints = memory_copy(waypoints, (size_t)waypoint_count, sizeof(Tile)),
        .waypoint_count = waypoint_count,
        .repeat = enemy_kind(kind)->default_repeat,
        .facing = DIR_NONE,
    };
    return patrol;
}

void level_remove_patrol(Level *level, int index)
{
    Patrol *patrol = &level->patrols[index];
    free(patrol->waypoints);
    route_free(&patrol->road);
    level->patrol_count--;
    memmove(patrol, patrol + 1, (size_t)(level->patrol_count - index) * sizeof *patrol);
}
