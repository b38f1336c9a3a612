// Turns what is drawn of a map into its Scenery.
#include "steps.h"

#include <stdlib.h>

#include "attributes.h"
#include "tiptoe/base/memory.h"

static int compare_depths(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    double first = (*(TiledObject *const *)a)->art.pivot.y;
    double second = (*(TiledObject *const *)b)->art.pivot.y;
    return (first > second) - (first < second);
}

// Shapes and text are an editor's marks, so only tile objects are art.
static void add_objects(TiledLayer *layer, SceneryLayer *art)
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (guint i = 0; i < layer->objects->len; i++) {
        TiledObject *object = &g_array_index(layer->objects, TiledObject, i);
        if (object->art.tileset >= 0 && attribute_truth(object->element, "visible", true))
            g_ptr_array_add(shown, object);
    }
    if (!attribute_is(layer->element, "draworder", "index"))
        g_ptr_array_sort_with_data(shown, compare_depths, NULL); // which keeps equals in order
    if (shown->len > 0)
        art->objects = memory_new(shown->len, sizeof *art->objects);
    for (guint i = 0; i < shown->len; i++) {
        TiledObject *object = shown->pdata[i];
        object->drawn = &art->objects[art->object_count++];
        *object->drawn = object->art;
    }
}

static bool shows_something(const TiledLayer *layer, const SceneryLayer *art)
{
    if (art->kind == LAYER_IMAGE)
        return art->image != SCENERY_NO_IMAGE;
    return art->kind == LAYER_TILES ? layer->count > 0 : art->object_count > 0;
}

static bool has_any_image(const Scenery *scenery)
{
    for (int i = 0; i < scenery->image_count; i++) {
        if (scenery->images[i].bytes)
            return true;
    }
    return false;
}

void art_add_layers(TiledMap *map)
{
    Scenery *scenery = map->scenery;
    bool is_ours = tilesets_are_ours(map->tilesets);
    int capacity = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        SceneryLayer art = layer->art;
        if (layer->is_drawn && layer->objects)
            add_objects(layer, &art);
        if (!layer->is_drawn || !shows_something(layer, &art))
            continue;
        layer->is_in_scenery = true;
        is_ours &= art.kind != LAYER_IMAGE;
        scenery->layers =
            memory_reserve(scenery->layers, &capacity, scenery->layer_count + 1, sizeof art);
        scenery->layers[scenery->layer_count++] = art;
    }
    scenery->is_built_in = is_ours || !has_any_image(scenery);
}
