#include "tilesets.h"

#include <stdlib.h>
#include <string.h>

#include "attributes.h"
#include "tiptoe/base/memory.h"

// What the scenery does not keep of a tileset.
typedef struct TilesetFacts {
    GHashTable *facts; // id -> TileFacts
    SceneryPoint anchor;
    bool is_ours;
} TilesetFacts;

struct Tilesets {
    Loading *loading;
    Properties *properties;
    Images *images;
    Scenery *scenery;
    int capacity;
    GArray *per_tileset; // of TilesetFacts, as the scenery's tilesets
    GHashTable *indices; // a tileset's element -> int
    int our_count;
};

static void read_facts(Properties *properties, const Element *element, uint32_t id,
                       GHashTable *table)
{
    TileFacts facts = {.element = element,
                       .has_flag = properties_say_solid(properties, element),
                       .has_shape =
                           element_child(element_child(element, "objectgroup"), "object") != NULL};
    facts.has_terrain = properties_terrain(properties, element, &facts.terrain);
    g_hash_table_insert(table, g_memdup2(&id, sizeof id), g_memdup2(&facts, sizeof facts));
}

static void read_frames(Loading *loading, const Element *element, SceneryTile *tile)
{
    int capacity = 0;
    int64_t end = 0;
    const Element *frame = element_child(element_child(element, "animation"), "frame");
    for (; frame; frame = element_next(frame)) {
        end += attribute_whole(loading, frame, "duration", 0, INT32_MAX, 0);
        tile->frames =
            memory_reserve(tile->frames, &capacity, tile->frame_count + 1, sizeof *tile->frames);
        tile->frames[tile->frame_count++] =
            (SceneryFrame){(uint32_t)attribute_whole(loading, frame, "tileid", 0, CELL_ID, 0), end};
    }
}

// A tile of a collection is all of its image, unless it picks a part.
static SceneryRect read_source(Loading *loading, const Element *tile, const SceneryImage *image)
{
    const int most = SCENERY_MAX_IMAGE_SIDE;
    int x = (int)attribute_whole(loading, tile, "x", 0, most, 0);
    int y = (int)attribute_whole(loading, tile, "y", 0, most, 0);
    int width = (int)attribute_whole(loading, tile, "width", 0, most, most);
    int height = (int)attribute_whole(loading, tile, "height", 0, most, most);
    return (SceneryRect){x, y, MAX(0, MIN(width, image->width - x)),
                         MAX(0, MIN(height, image->height - y))};
}

static int compare_tiles(const void *a, const void *b)
{
    return (int)((const SceneryTile *)a)->id - (int)((const SceneryTile *)b)->id;
}

static void read_tiles(Tilesets *tilesets, const Element *element, SceneryTileset *art,
                       GHashTable *facts)
{
    Loading *loading = tilesets->loading;
    int capacity = 0;
    for (const Element *it = element_child(element, "tile"); it; it = element_next(it)) {
        SceneryTile tile = {.id = (uint32_t)attribute_whole(loading, it, "id", 0, CELL_ID, -1),
                            .image = images_add(tilesets->images, it)};
        read_facts(tilesets->properties, it, tile.id, facts);
        read_frames(loading, it, &tile);
        if (tile.image != SCENERY_NO_IMAGE)
            tile.source = read_source(loading, it, &tilesets->scenery->images[tile.image]);
        else if (!tile.frames)
            continue;
        art->tiles = memory_reserve(art->tiles, &capacity, art->tile_count + 1, sizeof tile);
        art->tiles[art->tile_count++] = tile;
    }
    if (art->tiles)
        qsort(art->tiles, (size_t)art->tile_count, sizeof *art->tiles, compare_tiles);
}

static SceneryTileset read_layout(Loading *loading, const Element *element, int image)
{
    const int most = SCENERY_MAX_IMAGE_SIDE;
    const int least = image == SCENERY_NO_IMAGE ? 0 : 1;
    const Element *offset = element_child(element, "tileoffset");
    return (SceneryTileset){
        .image = image,
        .tile_width = (int)attribute_whole(loading, element, "tilewidth", least, most, 0),
        .tile_height = (int)attribute_whole(loading, element, "tileheight", least, most, 0),
        .margin = (int)attribute_whole(loading, element, "margin", 0, most, 0),
        .spacing = (int)attribute_whole(loading, element, "spacing", 0, most, 0),
        .offset_x = attribute_offset(loading, offset, "x"),
        .offset_y = attribute_offset(loading, offset, "y"),
        .fits_cell = attribute_is(element, "tilerendersize", "grid"),
        .keeps_aspect = attribute_is(element, "fillmode", "preserve-aspect-fit")};
}

static SceneryPoint read_anchor(const Element *element)
{
    const char *name = element_get(element, "objectalignment");
    if (!name || strcmp(name, "unspecified") == 0)
        name = "bottomleft";
    return (SceneryPoint){
        0.5 * (1 + g_str_has_suffix(name, "right") - g_str_has_suffix(name, "left")),
        0.5 * (1 + g_str_has_prefix(name, "bottom") - g_str_has_prefix(name, "top"))};
}

static int add_tileset(Tilesets *tilesets, const Element *element, uint32_t first_id)
{
    TilesetFacts facts = {
        g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free), read_anchor(element),
        g_strcmp0(properties_get(tilesets->properties, element, "tiptoe"), "true") == 0};
    SceneryTileset art =
        read_layout(tilesets->loading, element, images_add(tilesets->images, element));
    art.first_id = first_id;
    g_autofree char *name = text_printable(element_name(element));
    art.name = memory_copy(name, strlen(name) + 1, 1);
    read_tiles(tilesets, element, &art, facts.facts);
    tilesets->our_count += facts.is_ours;

    Scenery *scenery = tilesets->scenery;
    int index = scenery->tileset_count++;
    scenery->tilesets =
        memory_reserve(scenery->tilesets, &tilesets->capacity, index + 1, sizeof art);
    scenery->tilesets[index] = art;
    g_array_append_val(tilesets->per_tileset, facts);
    g_hash_table_insert(tilesets->indices, (void *)element, g_memdup2(&index, sizeof index));
    return index;
}

// The tileset that a <tileset> of a map or a template stands for: itself, or the file it names.
static const Element *follow_source(Loading *loading, const Element *entry)
{
    if (!element_get(entry, "source"))
        return entry;
    g_autofree char *path = loading_path(entry, "source");
    const Element *tileset = loading_open(loading, entry, "tileset", path, NULL);
    if (tileset && element_get(tileset, "source"))
        loading_fail(loading, tileset, IO_ERROR_FORMAT,
                     "a tileset's file must hold the tileset, not link to one");
    return loading_ok(loading) ? tileset : NULL;
}

typedef struct Entry {
    uint32_t first_id;
    const Element *element;
} Entry;

static Entry read_entry(Loading *loading, const Element *element)
{
    return (Entry){(uint32_t)attribute_whole(loading, element, "firstgid", 1, CELL_ID, 1),
                   follow_source(loading, element)};
}

static int compare_entries(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return (int)((const Entry *)a)->first_id - (int)((const Entry *)b)->first_id;
}

Tilesets *tilesets_read(Loading *loading, const Element *map, Properties *properties,
                        Images *images, Scenery *scenery)
{
    Tilesets *tilesets = g_new(Tilesets, 1);
    *tilesets = (Tilesets){.loading = loading,
                           .properties = properties,
                           .images = images,
                           .scenery = scenery,
                           .per_tileset = g_array_new(FALSE, FALSE, sizeof(TilesetFacts)),
                           .indices = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (const Element *it = element_child(map, "tileset"); it; it = element_next(it)) {
        Entry entry = read_entry(loading, it);
        g_array_append_val(entries, entry);
    }
    g_array_sort_with_data(entries, compare_entries, NULL);
    for (guint i = 0; i < entries->len && loading_ok(loading); i++) {
        Entry entry = g_array_index(entries, Entry, i);
        add_tileset(tilesets, entry.element, entry.first_id);
    }
    return tilesets;
}

void tilesets_free(Tilesets *tilesets)
{
    for (guint i = 0; i < tilesets->per_tileset->len; i++)
        g_hash_table_unref(g_array_index(tilesets->per_tileset, TilesetFacts, i).facts);
    g_array_unref(tilesets->per_tileset);
    g_hash_table_unref(tilesets->indices);
    g_free(tilesets);
}

TileRef tilesets_find(const Tilesets *tilesets, uint32_t cell)
{
    int index = scenery_tileset_of(tilesets->scenery, cell);
    return (TileRef){index, index < 0 ? 0 : cell - tilesets->scenery->tilesets[index].first_id};
}

TileRef tilesets_find_in_template(Tilesets *tilesets, const Element *template, uint32_t cell)
{
    const Element *element = element_child(template, "tileset");
    Entry entry = element ? read_entry(tilesets->loading, element) : (Entry){0};
    if (!entry.element || (cell & CELL_ID) < entry.first_id)
        return (TileRef){-1, 0};
    const int *known = g_hash_table_lookup(tilesets->indices, entry.element);
    return (TileRef){known ? *known : add_tileset(tilesets, entry.element, UINT32_MAX),
                     cell - entry.first_id};
}

TileFacts tilesets_facts(const Tilesets *tilesets, TileRef tile)
{
    uint32_t id = tile.cell & CELL_ID;
    const TileFacts *facts = NULL;
    if (tile.tileset >= 0)
        facts = g_hash_table_lookup(
            g_array_index(tilesets->per_tileset, TilesetFacts, tile.tileset).facts, &id);
    return facts ? *facts : (TileFacts){0};
}

SceneryPoint tilesets_tile_size(const Tilesets *tilesets, TileRef tile)
{
    const Scenery *scenery = tilesets->scenery;
    SceneryRect source;
    scenery_tile_source(scenery, &scenery->tilesets[tile.tileset], tile.cell & CELL_ID, &source);
    return (SceneryPoint){source.width, source.height};
}

bool tilesets_is_large(const Tilesets *tilesets, TileRef tile)
{
    const Scenery *scenery = tilesets->scenery;
    if (tile.tileset < 0 || scenery->tilesets[tile.tileset].fits_cell)
        return false;
    SceneryPoint size = tilesets_tile_size(tilesets, tile);
    return size.x > scenery->cell_width || size.y > scenery->cell_height;
}

bool tilesets_is_ours(const Tilesets *tilesets, int tileset)
{
    return tileset >= 0 && g_array_index(tilesets->per_tileset, TilesetFacts, tileset).is_ours;
}

SceneryPoint tilesets_anchor(const Tilesets *tilesets, int tileset)
{
    return g_array_index(tilesets->per_tileset, TilesetFacts, tileset).anchor;
}

bool tilesets_are_ours(const Tilesets *tilesets)
{
    return tilesets->our_count > 0 && tilesets->our_count == tilesets->scenery->tileset_count;
}
