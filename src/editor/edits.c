// The edits. Each changes a copy of the level, and leaves the judging to editor_commit.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "refuse.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/enemy_kind.h"

static const char hero_is_there[] = "the hero starts on that tile; move him first";

// The tiles from one corner to the other, both included.
typedef struct Box {
    Tile first, last;
} Box;

static bool box_holds(Box box, Tile tile)
{
    return tile.x >= box.first.x && tile.x <= box.last.x && tile.y >= box.first.y &&
           tile.y <= box.last.y;
}

// As far as the box is on the grid.
static void fill_box(Grid *grid, Box box, Terrain terrain)
{
    for (int y = box.first.y; y <= box.last.y; y++)
        for (int x = box.first.x; x <= box.last.x; x++)
            if (grid_contains(grid, (Tile){x, y}))
                grid_set(grid, (Tile){x, y}, terrain);
}

// Removes the items and spawns that have lost their floor.
static void drop_the_floorless(Level *level)
{
    int kept = 0;
    for (int i = 0; i < level->item_count; i++)
        if (grid_at(&level->grid, level->items[i].tile) == TERRAIN_FLOOR)
            level->items[kept++] = level->items[i];
    level->item_count = kept;
    kept = 0;
    for (int i = 0; i < level->spawn_count; i++)
        if (grid_at(&level->grid, level->spawns[i].tile) == TERRAIN_FLOOR)
            level->spawns[kept++] = level->spawns[i];
    level->spawn_count = kept;
}

// A copy in which the tile is bare floor.
static Level *copy_with_room(const Editor *editor, Tile tile)
{
    Level *level = level_copy(editor_level(editor));
    grid_set(&level->grid, tile, TERRAIN_WALL);
    drop_the_floorless(level);
    grid_set(&level->grid, tile, TERRAIN_FLOOR);
    return level;
}

// The next tile of a line with no diagonal gaps, so that a painted wall is watertight.
static Tile along_line(Tile at, Tile from, Tile to)
{
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    bool sideways = (2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across;
    Tile toward = sideways ? (Tile){to.x, at.y} : (Tile){at.x, to.y};
    return tile_step(at, direction_between(at, toward));
}

static bool paint_whole_line(Editor *editor, Tile from, Tile to, int radius, Terrain terrain)
{
    Level *level = level_copy(editor_level(editor));
    for (Tile at = from;; at = along_line(at, from, to)) {
        fill_box(&level->grid,
                 (Box){{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}}, terrain);
        if (tile_equal(at, to))
            break;
    }
    bool covers_hero = grid_at(&level->grid, level->start) != TERRAIN_FLOOR;
    grid_set(&level->grid, level->start, TERRAIN_FLOOR);
    drop_the_floorless(level);
    if (!editor_commit(editor, level))
        return false;
    return covers_hero ? editor_refuse(editor, hero_is_there) : true;
}

bool editor_paint(Editor *editor, Tile from, Tile to, int radius, Terrain terrain)
{
    if (paint_whole_line(editor, from, to, radius, terrain))
        return true;
    if (tile_equal(from, to))
        return false;

    // Halving finds the tiles that are to blame, and paints the rest.
    LevelProblem whole;
    snprintf(whole.text, sizeof whole.text, "%s", editor_refusal(editor));
    Tile middle = from;
    for (int steps = (abs(to.x - from.x) + abs(to.y - from.y)) / 2; steps > 0; steps--)
        middle = along_line(middle, from, to);
    editor_paint(editor, from, middle, radius, terrain);
    editor_paint(editor, along_line(middle, from, to), to, radius, terrain);
    return editor_refuse(editor, whole.text);
}

// Takes over a copy of the level in which an area has been painted.
static bool commit_area(Editor *editor, Level *level)
{
    const Level *old = editor_level(editor);
    grid_set(&level->grid, old->start, grid_at(&old->grid, old->start));
    for (const Patrol *patrol = old->patrols; patrol < old->patrols + old->patrol_count; patrol++)
        for (const Tile *at = patrol->waypoints; at < patrol->waypoints + patrol->waypoint_count;
             at++)
            if (!can_stand(&level->grid, enemy_kind(patrol->kind)->mobility, *at))
                grid_set(&level->grid, *at, grid_at(&old->grid, *at));
    drop_the_floorless(level);
    return editor_commit(editor, level);
}

bool editor_paint_rectangle(Editor *editor, Tile corner, Tile opposite, bool solid, Terrain terrain)
{
    Level *level = level_copy(editor_level(editor));
    Box box = {corner, opposite};
    if (corner.x > opposite.x) {
        box.first.x = opposite.x;
        box.last.x = corner.x;
    }
    if (corner.y > opposite.y) {
        box.first.y = opposite.y;
        box.last.y = corner.y;
    }
    Box inside = {{box.first.x + 1, box.first.y + 1}, {box.last.x - 1, box.last.y - 1}};
    for (Tile tile = box.first; tile.y <= box.last.y; tile.y++)
        for (tile.x = box.first.x; tile.x <= box.last.x; tile.x++)
            if (solid || !box_holds(inside, tile))
                grid_set(&level->grid, tile, terrain);
    return commit_area(editor, level);
}

bool editor_fill(Editor *editor, Tile tile, Terrain terrain)
{
    Level *level = level_copy(editor_level(editor));
    Terrain covered = grid_at(&level->grid, tile);
    int count = 0, capacity = 0;
    Tile *to_visit = memory_reserve(NULL, &capacity, 1, sizeof tile);
    grid_set(&level->grid, tile, terrain);
    if (covered != terrain)
        to_visit[count++] = tile;
    while (count > 0) {
        Tile from = to_visit[--count];
        for (Direction way = DIR_RIGHT; way <= DIR_UP; way++) {
            Tile next = tile_step(from, way);
            if (!grid_contains(&level->grid, next) || grid_at(&level->grid, next) != covered)
                continue;
            grid_set(&level->grid, next, terrain);
            to_visit = memory_reserve(to_visit, &capacity, count + 1, sizeof tile);
            to_visit[count++] = next;
        }
    }
    free(to_visit);
    return commit_area(editor, level);
}

bool editor_place_hero(Editor *editor, Tile tile)
{
    Level *level = copy_with_room(editor, tile);
    level->start = tile;
    return editor_commit(editor, level);
}

bool editor_place_item(Editor *editor, ItemKind kind, Tile tile)
{
    if (tile_equal(tile, editor_level(editor)->start))
        return editor_refuse(editor, hero_is_there);
    Level *level = copy_with_room(editor, tile);
    level_add_item(level, kind, tile);
    return editor_commit(editor, level);
}

bool editor_place_enemy(Editor *editor, int kind, Tile tile)
{
    if (tile_equal(tile, editor_level(editor)->start))
        return editor_refuse(editor, hero_is_there);
    bool on_grid = enemy_kind(kind)->symbol != 0;
    Level *level = on_grid ? copy_with_room(editor, tile) : level_copy(editor_level(editor));
    if (on_grid)
        level_add_spawn(level, kind, tile);
    else
        level_add_patrol(level, kind, &tile, 1);
    return editor_commit(editor, level);
}

bool editor_link(Editor *editor, Tile tile, int link)
{
    if (!level_can_link(editor_level(editor), tile))
        return editor_refuse(editor, "only a plate, a lever or a gate can be linked");
    if (link > 0 && editor_level(editor)->link_count == LEVEL_MAX_LINKED_TILES)
        return editor_refuse(editor, "no more tiles can be linked; clear some");
    Level *level = level_copy(editor_level(editor));
    level_set_link(level, tile, link);
    return editor_commit(editor, level);
}

bool editor_add_waypoint(Editor *editor, int index, Tile tile)
{
    Level *level = level_copy(editor_level(editor));
    Patrol *patrol = &level->patrols[index];
    int capacity = patrol->waypoint_count;
    if (!tile_equal(tile, patrol->waypoints[patrol->waypoint_count - 1])) {
        patrol->waypoints = memory_reserve(patrol->waypoints, &capacity, capacity + 1, sizeof tile);
        patrol->waypoints[patrol->waypoint_count++] = tile;
        patrol->facing = DIR_NONE;
    }
    return editor_commit(editor, level);
}

static ThingType what_stands_at(const Level *level, Tile tile)
{
    if (tile_equal(tile, level->start))
        return THING_HERO;
    if (level_item_at(level, tile) >= 0)
        return THING_ITEM;
    return level_spawn_at(level, tile) >= 0 ? THING_SPAWN : THING_NONE;
}

Thing level_thing_at(const Level *level, Tile tile)
{
    for (int i = level->patrol_count - 1; i >= 0; i--)
        for (int j = level->patrols[i].waypoint_count - 1; j >= 0; j--)
            if (tile_equal(tile, level->patrols[i].waypoints[j]))
                return (Thing){THING_WAYPOINT, tile, i, j};
    return (Thing){what_stands_at(level, tile), tile, -1, -1};
}

// Where the level keeps the thing's tile.
static Tile *tile_of(Level *level, Thing thing)
{
    switch (thing.type) {
    case THING_ITEM:
        return &level->items[level_item_at(level, thing.tile)].tile;
    case THING_SPAWN:
        return &level->spawns[level_spawn_at(level, thing.tile)].tile;
    case THING_WAYPOINT:
        return &level->patrols[thing.patrol].waypoints[thing.waypoint];
    default:
        return &level->start;
    }
}

bool editor_move(Editor *editor, Thing *thing, Tile to)
{
    const Level *old = editor_level(editor);
    if (thing->type == THING_NONE)
        return editor_refuse(editor, "there is nothing here to move");
    if (thing->type != THING_WAYPOINT && !tile_equal(to, thing->tile) &&
        (grid_at(&old->grid, to) != TERRAIN_FLOOR || what_stands_at(old, to) != THING_NONE))
        return editor_refuse(editor, "it needs a tile of empty floor to stand on");
    Level *level = level_copy(old);
    *tile_of(level, *thing) = to;
    if (!editor_commit(editor, level))
        return false;
    thing->tile = to;
    return true;
}

// Keeps the patrol's waypoints that are in the box, other than the one at index `except`.
static void keep_waypoints(Level *level, int index, Box box, int except)
{
    Patrol *patrol = &level->patrols[index];
    int kept = 0;
    for (int i = 0; i < patrol->waypoint_count; i++)
        if (i != except && box_holds(box, patrol->waypoints[i]))
            patrol->waypoints[kept++] = patrol->waypoints[i];
    patrol->waypoint_count = kept;
    if (kept == 0)
        level_remove_patrol(level, index);
}

static Box whole_map(const Grid *grid)
{
    return (Box){{0, 0}, {grid->width - 1, grid->height - 1}};
}

bool editor_remove(Editor *editor, Thing thing)
{
    if (thing.type == THING_NONE)
        return editor_refuse(editor,
                             "there is nothing here to remove; paint floor to clear a tile");
    if (thing.type == THING_HERO)
        return editor_refuse(editor, "a level needs its hero; move him instead");
    if (thing.type != THING_WAYPOINT)
        return editor_commit(editor, copy_with_room(editor, thing.tile));
    Level *level = level_copy(editor_level(editor));
    keep_waypoints(level, thing.patrol, whole_map(&level->grid), thing.waypoint);
    return editor_commit(editor, level);
}

// The top, left, bottom and right edges.
enum { EDGE_COUNT = 4, FIRST_MOVING_EDGE = 2 };

static Box edge_of(const Grid *grid, int edge)
{
    Tile far = whole_map(grid).last;
    const Box edges[EDGE_COUNT] = {
        {{0, 0}, {far.x, 0}}, {{0, 0}, {0, far.y}}, {{0, far.y}, far}, {{far.x, 0}, far}};
    return edges[edge];
}

static bool is_all_wall(const Grid *grid, Box box)
{
    for (int y = box.first.y; y <= box.last.y; y++)
        for (int x = box.first.x; x <= box.last.x; x++)
            if (grid_at(grid, (Tile){x, y}) != TERRAIN_WALL)
                return false;
    return true;
}

// An edge that was all wall still is, so that a room grows as a room.
static void move_outer_walls(Grid *grid, const Grid *old)
{
    for (int edge = FIRST_MOVING_EDGE; edge < EDGE_COUNT; edge++)
        if (is_all_wall(old, edge_of(old, edge)))
            fill_box(grid, edge_of(old, edge), TERRAIN_FLOOR);
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        if (is_all_wall(old, edge_of(old, edge)))
            fill_box(grid, edge_of(grid, edge), TERRAIN_WALL);
}

bool editor_resize(Editor *editor, int width, int height)
{
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE) {
        char why[64];
        snprintf(why, sizeof why, "each side of a map is from 1 to %d tiles", GRID_MAX_SIDE);
        return editor_refuse(editor, why);
    }
    const Level *old = editor_level(editor);
    Level *level = level_copy(old);
    grid_free(&level->grid);
    level->grid = grid_new(width, height);
    size_t shared = (size_t)(width < old->grid.width ? width : old->grid.width);
    for (Tile row = {0, 0}; row.y < height && row.y < old->grid.height; row.y++)
        memcpy(&level->grid.cells[grid_cell(&level->grid, row)],
               &old->grid.cells[grid_cell(&old->grid, row)], shared);
    move_outer_walls(&level->grid, &old->grid);
    if (!grid_contains(&level->grid, level->start) ||
        grid_at(&level->grid, level->start) != grid_at(&old->grid, old->start)) {
        level_free(level);
        return editor_refuse(editor, "that would cut off the hero; move him first");
    }
    drop_the_floorless(level);
    for (int i = level->patrol_count - 1; i >= 0; i--)
        keep_waypoints(level, i, whole_map(&level->grid), -1);
    return editor_commit(editor, level);
}

Level *level_new_room(int width, int height)
{
    Level *level = level_new(width, height);
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        fill_box(&level->grid, edge_of(&level->grid, edge), TERRAIN_WALL);
    level->start = (Tile){1, height / 2};
    level_add_item(level, ITEM_EXIT, (Tile){width - 2, height / 2});
    LevelProblem none;
    level_finish(level, &none);
    return level;
}
