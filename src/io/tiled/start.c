// Where the hero starts on a map that does not say. The level's own choice, the middle of the
// largest area, is often the empty space round the rooms, or under a roof.
#include "steps.h"
#include "tiptoe/nav/areas.h"

// Each is a grid with a wall on the tiles that it stands for.
typedef struct Masks {
    Grid painted, covered;
} Masks;

static void add_tile_layer(const TiledMap *map, Footprints *footprints, const TiledLayer *layer,
                           Brush brush)
{
    SceneryShift shift = scenery_layer_shift(map->scenery, &layer->art);
    const uint32_t *cell = layer->art.cells;
    for (int y = 0; y < brush.grid->height; y++) {
        for (int x = 0; x < brush.grid->width; x++, cell++) {
            if (!(*cell & CELL_ID))
                continue;
            if (layer->art.covers_actors &&
                tilesets_is_large(map->tilesets, tilesets_find(map->tilesets, *cell)))
                footprint_paint_large_tile(footprints, layer, (Tile){x, y}, PART_WHOLE, brush);
            else
                brush_paint(brush, (Tile){x + shift.columns, y + shift.rows});
        }
    }
}

static Masks masks_new(Loading *loading, const TiledMap *map)
{
    int width = map->scenery->width, height = map->scenery->height;
    Masks masks = {grid_new(width, height), grid_new(width, height)};
    Footprints *footprints = footprints_new(loading, map);
    // A background is the ground of many maps. Behind a floor, it is the space round the rooms.
    bool has_floor = false;
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        has_floor |=
            layer->is_drawn && layer->art.cells && layer->count > 0 && name_is_floor(layer->name);
    }
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        Brush brush = {layer->art.covers_actors ? &masks.covered : &masks.painted, TERRAIN_WALL};
        if (layer->is_drawn && layer->art.cells && !(has_floor && name_is_background(layer->name)))
            add_tile_layer(map, footprints, layer, brush);
        for (guint j = 0; layer->objects && layer->art.covers_actors && j < layer->objects->len;
             j++) {
            const TiledObject *object = &g_array_index(layer->objects, TiledObject, j);
            if (object->drawn)
                footprint_paint_object(footprints, layer, object, PART_WHOLE, brush);
        }
    }
    footprints_free(footprints);
    return masks;
}

static bool has(const Grid *mask, Tile tile)
{
    return grid_at(mask, tile) == TERRAIN_WALL;
}

static bool has_empty_floor(const Masks *masks, const Grid *grid)
{
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (!has(&masks->painted, tile) && grid_at(grid, tile) != TERRAIN_WALL)
                return true;
        }
    }
    return false;
}

// The painted tiles of one connected area.
typedef struct PaintedArea {
    int area;
    int64_t count, x_sum, y_sum;
} PaintedArea;

static PaintedArea find_most_painted(const Masks *masks, const Areas *areas)
{
    PaintedArea *grounds = g_new0(PaintedArea, (size_t)areas_count(areas) + 1);
    for (Tile tile = {0, 0}; tile.y < masks->painted.height; tile.y++) {
        for (tile.x = 0; tile.x < masks->painted.width; tile.x++) {
            int area = has(&masks->painted, tile) ? areas_at(areas, tile) : 0;
            PaintedArea *ground = &grounds[area];
            *ground = (PaintedArea){area, ground->count + (area != 0), ground->x_sum + tile.x,
                                    ground->y_sum + tile.y};
        }
    }
    PaintedArea most = {0};
    for (int area = 1; area <= areas_count(areas); area++) {
        if (grounds[area].count > most.count)
            most = grounds[area];
    }
    g_free(grounds);
    return most;
}

// Higher is better: on painted ground, then in view, then in the area with the most ground.
static int rank(const Masks *masks, const Areas *areas, int area, Tile tile)
{
    return 4 * has(&masks->painted, tile) + 2 * !has(&masks->covered, tile) +
           (areas_at(areas, tile) == area);
}

static Tile find_best(const Masks *masks, const Level *level)
{
    const Grid *grid = &level->grid;
    Areas *areas = areas_new(grid, MOBILITY_WALKING);
    PaintedArea ground = find_most_painted(masks, areas);
    Tile middle = level->start, best = level->start;
    if (ground.count > 0)
        middle = (Tile){(int)(ground.x_sum / ground.count), (int)(ground.y_sum / ground.count)};
    else
        ground.area = areas_at(areas, level->start);
    Grid taken = grid_new(grid->width, grid->height);
    for (int i = 0; i < level->patrol_count; i++)
        grid_set(&taken, level->patrols[i].road.tiles[level->patrols[i].first_step], TERRAIN_WALL);

    int best_rank = rank(masks, areas, ground.area, best), best_distance = -1;
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            int tile_rank = rank(masks, areas, ground.area, tile);
            int distance = tile_distance_squared(tile, middle);
            if ((tile_rank > best_rank || (tile_rank == best_rank && distance < best_distance)) &&
                level_symbol_at(level, tile) == terrain_symbol(TERRAIN_FLOOR) &&
                !has(&taken, tile)) {
                best = tile;
                best_rank = tile_rank;
                best_distance = distance;
            }
        }
    }
    grid_free(&taken);
    areas_free(areas);
    return best;
}

Tile start_choose(Loading *loading, const TiledMap *map, const Level *level)
{
    Masks masks = masks_new(loading, map);
    bool will_do = !has(&masks.covered, level->start) && !has_empty_floor(&masks, &level->grid);
    Tile start = will_do ? level->start : find_best(&masks, level);
    grid_free(&masks.painted);
    grid_free(&masks.covered);
    return start;
}
