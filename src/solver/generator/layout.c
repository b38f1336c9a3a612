#include "layout.h"

#include <string.h>

#include "tiptoe/sim/enemy_kind.h"

enum { TURN_MIRRORS_X = 1, TURN_MIRRORS_Y = 2, TURN_SWAPS = 4, TURNS = 8 };
enum { FITTING_TRIES = 24, MAX_WAYS = 4 };

// Tiles from `least` to `most`, both included.
typedef struct Box {
    Tile least, most;
} Box;

static int least_of(int a, int b)
{
    return a < b ? a : b;
}

static int most_of(int a, int b)
{
    return a > b ? a : b;
}

static Tile drawn_size(const Room *room)
{
    Tile size = {(int)strlen(room->rows[0]), 0};
    while (size.y < ROOM_MAX_HEIGHT && room->rows[size.y])
        size.y++;
    return size;
}

// Where a tile of the room's drawing is on the map.
static Tile place(const PlacedRoom *placed, Tile tile)
{
    Tile size = drawn_size(placed->room);
    if (placed->turn & TURN_SWAPS) {
        tile = (Tile){tile.y, tile.x};
        size = (Tile){size.y, size.x};
    }
    return (Tile){placed->corner.x + (placed->turn & TURN_MIRRORS_X ? size.x - 1 - tile.x : tile.x),
                  placed->corner.y +
                      (placed->turn & TURN_MIRRORS_Y ? size.y - 1 - tile.y : tile.y)};
}

static Box box_of(const PlacedRoom *placed)
{
    Tile size = drawn_size(placed->room);
    if (placed->turn & TURN_SWAPS)
        size = (Tile){size.y, size.x};
    return (Box){placed->corner, {placed->corner.x + size.x - 1, placed->corner.y + size.y - 1}};
}

static Box bounds_of(const Layout *layout, int count)
{
    Box bounds = box_of(&layout->rooms[0]);
    for (int i = 1; i < count; i++) {
        Box box = box_of(&layout->rooms[i]);
        bounds =
            (Box){{least_of(bounds.least.x, box.least.x), least_of(bounds.least.y, box.least.y)},
                  {most_of(bounds.most.x, box.most.x), most_of(bounds.most.y, box.most.y)}};
    }
    return bounds;
}

// Rooms may share a wall, and no more.
static bool overlaps_an_earlier_room(const Layout *layout, int index)
{
    Box box = box_of(&layout->rooms[index]);
    for (int i = 0; i < index; i++) {
        Box other = box_of(&layout->rooms[i]);
        if (box.least.x < other.most.x && other.least.x < box.most.x &&
            box.least.y < other.most.y && other.least.y < box.most.y)
            return true;
    }
    return false;
}

static int find_ways(const PlacedRoom *placed, char symbol, Tile ways[MAX_WAYS])
{
    int count = 0, height = drawn_size(placed->room).y;
    for (int y = 0; y < height; y++) {
        const char *row = placed->room->rows[y];
        for (const char *at = row; count < MAX_WAYS && (at = strchr(at, symbol)); at++)
            ways[count++] = place(placed, (Tile){(int)(at - row), y});
    }
    return count;
}

// The width of the window that would show it, and then its area.
static int bulk(Box box)
{
    int width = box.most.x - box.least.x + 1, height = box.most.y - box.least.y + 1;
    return 16 * most_of(width, 2 * height) + width * height;
}

// Tries the room at each of its parent's ways, in each turn, and keeps one of the least bulky.
static bool fit_room(Layout *layout, int index, Dice *dice)
{
    PlacedRoom *placed = &layout->rooms[index], best = *placed;
    Tile ways[MAX_WAYS], entrance[MAX_WAYS];
    char symbol = placed->room->role == ROOM_VAULT ? 'c' : 'b';
    int count = find_ways(&layout->rooms[placed->parent], symbol, ways), least_bulk = INT32_MAX;
    for (int way = 0; way < count; way++) {
        for (int turn = 0; turn < (placed->room->keeps_axes ? TURN_SWAPS : TURNS); turn++) {
            placed->turn = turn;
            placed->corner = (Tile){0, 0};
            if (find_ways(placed, 'a', entrance) == 0)
                return false;
            placed->corner = (Tile){ways[way].x - entrance[0].x, ways[way].y - entrance[0].y};
            if (overlaps_an_earlier_room(layout, index))
                continue;
            int rough_bulk = bulk(bounds_of(layout, index + 1)) + dice_roll(dice, 300);
            if (rough_bulk < least_bulk) {
                least_bulk = rough_bulk;
                best = *placed;
            }
        }
    }
    *placed = best;
    return least_bulk < INT32_MAX;
}

bool layout_fit(Layout *layout, Dice *dice, int max_width, int max_height)
{
    Layout trial = *layout;
    int least_bulk = INT32_MAX;
    for (int i = 0; i < FITTING_TRIES; i++) {
        trial.rooms[0].turn = dice_roll(dice, TURNS);
        int count = 1;
        while (count < trial.count && fit_room(&trial, count, dice))
            count++;
        Box bounds = bounds_of(&trial, count);
        if (count == trial.count && bounds.most.x - bounds.least.x < max_width &&
            bounds.most.y - bounds.least.y < max_height && bulk(bounds) < least_bulk) {
            least_bulk = bulk(bounds);
            *layout = trial;
        }
    }
    return least_bulk < INT32_MAX;
}

void level_put_symbol(Level *level, Tile tile, char symbol)
{
    grid_set(&level->grid, tile, TERRAIN_FLOOR);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_symbol(terrain) == symbol)
            grid_set(&level->grid, tile, terrain);
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (item_symbol(kind) == symbol)
            level_add_item(level, kind, tile);
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        if (enemy_kind(kind)->symbol == symbol)
            level_add_spawn(level, kind, tile);
    if (symbol == HERO_SYMBOL)
        level->start = tile;
}

static void draw_symbol(Level *level, Tile tile, char symbol, int link)
{
    level_put_symbol(level, tile, symbol);
    if (level_can_link(level, tile))
        level_set_link(level, tile, link);
}

static void draw_route(Level *level, const PlacedRoom *placed, const RoomRoute *route)
{
    Tile waypoints[ROOM_MAX_WAYPOINTS];
    int count = 0;
    for (; count < ROOM_MAX_WAYPOINTS && route->waypoints[count].x > 0; count++)
        waypoints[count] = place(placed, route->waypoints[count]);
    Patrol *patrol = level_add_patrol(level, enemy_kind_by_name(route->enemy), waypoints, count);
    if (count == 1) {
        Tile ahead = place(placed, tile_step(route->waypoints[0], route->facing));
        patrol->facing = direction_between(waypoints[0], ahead);
    } else {
        patrol->repeat = route->repeat;
        patrol->every = route->every;
    }
}

// Link 1 is kept for a lever in a vault, and each room with a gate of its own takes the next.
enum { VAULT_LINK = 1 };

static void draw_room(Level *level, const PlacedRoom *placed, Dice *dice, int *links_used)
{
    const Room *room = placed->room;
    Tile size = drawn_size(room);
    char pillar = dice_roll(dice, 2) ? '#' : '.', puddle = dice_roll(dice, 3) ? '~' : '.';
    int links = level->link_count;
    for (Tile tile = {0, 1}; tile.y < size.y - 1; tile.y++) {
        for (tile.x = 1; tile.x < size.x - 1; tile.x++) {
            char symbol = room->rows[tile.y][tile.x];
            if (symbol == '@')
                draw_symbol(level, place(placed, tile), placed->prize, VAULT_LINK);
            else if (symbol == '?' || symbol == ',')
                draw_symbol(level, place(placed, tile), (char)(symbol == '?' ? pillar : puddle), 0);
            else
                draw_symbol(level, place(placed, tile), symbol,
                            2 + *links_used % (LEVEL_MAX_LINK - 1));
        }
    }
    *links_used += level->link_count > links + 1;
    Tile entrance[MAX_WAYS];
    if (find_ways(placed, 'a', entrance) > 0)
        draw_symbol(level, entrance[0], terrain_symbol(placed->way), VAULT_LINK);
    for (int i = 0; i < ROOM_MAX_ROUTES && room->routes[i].enemy; i++)
        draw_route(level, placed, &room->routes[i]);
    level->pebbles += room->pebbles;
    level->toys += room->toys;
}

Level *layout_draw(const Layout *layout, Dice *dice)
{
    Box bounds = bounds_of(layout, layout->count);
    Level *level =
        level_new(bounds.most.x - bounds.least.x + 1, bounds.most.y - bounds.least.y + 1);
    level->pebbles = level->toys = 0;
    for (Tile tile = {0, 0}; tile.y < level->grid.height; tile.y++)
        for (tile.x = 0; tile.x < level->grid.width; tile.x++)
            grid_set(&level->grid, tile, TERRAIN_WALL);
    int links_used = 0;
    for (int i = 0; i < layout->count; i++) {
        PlacedRoom placed = layout->rooms[i];
        placed.corner = (Tile){placed.corner.x - bounds.least.x, placed.corner.y - bounds.least.y};
        draw_room(level, &placed, dice, &links_used);
    }
    LevelProblem problem;
    if (level_finish(level, &problem))
        return level;
    level_free(level);
    return NULL;
}
