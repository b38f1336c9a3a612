#include "route_sketch.h"

#include <glib.h>

#include "console.h"

// A terminal scrolls, so height matters less than width.
enum { MAX_COLUMNS = 80, MAX_ROWS = 100, MARGIN = 2 };

// Both corners are included.
typedef struct Box {
    Tile first, last;
} Box;

static bool box_fits(Box box)
{
    return box.last.x - box.first.x < MAX_COLUMNS && box.last.y - box.first.y < MAX_ROWS;
}

static Box box_round(const Grid *grid, const Route *route, Tile target)
{
    Box box = {target, target};
    for (int i = 0; i < route->count; i++) {
        Tile tile = route->tiles[i];
        box.first = (Tile){MIN(box.first.x, tile.x), MIN(box.first.y, tile.y)};
        box.last = (Tile){MAX(box.last.x, tile.x), MAX(box.last.y, tile.y)};
    }
    return (Box){
        {MAX(box.first.x - MARGIN, 0), MAX(box.first.y - MARGIN, 0)},
        {MIN(box.last.x + MARGIN, grid->width - 1), MIN(box.last.y + MARGIN, grid->height - 1)}};
}

static void print_box(const Level *level, const Route *route, Tile target, Box box)
{
    char rows[MAX_ROWS][MAX_COLUMNS + 1] = {0};
    Tile corner = box.first;
    for (int y = corner.y; y <= box.last.y; y++) {
        for (int x = corner.x; x <= box.last.x; x++) {
            char symbol = level_symbol_at(level, (Tile){x, y});
            // Where the map starts the hero has nothing to do with this walk.
            if (symbol == HERO_SYMBOL)
                symbol = terrain_symbol(grid_at(&level->grid, (Tile){x, y}));
            rows[y - corner.y][x - corner.x] = symbol;
        }
    }
    for (int i = 0; i < route->count; i++)
        rows[route->tiles[i].y - corner.y][route->tiles[i].x - corner.x] = i == 0 ? 'S' : 'o';
    rows[target.y - corner.y][target.x - corner.x] = 'X';
    for (int y = corner.y; y <= box.last.y; y++)
        console_say("%s", rows[y - corner.y]);
}

void route_sketch_print(const Level *level, const Route *route, Tile target)
{
    Box box = {{0, 0}, {level->grid.width - 1, level->grid.height - 1}};
    if (!box_fits(box))
        box = box_round(&level->grid, route, target);
    if (!box_fits(box)) {
        console_say(
            "The route is too large to draw here; --json lists it, and --png OUT draws it.");
        return;
    }
    print_box(level, route, target, box);
    console_say("S start, o route, X target; tiles %d,%d to %d,%d", box.first.x, box.first.y,
                box.last.x, box.last.y);
}
