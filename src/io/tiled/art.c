// Turns what is drawn of a map into its Scenery.
#include "steps.h"

#include <stdlib.h>

#include "attributes.h"
#include "tiptoe/base/memory.h"

static int compare_depths(const void *a, const void *b)
{
    double first = ((const TiledObject *)a)->art.pivot.y;
    double second = ((const TiledObject *)b)->art.pivot.y;
    return (first > second) - (first < second);
}

// Shapes and text are an editor's marks, so only tile objects are art.
static void take_objects(TiledLayer *layer, SceneryLayer *art)
{
    if (!attribute_is(layer->element, "draworder", "index"))
        g_array_sort(layer->objects, compare_depths); // which keeps equals in order
    int capacity = 0;
    for (guint i = 0; i < layer->objects->len; i++) {
        const TiledObject *object = &g_array_index(layer->objects, TiledObject, i);
        if (object->art.tileset < 0 || !attribute_truth(object->element, "visible", true))
            continue;
        art->objects =
            memory_reserve(art->objects, &capacity, art->object_count + 1, sizeof object->art);
        art->objects[art->object_count++] = object->art;
    }
}

static bool shows_something(const Scenery *scenery, const SceneryLayer *art)
{
    for (int i = 0; art->cells && i < scenery->width * scenery->height; i++) {
        if (art->cells[i] & CELL_ID)
            return true;
    }
    return art->object_count > 0 || (art->kind == LAYER_IMAGE && art->image != SCENERY_NO_IMAGE);
}

static bool has_any_image(const Scenery *scenery)
{
    for (int i = 0; i < scenery->image_count; i++) {
        if (scenery->images[i].bytes)
            return true;
    }
    return false;
}

Scenery *art_take(TiledMap *map)
{
    Scenery *scenery = map->scenery;
    bool is_ours = tilesets_are_ours(map->tilesets);
    int capacity = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        SceneryLayer art = layer->art;
        if (layer->is_drawn && layer->objects)
            take_objects(layer, &art);
        if (!layer->is_drawn || !shows_something(scenery, &art))
            continue;
        layer->art.cells = NULL;
        is_ours &= art.kind != LAYER_IMAGE;
        scenery->layers =
            memory_reserve(scenery->layers, &capacity, scenery->layer_count + 1, sizeof art);
        scenery->layers[scenery->layer_count++] = art;
    }
    scenery->is_built_in = is_ours || !has_any_image(scenery);
    return scenery->layer_count > 0 ? g_steal_pointer(&map->scenery) : NULL;
}
