// Decides each tile's terrain. Tiled has no standard way to say what blocks, so these are the ways
// that people use, as docs/tiled.md lists them.
#include "steps.h"

#include <math.h>

#include "names.h"
#include "shapes.h"

typedef enum Rule {
    RULE_CHOSEN_LAYER,
    RULE_BLOCKING_LAYER,
    RULE_TILE_FLAG,
    RULE_TILE_SHAPE,
    RULE_OBJECT,
    RULE_WALLS_LAYER,
    RULE_COUNT,
} Rule;

enum { MAX_NAMES_LISTED = 12, MAX_SHAPE_WORK = 50000000, REMEMBERED_TILES = 1024 };

typedef struct Marking {
    Loading *loading;
    const TiledMap *map;
    Grid *grid;
    GPtrArray *layers_by_rule[RULE_COUNT]; // the names of those on which each rule marked a tile
    int64_t shape_work;
    // A map has few kinds of tile and many cells, so each kind is looked up about once.
    uint32_t ids[REMEMBERED_TILES];
    TileFacts facts[REMEMBERED_TILES];
} Marking;

static void record(Marking *marking, Rule rule, const TiledLayer *layer, bool applied)
{
    if (applied)
        g_ptr_array_add(marking->layers_by_rule[rule], (void *)element_name(layer->element));
}

static const TileFacts *facts_of(Marking *marking, const TiledLayer *layer, uint32_t id)
{
    size_t slot = id % REMEMBERED_TILES;
    if (marking->ids[slot] != id) {
        TileRef tile = tilesets_find(marking->map->tilesets, id);
        if (tile.tileset < 0)
            loading_warn(marking->loading, layer->element, "the tile %u is in no tileset", id);
        marking->ids[slot] = id;
        marking->facts[slot] = tilesets_facts(marking->map->tilesets, tile);
    }
    return &marking->facts[slot];
}

// A wall stays a wall. Otherwise the topmost terrain counts, so a bridge can lie over water.
static void mark_by_tiles(Marking *marking, const TiledLayer *layer)
{
    bool any_flag = false, any_shape = false;
    const uint32_t *cell = layer->art.cells;
    for (int y = 0; y < marking->grid->height; y++) {
        for (int x = 0; x < marking->grid->width; x++, cell++) {
            if (!(*cell & CELL_ID))
                continue;
            const TileFacts *facts = facts_of(marking, layer, *cell & CELL_ID);
            any_flag |= facts->has_flag || (facts->has_terrain && facts->terrain == TERRAIN_WALL);
            any_shape |= facts->has_shape;
            if (facts->has_flag || facts->has_shape)
                grid_set(marking->grid, (Tile){x, y}, TERRAIN_WALL);
            else if (facts->has_terrain && grid_at(marking->grid, (Tile){x, y}) != TERRAIN_WALL)
                grid_set(marking->grid, (Tile){x, y}, facts->terrain);
        }
    }
    record(marking, RULE_TILE_FLAG, layer, any_flag);
    record(marking, RULE_TILE_SHAPE, layer, any_shape);
}

static void mark_every_tile(Marking *marking, const TiledLayer *layer, Rule rule)
{
    bool any = false;
    const uint32_t *cell = layer->art.cells;
    for (int y = 0; y < marking->grid->height; y++) {
        for (int x = 0; x < marking->grid->width; x++) {
            if (*cell++ & CELL_ID) {
                grid_set(marking->grid, (Tile){x, y}, TERRAIN_WALL);
                any = true;
            }
        }
    }
    record(marking, rule, layer, any);
}

static bool object_blocks(const TiledObject *object)
{
    const char *name = element_name(object->element);
    return name_has_blocking_word(name) || name_has_wall_word(name) ||
           name_has_blocking_word(object->class) || name_has_wall_word(object->class) ||
           has_blocking_flag(object->element);
}

static bool mark_object(Marking *marking, const TiledLayer *layer, const TiledObject *object)
{
    g_autoptr(GArray) outline = object_outline(marking->loading, object);
    int count = (int)outline->len;
    SceneryPoint *points = (SceneryPoint *)(void *)outline->data;
    for (int i = 0; i < count; i++)
        points[i] = tiled_in_tiles(marking->map, layer, points[i]);
    marking->shape_work += shape_work(marking->grid, points, count);
    if (marking->shape_work > MAX_SHAPE_WORK) {
        loading_fail(marking->loading, object->element, IO_ERROR_LIMIT,
                     "filling the shapes that block passes the limit of %d steps; use fewer",
                     MAX_SHAPE_WORK);
        return false;
    }
    if (object->shape == SHAPE_POLYLINE)
        return shape_trace_polyline(marking->grid, points, count);
    if (object->shape == SHAPE_ELLIPSE)
        return shape_fill_ellipse(marking->grid, points);
    if (object->shape == SHAPE_CAPSULE)
        return shape_fill_capsule(marking->grid, points, fabs(object->art.width),
                                  fabs(object->art.height));
    return shape_fill_polygon(marking->grid, points, count);
}

static void mark_by_objects(Marking *marking, const TiledLayer *layer)
{
    bool all_block = layer->is_chosen || layer->blocks || layer->is_walls, any = false;
    for (guint i = 0; i < layer->objects->len && loading_ok(marking->loading); i++) {
        const TiledObject *object = &g_array_index(layer->objects, TiledObject, i);
        if (all_block || object_blocks(object))
            any |= mark_object(marking, layer, object);
    }
    record(marking, layer->is_chosen ? RULE_CHOSEN_LAYER : RULE_OBJECT, layer, any);
}

static bool has_marked(const Marking *marking)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (marking->layers_by_rule[rule]->len > 0)
            return true;
    }
    return false;
}

static void mark(Marking *marking)
{
    const TiledMap *map = marking->map;
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        if (layer->objects)
            mark_by_objects(marking, layer);
        else if (layer->art.cells && (layer->is_chosen || layer->blocks))
            mark_every_tile(marking, layer,
                            layer->is_chosen ? RULE_CHOSEN_LAYER : RULE_BLOCKING_LAYER);
        else if (layer->art.cells)
            mark_by_tiles(marking, layer);
    }
    // Many a layer of "walls" is only their picture, so the name is the last resort.
    if (has_marked(marking))
        return;
    for (guint i = 0; i < map->layers->len; i++) {
        if (tiled_layer(map, i)->art.cells && tiled_layer(map, i)->is_walls)
            mark_every_tile(marking, tiled_layer(map, i), RULE_WALLS_LAYER);
    }
}

static void append_names(GString *text, const GPtrArray *names)
{
    for (guint i = 0; i < MIN(names->len, MAX_NAMES_LISTED); i++)
        g_string_append_printf(text, "%s'%.80s'", i > 0 ? ", " : "", (char *)names->pdata[i]);
    if (names->len > MAX_NAMES_LISTED)
        g_string_append_printf(text, " and %u more", names->len - MAX_NAMES_LISTED);
    if (names->len == 0)
        g_string_append(text, "none");
}

static char *list_layers(const TiledMap *map)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < map->layers->len; i++) {
        if (tiled_layer(map, i)->art.kind != LAYER_IMAGE)
            g_ptr_array_add(names, (void *)element_name(tiled_layer(map, i)->element));
    }
    GString *text = g_string_new(NULL);
    append_names(text, names);
    return g_string_free(text, FALSE);
}

static char *describe(const Marking *marking)
{
    static const char *const rules[RULE_COUNT] = {
        [RULE_CHOSEN_LAYER] = "the layer chosen with --solid",
        [RULE_BLOCKING_LAYER] = "layers with a blocking name or flag",
        [RULE_TILE_FLAG] = "tiles with a blocking flag",
        [RULE_TILE_SHAPE] = "tiles with a collision shape",
        [RULE_OBJECT] = "objects with a blocking name, class, layer or flag",
        [RULE_WALLS_LAYER] = "layers named as walls, since nothing else is marked"};
    if (!has_marked(marking)) {
        g_autofree char *layers = list_layers(marking->map);
        return g_strdup_printf("Nothing is marked as blocking, so everything is walkable. Pick a "
                               "layer to block with --solid LAYER: %s.",
                               layers);
    }
    GString *text = g_string_new(NULL);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (marking->layers_by_rule[rule]->len == 0)
            continue;
        g_string_append_printf(text, "%s%s (", text->len ? "; " : "Blocked by ", rules[rule]);
        append_names(text, marking->layers_by_rule[rule]);
        g_string_append_c(text, ')');
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static void check_chosen(Loading *loading, const TiledMap *map, const char *name)
{
    for (guint i = 0; i < map->layers->len; i++) {
        if (tiled_layer(map, i)->is_chosen && tiled_layer(map, i)->art.kind != LAYER_IMAGE)
            return;
    }
    g_autofree char *layers = list_layers(map);
    loading_fail(loading, map->element->parent, IO_ERROR_FORMAT,
                 "there is no layer '%.80s' for --solid; its layers are: %s", name, layers);
}

char *blocking_apply(Loading *loading, const TiledMap *map, const char *chosen_layer, Grid *grid)
{
    if (chosen_layer)
        check_chosen(loading, map, chosen_layer);
    Marking marking = {.loading = loading, .map = map, .grid = grid};
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        marking.layers_by_rule[rule] = g_ptr_array_new();
    mark(&marking);
    char *note = describe(&marking);
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        g_ptr_array_unref(marking.layers_by_rule[rule]);
    return note;
}
