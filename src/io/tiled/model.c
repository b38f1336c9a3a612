#include "model.h"

#include <stdlib.h>
#include <string.h>

#include "attributes.h"
#include "names.h"
#include "tiptoe/base/memory.h"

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

static TiledLayer inherit(Loading *loading, TiledLayer layer, Element *element, const char *chosen)
{
    const char *name = element_name(element);
    layer.element = element;
    layer.is_drawn &= attribute_truth(element, "visible", true) && !name_is_just_collision(name);
    layer.blocks |= name_has_blocking_word(name) || has_blocking_flag(element);
    layer.is_walls |= name_has_wall_word(name);
    layer.is_chosen |= chosen && g_ascii_strcasecmp(name, chosen) == 0;
    layer.art.covers_actors |= name_covers_actors(name);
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

static void read_group(Loading *loading, TiledMap *map, const TiledLayer *group, const char *chosen,
                       int depth)
{
    if (depth > TILED_MAX_NESTING)
        loading_fail(loading, group->element, IO_ERROR_LIMIT,
                     "the nesting of groups passes the limit of %d", TILED_MAX_NESTING);
    for (Element *it = group->element->first_child; it && loading_ok(loading); it = it->next) {
        if (!element_is_layer(it))
            continue;
        TiledLayer layer = inherit(loading, *group, it, chosen);
        if (element_is(it, "layer")) {
            layer.art.kind = LAYER_TILES;
        } else if (element_is(it, "objectgroup")) {
            layer.art.kind = LAYER_OBJECTS;
            layer.objects = objects_read(loading, it, map->tilesets, map->scenery);
        } else if (element_is(it, "imagelayer")) {
            layer.art.kind = LAYER_IMAGE;
            read_image_layer(loading, map->images, &layer);
        } else {
            read_group(loading, map, &layer, chosen, depth + 1);
            continue;
        }
        g_array_append_val(map->layers, layer);
    }
}

TiledMap tiled_map_read(Loading *loading, Element *element, const char *chosen_layer)
{
    TiledMap map = {.element = element,
                    .scenery = memory_new(1, sizeof(Scenery)),
                    .layers = g_array_new(FALSE, FALSE, sizeof(TiledLayer))};
    tiled_header_read(loading, element, map.scenery);
    map.images = images_new(loading, map.scenery);
    map.tilesets = tilesets_read(loading, element, map.images, map.scenery);
    TiledLayer root = {.element = element, .art.tint = {1, 1, 1, 1}, .is_drawn = true};
    read_group(loading, &map, &root, chosen_layer, 0);
    if (loading_ok(loading))
        extent_read_tiles(loading, &map);
    return map;
}

void tiled_map_free(TiledMap *map)
{
    for (guint i = 0; i < map->layers->len; i++) {
        free(tiled_layer(map, i)->art.cells);
        g_clear_pointer(&tiled_layer(map, i)->objects, g_array_unref);
    }
    g_array_unref(map->layers);
    tilesets_free(map->tilesets);
    images_free(map->images);
    scenery_free(map->scenery);
}
