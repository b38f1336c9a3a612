// Turns objects into the hero's start, items, enemies and patrols. Other people's maps were not
// made for these rules, so what does not fit is moved or left out, with a warning.
#include "steps.h"

#include <string.h>

#include "names.h"
#include "text/syntax.h"
#include "tiptoe/sim/enemy_kind.h"

enum {
    MAX_NUDGE = 6,            // how many tiles something may be moved to find room
    MAX_PATROLS_DROPPED = 16, // each costs another try at finishing the level
};

typedef struct Spawning {
    Loading *loading;
    TiledMap *map;
    Level *level;
    uint8_t *taken;             // by grid_cell
    GPtrArray *patrol_elements; // what each of the level's patrols came from
    int enemy_count;
} Spawning;

// What something was placed from: an object, or a layer and the tile that is painted on it.
typedef struct Origin {
    const Element *element, *tile;
} Origin;

// A symbol needs a floor tile to itself. A waypoint needs only somewhere that `walker` can stand.
static bool has_room(const Spawning *spawning, const EnemyKind *walker, Tile tile)
{
    const Grid *grid = &spawning->level->grid;
    if (walker)
        return can_stand(grid, walker->mobility, tile);
    return grid_at(grid, tile) == TERRAIN_FLOOR && !spawning->taken[grid_cell(grid, tile)];
}

static Tile find_room(Spawning *spawning, const Element *at, const char *what,
                      const EnemyKind *walker, Tile wanted)
{
    if (has_room(spawning, walker, wanted))
        return wanted;
    Tile best = NO_TILE;
    int best_distance = MAX_NUDGE * MAX_NUDGE + 1;
    for (int y = wanted.y - MAX_NUDGE; y <= wanted.y + MAX_NUDGE; y++) {
        for (int x = wanted.x - MAX_NUDGE; x <= wanted.x + MAX_NUDGE; x++) {
            int distance = tile_distance_squared((Tile){x, y}, wanted);
            if (distance < best_distance && has_room(spawning, walker, (Tile){x, y})) {
                best = (Tile){x, y};
                best_distance = distance;
            }
        }
    }
    if (tile_is_none(best))
        loading_warn(spawning->loading, at,
                     "the %s at %d,%d has no free floor near, so it is ignored", what, wanted.x,
                     wanted.y);
    else
        loading_warn(spawning->loading, at,
                     "the %s at %d,%d is not on free floor, so it moves to %d,%d", what, wanted.x,
                     wanted.y, best.x, best.y);
    return best;
}

static bool place_symbol(Spawning *spawning, const Element *at, Role role, Tile wanted)
{
    Level *level = spawning->level;
    Tile tile = find_room(spawning, at, role_name(role), NULL, wanted);
    if (tile_is_none(tile))
        return false;
    spawning->taken[grid_cell(&level->grid, tile)] = true;
    if (role.kind == ROLE_START)
        level->start = tile;
    else if (role.kind == ROLE_ITEM)
        level_add_item(level, (ItemKind)role.which, tile);
    else
        level_add_spawn(level, role.which, tile);
    return true;
}

// A property means what the same words mean after the waypoints of a text map.
static void read_manner(Spawning *spawning, Origin origin, const char *name, Patrol *patrol)
{
    const Element *at = origin.element;
    const char *value = properties_get(spawning->map->properties, origin.tile, name);
    if (!value)
        value = properties_get(spawning->map->properties, at, name);
    if (!value || !*value)
        return;
    g_autofree char *text = g_strjoin(" ", strcmp(name, "repeat") == 0 ? "" : name, value, NULL);
    Source source;
    Patrol changed = *patrol;
    if (source_open(&source, at->path, text, strlen(text), NULL) &&
        patrol_read_manner(&source, source.text, &changed))
        *patrol = changed;
    else
        loading_warn(spawning->loading, at,
                     "its '%s' of '%.40s' is ignored; 'repeat' is once, loop or bounce, 'every' is "
                     "seconds, and 'facing' is up, down, left or right",
                     name, value);
}

static bool place_patrol(Spawning *spawning, Origin origin, int kind, const GArray *tiles,
                         bool is_closed)
{
    const Element *at = origin.element;
    g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(Tile));
    for (guint i = 0; i < tiles->len; i++) {
        Tile tile =
            find_room(spawning, at, "waypoint", enemy_kind(kind), g_array_index(tiles, Tile, i));
        if (!tile_is_none(tile))
            g_array_append_val(waypoints, tile);
    }
    if (waypoints->len == 0)
        return false;
    Patrol *patrol = level_add_patrol(spawning->level, kind, &g_array_index(waypoints, Tile, 0),
                                      (int)waypoints->len);
    g_ptr_array_add(spawning->patrol_elements, (void *)at);
    read_manner(spawning, origin, "every", patrol);
    if (is_closed && patrol->every == 0)
        patrol->repeat = REPEAT_LOOP;
    read_manner(spawning, origin, "repeat", patrol);
    read_manner(spawning, origin, "facing", patrol);
    return true;
}

// `tiles` is a route, or just where it stands.
static bool place(Spawning *spawning, Origin origin, Role role, const GArray *tiles, bool is_closed)
{
    const Element *at = origin.element;
    if (role.kind == ROLE_ENEMY && ++spawning->enemy_count > LEVEL_MAX_ENEMIES)
        loading_fail(spawning->loading, at, IO_ERROR_LIMIT,
                     "the enemies pass the limit of %d; remove some", LEVEL_MAX_ENEMIES);
    if (tiles->len == 0 || !loading_ok(spawning->loading))
        return false;
    if (role.kind == ROLE_ENEMY && !enemy_kind(role.which)->symbol)
        return place_patrol(spawning, origin, role.which, tiles, is_closed);
    return place_symbol(spawning, at, role, g_array_index(tiles, Tile, 0));
}

// The first start that has room is the one that counts.
static bool is_wanted(const Spawning *spawning, Role role, bool hero_pass)
{
    if (role.kind == ROLE_START)
        return hero_pass && tile_is_none(spawning->level->start);
    return !hero_pass && role.kind != ROLE_NONE;
}

static bool place_tiled_object(Spawning *spawning, const TiledLayer *layer,
                               const TiledObject *object)
{
    g_autoptr(GArray) tiles = tiled_object_tiles(spawning->loading, spawning->map, layer, object,
                                                 object->role.kind == ROLE_ENEMY);
    Origin origin = {object->element, NULL};
    return place(spawning, origin, object->role, tiles, object->shape == SHAPE_POLYGON);
}

static void place_objects(Spawning *spawning, const TiledLayer *layer, bool hero_pass)
{
    for (guint i = 0; i < layer->objects->len && loading_ok(spawning->loading); i++) {
        const TiledObject *object = &g_array_index(layer->objects, TiledObject, i);
        if (is_wanted(spawning, object->role, hero_pass) &&
            place_tiled_object(spawning, layer, object) && object->drawn)
            object->drawn->is_actor = true;
    }
}

static void place_cell(Spawning *spawning, const TiledLayer *layer, int index, Origin origin,
                       Role role)
{
    const Scenery *scenery = spawning->map->scenery;
    SceneryShift shift = scenery_layer_shift(scenery, &layer->art);
    Tile tile = {index % scenery->width + shift.columns, index / scenery->width + shift.rows};
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    place(spawning, origin, role, g_array_append_val(tiles, tile), false);
}

// With our own tilesets, a gem that is painted on a tile layer is meant as a gem. Beside others the
// layer is drawn as it is, so the gem's picture would stay behind once it was taken.
static void place_painted(Spawning *spawning, const TiledLayer *layer, bool hero_pass)
{
    const Tilesets *tilesets = spawning->map->tilesets;
    const Grid *grid = &spawning->level->grid;
    for (int i = 0; i < grid->width * grid->height && loading_ok(spawning->loading); i++) {
        TileRef tile = tilesets_find(tilesets, layer->art.cells[i]);
        const Element *element = tilesets_is_ours(tilesets, tile.tileset)
                                     ? tilesets_facts(tilesets, tile).element
                                     : NULL;
        if (!element || !*element_class(element))
            continue;
        Role role = role_of(element_class(element), "");
        if (!is_wanted(spawning, role, hero_pass))
            continue;
        if (tilesets_are_ours(tilesets))
            place_cell(spawning, layer, i, (Origin){layer->element, element}, role);
        else
            loading_warn(spawning->loading, layer->element,
                         "a painted %s is only a picture on a map with other tilesets; place it "
                         "with Insert Tile on an object layer",
                         role_name(role));
    }
}

// A layer that is named as the start marks it with its first tile.
static void place_start_layer(Spawning *spawning, const TiledLayer *layer)
{
    int first = 0;
    while (!(layer->art.cells[first] & CELL_ID))
        first++;
    place_cell(spawning, layer, first, (Origin){layer->element, NULL}, (Role){ROLE_START, 0});
}

static void finish(Spawning *spawning)
{
    LevelProblem problem;
    for (int dropped = 0; !level_finish(spawning->level, &problem); dropped++) {
        const Element *at = problem.patrol < 0 ? spawning->map->element->parent
                                               : g_ptr_array_remove_index(spawning->patrol_elements,
                                                                          (guint)problem.patrol);
        if (problem.patrol < 0 || dropped == MAX_PATROLS_DROPPED) {
            loading_fail(spawning->loading, at, IO_ERROR_FORMAT, "%s", problem.text);
            return;
        }
        loading_warn(spawning->loading, at, "it is left out: %s", problem.text);
        level_remove_patrol(spawning->level, problem.patrol);
    }
}

static void place_all(Spawning *spawning, bool hero_pass)
{
    const TiledMap *map = spawning->map;
    bool has_our_tileset = false;
    for (int i = 0; i < map->scenery->tileset_count; i++)
        has_our_tileset |= tilesets_is_ours(map->tilesets, i);
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        if (layer->objects)
            place_objects(spawning, layer, hero_pass);
        else if (layer->art.cells && has_our_tileset)
            place_painted(spawning, layer, hero_pass);
    }
}

// The hero has first choice of tile. The player's start moves the one that the map marks.
static void place_hero(Spawning *spawning, Tile chosen)
{
    const TiledMap *map = spawning->map;
    Level *level = spawning->level;
    place_all(spawning, true);
    for (guint i = 0; i < map->layers->len && tile_is_none(level->start); i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        if (layer->is_start && layer->art.cells && layer->count > 0)
            place_start_layer(spawning, layer);
    }
    if (tile_is_none(chosen))
        return;
    if (!tile_is_none(level->start))
        spawning->taken[grid_cell(&level->grid, level->start)] = false;
    level->start = NO_TILE;
    place_symbol(spawning, map->element->parent, (Role){ROLE_START, 0}, chosen);
}

static void choose_start(Spawning *spawning)
{
    Level *level = spawning->level;
    Tile better = start_choose(spawning->loading, spawning->map, level);
    if (tile_equal(better, level->start))
        return;
    level->start = better;
    finish(spawning);
}

void spawning_apply(Loading *loading, TiledMap *map, Tile start, Level *level)
{
    uint8_t *taken = g_new0(uint8_t, (size_t)grid_cell_count(&level->grid));
    g_autoptr(GPtrArray) patrol_elements = g_ptr_array_new();
    Spawning spawning = {loading, map, level, taken, patrol_elements, 0};
    place_hero(&spawning, start);
    place_all(&spawning, false);
    bool has_start = !tile_is_none(level->start);
    misnamed_warn(loading, map, has_start);
    if (loading_ok(loading))
        finish(&spawning);
    if (loading_ok(loading) && !has_start)
        choose_start(&spawning);
    g_free(taken);
}
