#include "model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "attributes.h"
#include "names.h"
#include "tiptoe/base/memory.h"

enum { MAX_NAME_BYTES = 80 };

void tiled_header_read(Loading *loading, const Element *map, Scenery *scenery)
{
    const char *orientation = element_get(map, "orientation");
    if (!orientation)
        loading_fail(loading, map, IO_ERROR_FORMAT,
                     "it has no 'orientation', so it is not a map from Tiled");
    else if (strcmp(orientation, "orthogonal") != 0)
        loading_fail(loading, map, IO_ERROR_FORMAT,
                     "the map is %.40s, and only orthogonal maps can be played", orientation);
    if (!attribute_truth(map, "infinite", false))
        extent_read_declared(loading, map, scenery);
    const int most = SCENERY_MAX_IMAGE_SIDE;
    scenery->cell_width = (int)attribute_whole(loading, map, "tilewidth", 1, most, 0);
    scenery->cell_height = (int)attribute_whole(loading, map, "tileheight", 1, most, 0);
    const char *order = element_get(map, "renderorder");
    scenery->draws_leftward = order && g_str_has_prefix(order, "left");
    scenery->draws_upward = order && g_str_has_suffix(order, "up");
    scenery->background = attribute_colour(map, "backgroundcolor", 0);
}

static void apply_name(TiledLayer *layer, const char *name)
{
    layer->is_drawn &= !name_is_just_collision(name);
    layer->blocks |= name_has_blocking_word(name);
    layer->is_walls |= name_has_wall_word(name);
    layer->is_start |= name_is_start_layer(name);
    layer->art.covers_actors |= name_covers_actors(name);
}

static TiledLayer inherit(Loading *loading, Properties *properties, TiledLayer layer,
                          Element *element)
{
    layer.element = element;
    layer.is_start = false; // a group called "start" is the first part of a level
    layer.is_drawn &= attribute_truth(element, "visible", true);
    layer.blocks |= properties_say_solid(properties, element);
    apply_name(&layer, element_name(element));
    apply_name(&layer, element_class(element));
    layer.art.offset.x += attribute_number(loading, element, "offsetx", 0);
    layer.art.offset.y += attribute_number(loading, element, "offsety", 0);

    static const int shifts[] = {16, 8, 0, 24};
    uint32_t tint = attribute_colour(element, "tintcolor", UINT32_MAX);
    for (size_t i = 0; i < G_N_ELEMENTS(shifts); i++)
        layer.art.tint[i] *= (float)(tint >> shifts[i] & 0xFF) / 0xFF;
    layer.art.tint[3] *= attribute_opacity(loading, element);
    const char *mode = element_get(element, "mode");
    if (layer.is_drawn && mode && strcmp(mode, "normal") != 0)
        loading_warn(loading, element, "its blend mode '%.40s' is drawn as normal", mode);
    return layer;
}

static void read_image_layer(Loading *loading, Images *images, TiledLayer *layer)
{
    const Element *element = layer->element;
    layer->art.image = layer->is_drawn ? images_add(images, element) : SCENERY_NO_IMAGE;
    layer->art.repeats_x = attribute_truth(element, "repeatx", false);
    layer->art.repeats_y = attribute_truth(element, "repeaty", false);
    // Before Tiled 0.15 an image layer had a position in place of an offset.
    if (!element_get(element, "offsetx")) {
        layer->art.offset.x += attribute_number(loading, element, "x", 0);
        layer->art.offset.y += attribute_number(loading, element, "y", 0);
    }
}

static void read_group(Loading *loading, TiledMap *map, const TiledLayer *group, int depth)
{
    if (depth > TILED_MAX_NESTING)
        loading_fail(loading, group->element, IO_ERROR_LIMIT,
                     "the nesting of groups passes the limit of %d", TILED_MAX_NESTING);
    for (Element *it = group->element->first_child; it && loading_ok(loading); it = it->next) {
        if (!element_is_layer(it))
            continue;
        TiledLayer layer = inherit(loading, map->properties, *group, it);
        if (element_is(it, "layer")) {
            layer.art.kind = LAYER_TILES;
        } else if (element_is(it, "objectgroup")) {
            layer.art.kind = LAYER_OBJECTS;
            layer.objects = objects_read(loading, it, map->tilesets);
        } else if (element_is(it, "imagelayer")) {
            layer.art.kind = LAYER_IMAGE;
            read_image_layer(loading, map->images, &layer);
        } else {
            read_group(loading, map, &layer, depth + 1);
            continue;
        }
        g_array_append_val(map->layers, layer);
    }
}

// Layers of one name become "Trees", "Trees (2)" and so on.
static void name_layers(TiledMap *map)
{
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        g_autofree char *start = g_strndup(element_name(layer->element), MAX_NAME_BYTES);
        char *name = text_printable(*start ? start : "unnamed");
        const int *before = g_hash_table_lookup(uses, name);
        int count = before ? *before + 1 : 1;
        layer->name = before ? g_strdup_printf("%s (%d)", name, count) : g_strdup(name);
        g_hash_table_replace(uses, name, g_memdup2(&count, sizeof count));
    }
}

static void count_contents(const Scenery *scenery, TiledLayer *layer)
{
    int count = layer->objects ? (int)layer->objects->len : 0;
    for (int i = 0; layer->art.cells && i < scenery->width * scenery->height; i++)
        count += (layer->art.cells[i] & CELL_ID) != 0;
    layer->count = count;
}

TiledMap tiled_map_read(Loading *loading, Element *element)
{
    TiledMap map = {.element = element,
                    .scenery = memory_new(1, sizeof(Scenery)),
                    .layers = g_array_new(FALSE, FALSE, sizeof(TiledLayer))};
    tiled_header_read(loading, element, map.scenery);
    map.properties = properties_new(loading, element);
    map.images = images_new(loading, map.scenery);
    map.tilesets = tilesets_read(loading, element, map.properties, map.images, map.scenery);
    TiledLayer root = {.element = element, .art.tint = {1, 1, 1, 1}, .is_drawn = true};
    read_group(loading, &map, &root, 0);
    if (loading_ok(loading))
        extent_read_tiles(loading, &map);
    name_layers(&map);
    for (guint i = 0; i < map.layers->len; i++)
        count_contents(map.scenery, tiled_layer(&map, i));
    return map;
}

bool tiled_force_layers(TiledMap *map, const char *name)
{
    bool found = false;
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        bool matches = g_ascii_strcasecmp(layer->name, name) == 0;
        for (const Element *it = layer->element; it != map->element; it = it->parent)
            matches |= g_ascii_strcasecmp(element_name(it), name) == 0 ||
                       (*name && g_ascii_strcasecmp(element_class(it), name) == 0);
        matches &= layer->art.kind != LAYER_IMAGE;
        layer->is_forced |= matches;
        found |= matches;
    }
    return found;
}

static void append_tile(GArray *tiles, SceneryPoint point)
{
    const double most = TILED_MAX_COORDINATE;
    Tile tile = {(int)floor(CLAMP(point.x, -most, most)), (int)floor(CLAMP(point.y, -most, most))};
    if (tiles->len == 0 || !tile_equal(tile, g_array_index(tiles, Tile, tiles->len - 1)))
        g_array_append_val(tiles, tile);
}

GArray *tiled_object_tiles(Loading *loading, const TiledMap *map, const TiledLayer *layer,
                           const TiledObject *object, bool follows_lines)
{
    g_autoptr(GArray) outline = object_outline(loading, object);
    const SceneryPoint *points = (SceneryPoint *)(void *)outline->data;
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    bool is_line =
        follows_lines && (object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE);
    for (guint i = 0; is_line && i < outline->len; i++)
        append_tile(tiles, tiled_in_tiles(map, layer, points[i]));
    if (!is_line && outline->len > 0) {
        SceneryPoint middle = points_middle(points, (int)outline->len);
        if (object->art.tileset >= 0) { // its picture is where its maker sees it standing
            middle.x += map->scenery->tilesets[object->art.tileset].offset_x;
            middle.y += map->scenery->tilesets[object->art.tileset].offset_y;
        }
        append_tile(tiles, tiled_in_tiles(map, layer, middle));
    }
    return tiles;
}

void tiled_map_free(TiledMap *map)
{
    for (guint i = 0; i < map->layers->len; i++) {
        if (!tiled_layer(map, i)->is_in_scenery)
            free(tiled_layer(map, i)->art.cells);
        g_free(tiled_layer(map, i)->name);
        g_clear_pointer(&tiled_layer(map, i)->objects, g_array_unref);
    }
    g_array_unref(map->layers);
    tilesets_free(map->tilesets);
    images_free(map->images);
    properties_free(map->properties);
    scenery_free(map->scenery);
}
