// Decides each tile's terrain. Tiled has no standard way to say what blocks, so these are the ways
// that people use, as docs/tiled.md lists them, and then what the player has chosen.
#include "names.h"
#include "report.h"

enum { CACHE_SLOTS = 1024 };

typedef struct CachedTile {
    uint32_t id; // 0 for none
    TileFacts facts;
    bool is_large;
    Chosen chosen;
} CachedTile;

// One pass over the layers.
typedef struct Marking {
    Loading *loading;
    TiledMap *map;
    const MapChoice *choice; // or NULL
    Footprints *footprints;
    Brush walls;
    CachedTile tiles[CACHE_SLOTS]; // a map has many cells, but few kinds of tile
} Marking;

char *tiled_tile_name(const Scenery *scenery, uint32_t cell)
{
    int index = scenery_tileset_of(scenery, cell), namesakes = 0;
    if (index < 0)
        return g_strdup_printf("%u", cell & CELL_ID);
    const SceneryTileset *tileset = &scenery->tilesets[index];
    for (int i = 0; i < index; i++)
        namesakes += g_str_equal(scenery->tilesets[i].name, tileset->name);
    uint32_t id = (cell & CELL_ID) - tileset->first_id;
    return namesakes ? g_strdup_printf("%u of %s (%d)", id, tileset->name, namesakes + 1)
                     : g_strdup_printf("%u of %s", id, tileset->name);
}

// Warns of a tile that is in no tileset, unless `layer` is NULL.
static const CachedTile *look_up(Marking *marking, const TiledLayer *layer, uint32_t id)
{
    CachedTile *cached = &marking->tiles[id % CACHE_SLOTS];
    if (cached->id == id)
        return cached;
    const TiledMap *map = marking->map;
    TileRef tile = tilesets_find(map->tilesets, id);
    if (tile.tileset < 0 && layer && !marking->choice)
        loading_warn(marking->loading, layer->element, "the tile %u is in no tileset", id);
    g_autofree char *name = marking->choice ? tiled_tile_name(map->scenery, id) : NULL;
    *cached = (CachedTile){id, tilesets_facts(map->tilesets, tile),
                           tilesets_is_large(map->tilesets, tile),
                           map_choice_get(marking->choice, CHOICE_TILE, name)};
    return cached;
}

static unsigned bit_if(bool applied, Rule rule)
{
    return applied ? RULE_BIT(rule) : 0;
}

// Applies what the tileset says of the cell at `at`, which is drawn at `drawn`.
static unsigned mark_tile(Marking *marking, const TiledLayer *layer, const CachedTile *tile,
                          Tile at, Tile drawn)
{
    const TileFacts *facts = &tile->facts;
    unsigned rules = 0;
    if (facts->has_shape)
        rules |= bit_if(tile->is_large
                            ? footprint_paint_large_tile(marking->footprints, layer, at,
                                                         PART_COLLISION_SHAPES, marking->walls)
                            : brush_paint(marking->walls, drawn),
                        RULE_TILE_SHAPE);
    if (facts->has_flag || (facts->has_terrain && facts->terrain == TERRAIN_WALL))
        rules |= bit_if(brush_paint(marking->walls, drawn), RULE_TILE_FLAG);
    else if (facts->has_terrain)
        rules |=
            bit_if(brush_paint((Brush){marking->walls.grid, facts->terrain}, drawn), RULE_TERRAIN);
    return rules;
}

// `whole` is the rule by which every tile of the layer blocks, as a bit, or 0.
static unsigned mark_tiles(Marking *marking, const TiledLayer *layer, unsigned whole, bool is_open)
{
    const Scenery *scenery = marking->map->scenery;
    SceneryShift shift = scenery_layer_shift(scenery, &layer->art);
    unsigned rules = 0;
    const uint32_t *cell = layer->art.cells;
    for (int y = 0; y < scenery->height && loading_ok(marking->loading); y++) {
        for (int x = 0; x < scenery->width; x++, cell++) {
            if (!(*cell & CELL_ID))
                continue;
            const CachedTile *tile = look_up(marking, whole ? NULL : layer, *cell & CELL_ID);
            Tile drawn = {x + shift.columns, y + shift.rows};
            unsigned own = is_open ? 0 : mark_tile(marking, layer, tile, (Tile){x, y}, drawn);
            if (whole)
                rules |= brush_paint(marking->walls, drawn) ? whole : 0;
            else if (tile->chosen == CHOSEN_SOLID)
                rules |= bit_if(brush_paint(marking->walls, drawn), RULE_CHOSEN_TILE);
            else
                rules |= own;
        }
    }
    return rules;
}

static bool is_named_as_blocking(const char *name)
{
    return name_has_blocking_word(name) || name_has_wall_word(name);
}

static unsigned mark_object(Marking *marking, const TiledLayer *layer, const TiledObject *object,
                            unsigned whole)
{
    Properties *properties = marking->map->properties;
    const Element *element = object->element;
    Footprints *footprints = marking->footprints;
    if (whole || is_named_as_blocking(element_name(element)) ||
        is_named_as_blocking(element_class(element)) || properties_say_solid(properties, element)) {
        bool covers = footprint_paint_object(footprints, layer, object, PART_WHOLE, marking->walls);
        return !covers ? 0 : whole ? whole : RULE_BIT(RULE_OBJECT);
    }
    unsigned rules = bit_if(
        footprint_paint_object(footprints, layer, object, PART_COLLISION_SHAPES, marking->walls),
        RULE_OBJECT);
    Brush brush = marking->walls;
    if (properties_terrain(properties, element, &brush.terrain))
        rules |= bit_if(footprint_paint_object(footprints, layer, object, PART_WHOLE, brush),
                        brush.terrain == TERRAIN_WALL ? RULE_OBJECT : RULE_TERRAIN);
    return rules;
}

// The hero, an enemy or an item is no wall, whatever its tile says, unless the map puts it on a
// layer that blocks.
static unsigned mark_objects(Marking *marking, const TiledLayer *layer, unsigned whole)
{
    unsigned rules = 0;
    for (guint i = 0; i < layer->objects->len && loading_ok(marking->loading); i++) {
        const TiledObject *object = &g_array_index(layer->objects, TiledObject, i);
        if (object->role.kind == ROLE_NONE || (whole & ~RULE_BIT(RULE_CHOSEN_LAYER)))
            rules |= mark_object(marking, layer, object, whole);
    }
    return rules;
}

static unsigned mark_layer(Marking *marking, const TiledLayer *layer, bool walls_block)
{
    Chosen chosen = map_choice_get(marking->choice, CHOICE_LAYER, layer->name);
    bool is_open = chosen == CHOSEN_OPEN && !layer->is_forced;
    unsigned whole = 0;
    if (layer->is_forced)
        whole = RULE_BIT(RULE_SOLID_FLAG);
    else if (chosen != NOT_CHOSEN)
        whole = bit_if(chosen == CHOSEN_SOLID, RULE_CHOSEN_LAYER);
    else if (layer->objects)
        whole = bit_if(layer->blocks || layer->is_walls, RULE_OBJECT);
    else if (layer->blocks)
        whole = RULE_BIT(RULE_BLOCKING_LAYER);
    else
        whole = bit_if(layer->is_walls && walls_block, RULE_WALLS_LAYER);
    if (layer->objects)
        return is_open ? 0 : mark_objects(marking, layer, whole);
    return layer->art.cells ? mark_tiles(marking, layer, whole, is_open) : 0;
}

// A tile that was chosen to be open is a way across whatever lies under it, as a bridge is.
static void open_chosen_tiles(Marking *marking)
{
    Grid *grid = marking->walls.grid;
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (can_stand(grid, MOBILITY_WALKING, tile))
                continue;
            uint32_t id = scenery_top_cell(marking->map->scenery, tile.x, tile.y) & CELL_ID;
            if (id && look_up(marking, NULL, id)->chosen == CHOSEN_OPEN)
                grid_set(grid, tile, TERRAIN_FLOOR);
        }
    }
}

static Marking *marking_new(Loading *loading, TiledMap *map, const MapChoice *choice, Grid *grid)
{
    Marking *marking = g_new(Marking, 1);
    *marking = (Marking){.loading = loading,
                         .map = map,
                         .choice = choice,
                         .footprints = footprints_new(loading, map),
                         .walls = {grid, TERRAIN_WALL}};
    return marking;
}

static void marking_free(Marking *marking)
{
    footprints_free(marking->footprints);
    g_free(marking);
}

// Returns whether layers named as walls block. Many are only a picture of the walls, so they count
// only if nothing else is marked.
static bool mark_by_rules(Loading *loading, TiledMap *map, Grid *grid)
{
    Marking *marking = marking_new(loading, map, NULL, grid);
    bool walls_block = true;
    for (guint i = 0; i < map->layers->len; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        layer->rules = mark_layer(marking, layer, false);
        walls_block &= !(layer->rules & RULES_THAT_BLOCK);
    }
    for (guint i = 0; i < map->layers->len && walls_block; i++) {
        TiledLayer *layer = tiled_layer(map, i);
        if (layer->is_walls && !layer->objects)
            layer->rules = mark_layer(marking, layer, true);
    }
    marking_free(marking);
    return walls_block;
}

static void mark_by_choice(Loading *loading, TiledMap *map, const MapChoice *choice,
                           bool walls_block, Grid *grid)
{
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++)
            grid_set(grid, tile, TERRAIN_FLOOR);
    }
    Marking *marking = marking_new(loading, map, choice, grid);
    for (guint i = 0; i < map->layers->len; i++)
        tiled_layer(map, i)->rules = mark_layer(marking, tiled_layer(map, i), walls_block);
    if (choice->names[CHOICE_TILE][CHOSEN_OPEN]->len > 0)
        open_chosen_tiles(marking);
    marking_free(marking);
}

// The rules run alone first, so that switching one layer never changes what they say of another.
TiledReport *blocking_apply(Loading *loading, TiledMap *map, const MapChoice *choice, Grid *grid)
{
    bool walls_block = mark_by_rules(loading, map, grid);
    TiledReport *report = report_new(map);
    if (choice)
        mark_by_choice(loading, map, choice, walls_block, grid);
    report_finish(report, map, choice);
    return report;
}
