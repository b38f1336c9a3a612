#include "sample_maps.h"

#include "tiptoe/nav/route.h"

#include <string.h>

Tile any_tile(const Grid *grid, Dice *dice)
{
    int x = dice_roll(dice, grid->width);
    return (Tile){x, dice_roll(dice, grid->height)};
}

Tile any_floor_tile(const Grid *grid, Dice *dice)
{
    for (;;) {
        Tile tile = any_tile(grid, dice);
        if (grid_at(grid, tile) == TERRAIN_FLOOR)
            return tile;
    }
}

void sprinkle(Grid *grid, Terrain terrain, int percent, Dice *dice)
{
    for (int i = 0; i < grid->width * grid->height * percent / 100; i++)
        grid_set(grid, any_tile(grid, dice), terrain);
}

static void replace(Grid *grid, Tile corner, int width, int height, Terrain old, Terrain terrain)
{
    for (int y = corner.y; y < corner.y + height && y < grid->height; y++)
        for (int x = corner.x; x < corner.x + width && x < grid->width; x++)
            if (grid_at(grid, (Tile){x, y}) == old)
                grid_set(grid, (Tile){x, y}, terrain);
}

static void scatter_rectangles(Grid *grid, Terrain terrain, int most_side, Dice *dice)
{
    for (int i = 0; i < grid->width * grid->height / (most_side * most_side); i++) {
        int width = 1 + dice_roll(dice, most_side), height = 1 + dice_roll(dice, most_side);
        replace(grid, any_tile(grid, dice), width, height, TERRAIN_FLOOR, terrain);
    }
}

void add_pools(Grid *grid, Dice *dice)
{
    scatter_rectangles(grid, TERRAIN_SHALLOW, 12, dice);
}

static void make_scatter(Grid *grid, Dice *dice)
{
    sprinkle(grid, TERRAIN_WALL, 5 + dice_roll(dice, 30), dice);
}

static void make_blocks(Grid *grid, Dice *dice)
{
    scatter_rectangles(grid, TERRAIN_WALL, 6 + dice_roll(dice, 20), dice);
}

// Walls on the last row and column of every square of `pitch` tiles.
static void rule_walls(Grid *grid, int pitch)
{
    for (int x = pitch - 1; x < grid->width; x += pitch)
        replace(grid, (Tile){x, 0}, 1, grid->height, TERRAIN_FLOOR, TERRAIN_WALL);
    for (int y = pitch - 1; y < grid->height; y += pitch)
        replace(grid, (Tile){0, y}, grid->width, 1, TERRAIN_FLOOR, TERRAIN_WALL);
}

static void make_rooms(Grid *grid, Dice *dice)
{
    int pitch = 8 + dice_roll(dice, 25);
    rule_walls(grid, pitch);
    for (int y = 0; y < grid->height; y += pitch) {
        for (int x = 0; x < grid->width; x += pitch) {
            Tile right = {x + pitch - 1, y + dice_roll(dice, pitch - 1)};
            Tile below = {x + dice_roll(dice, pitch - 1), y + pitch - 1};
            replace(grid, right, 1, dice_roll(dice, 5) > 0, TERRAIN_WALL, TERRAIN_FLOOR);
            replace(grid, below, dice_roll(dice, 5) > 0, 1, TERRAIN_WALL, TERRAIN_FLOOR);
        }
    }
}

// Opens the wall between two neighbouring squares.
static void knock_through(Grid *grid, int pitch, Tile one, Tile other)
{
    Tile first = {one.x < other.x ? one.x : other.x, one.y < other.y ? one.y : other.y};
    int width = (one.x == other.x ? 1 : 2) * pitch - 1;
    int height = (one.y == other.y ? 1 : 2) * pitch - 1;
    Tile corner = {first.x * pitch, first.y * pitch};
    replace(grid, corner, width, height, TERRAIN_WALL, TERRAIN_FLOOR);
}

static void make_maze(Grid *grid, Dice *dice)
{
    int pitch = 2 + dice_roll(dice, 12);
    rule_walls(grid, pitch);
    Grid unvisited = grid_new((grid->width - 1) / pitch + 1, (grid->height - 1) / pitch + 1);
    Route trail = {0};
    route_append(&trail, (Tile){0, 0});
    while (trail.count > 0) {
        Tile here = trail.tiles[trail.count - 1], choices[4];
        grid_set(&unvisited, here, TERRAIN_WALL);
        int count = 0;
        for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++)
            if (grid_at(&unvisited, tile_step(here, direction)) == TERRAIN_FLOOR)
                choices[count++] = tile_step(here, direction);
        if (count == 0) {
            trail.count--;
            continue;
        }
        Tile next = choices[dice_roll(dice, count)];
        knock_through(grid, pitch, here, next);
        route_append(&trail, next);
    }
    route_free(&trail);
    grid_free(&unvisited);
}

static void make_caves(Grid *grid, Dice *dice)
{
    replace(grid, (Tile){0, 0}, grid->width, grid->height, TERRAIN_FLOOR, TERRAIN_WALL);
    for (int i = 0; i <= grid->width * grid->height / 250; i++) {
        Tile centre = any_tile(grid, dice);
        int radius = 3 + dice_roll(dice, 13);
        for (int y = centre.y - radius; y <= centre.y + radius; y++)
            for (int x = centre.x - radius; x <= centre.x + radius; x++)
                if (grid_contains(grid, (Tile){x, y}) && tile_within(centre, (Tile){x, y}, radius))
                    grid_set(grid, (Tile){x, y}, TERRAIN_FLOOR);
    }
}

static const struct {
    const char *name;
    void (*make)(Grid *grid, Dice *dice);
} families[FAMILY_COUNT] = {
    [FAMILY_SCATTER] = {"scatter", make_scatter}, [FAMILY_BLOCKS] = {"blocks", make_blocks},
    [FAMILY_ROOMS] = {"rooms", make_rooms},       [FAMILY_MAZE] = {"maze", make_maze},
    [FAMILY_CAVES] = {"caves", make_caves},
};

const char *family_name(Family family)
{
    return families[family].name;
}

Grid sample_map(Family family, int width, int height, Dice *dice)
{
    Grid grid = grid_new(width, height);
    families[family].make(&grid, dice);
    return grid;
}

Grid drawn_map(const char *const *rows)
{
    int height = 1;
    while (rows[height])
        height++;
    Grid grid = grid_new((int)strlen(rows[0]), height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < grid.width; x++)
            for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
                if (terrain_symbol(terrain) == rows[y][x])
                    grid_set(&grid, (Tile){x, y}, terrain);
    return grid;
}
