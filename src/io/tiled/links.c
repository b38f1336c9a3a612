// Joins plates and levers to gates: by a line classed `link`, or by the property `link`.
#include "steps.h"

static bool has_linkable_tile(const Level *level)
{
    for (Tile tile = {0, 0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            if (level_can_link(level, tile))
                return true;
        }
    }
    return false;
}

static int number_at(const Level *level, Tile tile)
{
    for (int i = 0; i < level->link_count; i++) {
        if (tile_equal(level->links[i].tile, tile))
            return level->links[i].number;
    }
    return 0;
}

// 0 if all are in use.
static int unused_number(const Level *level)
{
    unsigned used = 0;
    for (int i = 0; i < level->link_count; i++)
        used |= 1u << level->links[i].number;
    int number = 1;
    while (number <= LEVEL_MAX_LINK && (used >> number & 1))
        number++;
    return number <= LEVEL_MAX_LINK ? number : 0;
}

// A tile that is in another group brings that whole group with it.
static void join(Loading *loading, const Element *at, Level *level, Tile tile, int number)
{
    int before = number_at(level, tile);
    for (int i = 0; before && i < level->link_count; i++) {
        if (level->links[i].number == before)
            level->links[i].number = number;
    }
    if (!before && level->link_count == LEVEL_MAX_LINKED_TILES)
        loading_fail(loading, at, IO_ERROR_LIMIT, "the linked tiles pass the limit of %d",
                     LEVEL_MAX_LINKED_TILES);
    else if (!before)
        level_set_link(level, tile, number);
}

// With a `number` of 0 the tiles keep one that any of them has, or take one that is unused. A
// corner of a line that is on nothing only bends it, but its ends must be on something.
static void link_tiles(Loading *loading, const Element *at, Level *level, const GArray *tiles,
                       int number)
{
    for (guint i = 0; i < tiles->len && number == 0; i++)
        number = number_at(level, g_array_index(tiles, Tile, i));
    if (number == 0)
        number = unused_number(level);
    if (number == 0)
        loading_fail(loading, at, IO_ERROR_LIMIT,
                     "the groups of links pass the limit of %d; join some", LEVEL_MAX_LINK);
    for (guint i = 0; i < tiles->len && loading_ok(loading); i++) {
        Tile tile = g_array_index(tiles, Tile, i);
        if (level_can_link(level, tile))
            join(loading, at, level, tile, number);
        else if (i == 0 || i == tiles->len - 1)
            loading_warn(loading, at, "there is no plate, lever or gate at %d,%d to link", tile.x,
                         tile.y);
    }
}

static void link_object(Loading *loading, const TiledMap *map, const TiledLayer *layer,
                        const TiledObject *object, Level *level)
{
    const char *value = properties_get(map->properties, object->element, "link");
    gint64 number = 0;
    if (value && !g_ascii_string_to_signed(value, 10, 0, LEVEL_MAX_LINK, &number, NULL))
        loading_warn(loading, object->element,
                     "its 'link' of '%.40s' is ignored; give a number from 1 to %d", value,
                     LEVEL_MAX_LINK);
    if (number == 0 && !name_is_link(element_class(object->element)))
        return;
    g_autoptr(GArray) tiles = tiled_object_tiles(loading, map, layer, object, true);
    link_tiles(loading, object->element, level, tiles, (int)number);
}

void links_apply(Loading *loading, const TiledMap *map, Level *level)
{
    bool is_checked = false;
    // Numbered objects go first, so that no line takes a number that one of them has.
    for (int numbered = 1; numbered >= 0; numbered--) {
        for (guint i = 0; i < map->layers->len; i++) {
            const TiledLayer *layer = tiled_layer(map, i);
            for (guint j = 0; layer->objects && j < layer->objects->len && loading_ok(loading);
                 j++) {
                const TiledObject *object = &g_array_index(layer->objects, TiledObject, j);
                bool has_number = properties_get(map->properties, object->element, "link") != NULL;
                if (has_number != numbered ||
                    (!has_number && !name_is_link(element_class(object->element))))
                    continue;
                // Other games have links too, to their next map.
                if (!is_checked && !has_linkable_tile(level))
                    return;
                is_checked = true;
                link_object(loading, map, layer, object, level);
            }
        }
    }
}
