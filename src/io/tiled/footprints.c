#include "footprints.h"

#include <math.h>
#include <string.h>

enum {
    MAX_STEPS = 50000000,
    TILES_A_STEP = 32,      // filling a row is quick beside finding where to fill
    STEPS_A_KEPT_RUN = 100, // which bounds the memory of the cache
};

// Tiles of one row, from `first` up to but not including `end`.
typedef struct Run {
    int y, first, end;
} Run;

struct Footprints {
    Loading *loading;
    const TiledMap *map;
    int64_t steps;
    // A layer repeats a few tiles many times, so their runs are kept while it is being painted.
    const TiledLayer *layer;
    FootprintPart part;
    GHashTable *runs; // cell -> GArray of Run, as if the cell were at (width, height) of the map
};

static void free_array(void *array)
{
    g_array_unref(array);
}

Footprints *footprints_new(Loading *loading, const TiledMap *map)
{
    Footprints *footprints = g_new(Footprints, 1);
    *footprints =
        (Footprints){.loading = loading,
                     .map = map,
                     .runs = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, free_array)};
    return footprints;
}

void footprints_free(Footprints *footprints)
{
    g_hash_table_unref(footprints->runs);
    g_free(footprints);
}

static bool take_steps(Footprints *footprints, const Element *at, int64_t steps)
{
    footprints->steps += steps;
    if (footprints->steps > MAX_STEPS)
        loading_fail(footprints->loading, at, IO_ERROR_LIMIT,
                     "filling the shapes that block passes the limit of %d steps; use fewer",
                     MAX_STEPS);
    return loading_ok(footprints->loading);
}

static void paint_run(void *context, int y, int first, int end)
{
    const Brush *brush = context;
    if (brush->terrain == TERRAIN_WALL)
        memset(&brush->grid->cells[grid_cell(brush->grid, (Tile){first, y})], TERRAIN_WALL,
               (size_t)(end - first));
    for (int x = first; x < end && brush->terrain != TERRAIN_WALL; x++)
        brush_paint(*brush, (Tile){x, y});
}

static void keep_run(void *context, int y, int first, int end)
{
    Run run = {y, first, end};
    g_array_append_val((GArray *)context, run);
}

// Where shapes go: a raster, and the place on it of each pixel of their own coordinates.
typedef struct Target {
    Raster raster;
    Placement pixel;
    bool keeps_small_shapes; // one that holds no tile's centre covers the tile under its middle
} Target;

static bool fill_object(Footprints *footprints, const TiledObject *object, const Target *target)
{
    g_autoptr(GArray) outline = object_outline(footprints->loading, object);
    int count = (int)outline->len;
    SceneryPoint *points = (SceneryPoint *)(void *)outline->data;
    for (int i = 0; i < count; i++)
        points[i] = placement_point(target->pixel, points[i]);
    const Raster *raster = &target->raster;
    int64_t steps = shape_steps(raster, points, count, TILES_A_STEP);
    if (!take_steps(footprints, object->element,
                    raster->fill == keep_run ? steps * STEPS_A_KEPT_RUN : steps))
        return false;
    if (shape_fill(raster, object, points, count))
        return true;
    return target->keeps_small_shapes && count > 0 &&
           shape_fill_point(raster, points_middle(points, count));
}

// A tile's picture is `size` pixels, and lies at `picture` on the raster.
static bool fill_collision_shapes(Footprints *footprints, TileRef tile, Placement picture,
                                  SceneryPoint size, Target target)
{
    const TiledMap *map = footprints->map;
    const Element *group =
        element_child(tilesets_facts(map->tilesets, tile).element, "objectgroup");
    if (!group || size.x <= 0 || size.y <= 0)
        return false;
    target.pixel = (Placement){picture.corner,
                               {picture.across.x / size.x, picture.across.y / size.x},
                               {picture.down.x / size.y, picture.down.y / size.y}};
    g_autoptr(GArray) shapes = objects_read(footprints->loading, group, map->tilesets);
    bool covers = false;
    for (guint i = 0; i < shapes->len && take_steps(footprints, group, TILES_A_STEP); i++)
        covers |= fill_object(footprints, &g_array_index(shapes, TiledObject, i), &target);
    return covers;
}

// From pixels of a layer to tiles, with the layer's cell 0,0 at `origin`.
static Placement layer_pixel(const TiledMap *map, const TiledLayer *layer, Tile origin)
{
    SceneryPoint offset = tiled_in_tiles(map, layer, (SceneryPoint){0, 0});
    return (Placement){{origin.x + offset.x, origin.y + offset.y},
                       {1.0 / map->scenery->cell_width, 0},
                       {0, 1.0 / map->scenery->cell_height}};
}

static Placement in_tiles(Placement pixel, Placement at)
{
    Placement scale = {{0, 0}, pixel.across, pixel.down};
    return (Placement){placement_point(pixel, at.corner), placement_point(scale, at.across),
                       placement_point(scale, at.down)};
}

bool footprint_paint_object(Footprints *footprints, const TiledLayer *layer,
                            const TiledObject *object, FootprintPart part, Brush brush)
{
    const TiledMap *map = footprints->map;
    Target target = {.raster = {brush.grid->width, brush.grid->height, paint_run, &brush},
                     .pixel = layer_pixel(map, layer, (Tile){0, 0})};
    if (part == PART_WHOLE)
        return fill_object(footprints, object, &target);
    TileRef tile = {object->art.tileset, object->art.cell};
    if (tile.tileset < 0)
        return false;
    SceneryPoint size = tilesets_tile_size(map->tilesets, tile);
    Placement picture = in_tiles(target.pixel, place_object(map->scenery, &object->art, size));
    return fill_collision_shapes(footprints, tile, picture, size, target);
}

static GArray *find_runs(Footprints *footprints, uint32_t cell)
{
    const TiledMap *map = footprints->map;
    const Scenery *scenery = map->scenery;
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    TileRef tile = tilesets_find(map->tilesets, cell);
    SceneryPoint size = tilesets_tile_size(map->tilesets, tile);
    Target target = {.raster = {2 * scenery->width, 2 * scenery->height, keep_run, runs},
                     .pixel = in_tiles(layer_pixel(map, footprints->layer,
                                                   (Tile){scenery->width, scenery->height}),
                                       place_in_cell(scenery, tile.tileset, cell, size, size)),
                     .keeps_small_shapes = true};
    TiledObject whole = {.element = footprints->layer->element, .art = {.width = 1, .height = 1}};
    if (footprints->part == PART_WHOLE)
        fill_object(footprints, &whole, &target);
    else
        fill_collision_shapes(footprints, tile, target.pixel, size, target);
    return runs;
}

bool footprint_paint_large_tile(Footprints *footprints, const TiledLayer *layer, Tile at,
                                FootprintPart part, Brush brush)
{
    if (layer != footprints->layer || part != footprints->part)
        g_hash_table_remove_all(footprints->runs);
    footprints->layer = layer;
    footprints->part = part;
    int width = brush.grid->width, height = brush.grid->height;
    uint32_t cell = layer->art.cells[at.y * width + at.x];
    GArray *runs = g_hash_table_lookup(footprints->runs, &cell);
    if (!runs) {
        runs = find_runs(footprints, cell);
        g_hash_table_insert(footprints->runs, g_memdup2(&cell, sizeof cell), runs);
    }
    bool covers = false;
    for (guint i = 0; i < runs->len; i++) {
        Run run = g_array_index(runs, Run, i);
        run = (Run){run.y + at.y - height, MAX(run.first + at.x - width, 0),
                    MIN(run.end + at.x - width, width)};
        if (!take_steps(footprints, layer->element, 1 + MAX(run.end - run.first, 0) / TILES_A_STEP))
            break;
        if (run.y >= 0 && run.y < height && run.first < run.end) {
            paint_run(&brush, run.y, run.first, run.end);
            covers = true;
        }
    }
    return covers;
}
