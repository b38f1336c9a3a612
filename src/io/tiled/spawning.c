// Turns objects into the hero's start, items, enemies and patrols. Other people's maps were not
// made for these rules, so what does not fit is moved or left out, with a warning.
#include "steps.h"

#include <math.h>
#include <string.h>

#include "attributes.h"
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

// What a class makes of an object. At most one of these is set.
typedef struct Role {
    bool is_hero;
    int item, enemy; // -1 for neither
} Role;

static Role role_of(const char *class, const char *name)
{
    PlainName words = plain_name(class);
    Role role = {.item = -1, .enemy = enemy_kind_by_name(words.text)};
    for (ItemKind item = 0; item < ITEM_KIND_COUNT; item++) {
        if (strcmp(words.text, item_name(item)) == 0)
            role.item = (int)item;
    }
    role.is_hero = role.item < 0 && role.enemy < 0 && (name_is_start(class) || name_is_start(name));
    return role;
}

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
    const char *what = role.is_hero     ? "start"
                       : role.item >= 0 ? item_name((ItemKind)role.item)
                                        : enemy_kind(role.enemy)->name;
    Tile tile = find_room(spawning, at, what, NULL, wanted);
    if (tile_is_none(tile))
        return false;
    spawning->taken[grid_cell(&level->grid, tile)] = true;
    if (role.is_hero)
        level->start = tile;
    else if (role.item >= 0)
        level_add_item(level, (ItemKind)role.item, tile);
    else
        level_add_spawn(level, role.enemy, tile);
    return true;
}

// A property means what the same words mean after the waypoints of a text map.
static void read_manner(Spawning *spawning, const Element *at, const char *name, Patrol *patrol)
{
    const char *value = element_property(at, name);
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

static bool place_patrol(Spawning *spawning, const Element *at, int kind, const GArray *tiles,
                         bool is_closed)
{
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
    read_manner(spawning, at, "every", patrol);
    if (is_closed && patrol->every == 0)
        patrol->repeat = REPEAT_LOOP;
    read_manner(spawning, at, "repeat", patrol);
    read_manner(spawning, at, "facing", patrol);
    return true;
}

// `tiles` is a route, or just where it stands.
static bool place(Spawning *spawning, const Element *at, Role role, const GArray *tiles,
                  bool is_closed)
{
    if (role.enemy >= 0 && ++spawning->enemy_count > LEVEL_MAX_ENEMIES)
        loading_fail(spawning->loading, at, IO_ERROR_LIMIT,
                     "the enemies pass the limit of %d; remove some", LEVEL_MAX_ENEMIES);
    if (tiles->len == 0 || !loading_ok(spawning->loading))
        return false;
    if (role.enemy >= 0 && !enemy_kind(role.enemy)->symbol)
        return place_patrol(spawning, at, role.enemy, tiles, is_closed);
    return place_symbol(spawning, at, role, g_array_index(tiles, Tile, 0));
}

// The first start that has room is the one that counts.
static bool is_wanted(const Spawning *spawning, Role role, bool hero_pass)
{
    if (hero_pass)
        return role.is_hero && tile_is_none(spawning->level->start);
    return role.item >= 0 || role.enemy >= 0;
}

static void append_tile(GArray *tiles, SceneryPoint point)
{
    const double most = TILED_MAX_COORDINATE;
    Tile tile = {(int)floor(CLAMP(point.x, -most, most)), (int)floor(CLAMP(point.y, -most, most))};
    if (tiles->len == 0 || !tile_equal(tile, g_array_index(tiles, Tile, tiles->len - 1)))
        g_array_append_val(tiles, tile);
}

// A line is a route. Anything else stands at its middle.
static void place_object(Spawning *spawning, const TiledLayer *layer, TiledObject *object,
                         Role role)
{
    g_autoptr(GArray) outline = object_outline(spawning->loading, object);
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    bool is_route =
        role.enemy >= 0 && (object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE);
    SceneryPoint sum = {0, 0};
    for (guint i = 0; i < outline->len; i++) {
        SceneryPoint point = g_array_index(outline, SceneryPoint, i);
        sum = (SceneryPoint){sum.x + point.x, sum.y + point.y};
        if (is_route)
            append_tile(tiles, tiled_in_tiles(spawning->map, layer, point));
    }
    if (object->art.tileset >= 0) { // its picture is where its maker sees it standing
        const SceneryTileset *tileset = &spawning->map->scenery->tilesets[object->art.tileset];
        sum.x += (double)tileset->offset_x * outline->len;
        sum.y += (double)tileset->offset_y * outline->len;
    }
    if (!is_route && outline->len > 0)
        append_tile(tiles,
                    tiled_in_tiles(spawning->map, layer,
                                   (SceneryPoint){sum.x / outline->len, sum.y / outline->len}));
    object->art.is_actor =
        place(spawning, object->element, role, tiles, object->shape == SHAPE_POLYGON);
}

static void place_objects(Spawning *spawning, const TiledLayer *layer, bool hero_pass)
{
    for (guint i = 0; i < layer->objects->len && loading_ok(spawning->loading); i++) {
        TiledObject *object = &g_array_index(layer->objects, TiledObject, i);
        Role role = role_of(object->class, element_name(object->element));
        if (is_wanted(spawning, role, hero_pass))
            place_object(spawning, layer, object, role);
    }
}

// With our own tileset, a gem that is painted on a tile layer is meant as a gem.
static void place_painted(Spawning *spawning, const TiledLayer *layer, bool hero_pass)
{
    const Tilesets *tilesets = spawning->map->tilesets;
    const Grid *grid = &spawning->level->grid;
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    g_array_set_size(tiles, 1);
    for (int i = 0; i < grid->width * grid->height && loading_ok(spawning->loading); i++) {
        const char *class =
            tilesets_facts(tilesets, tilesets_find(tilesets, layer->art.cells[i])).class;
        if (!*class || !is_wanted(spawning, role_of(class, ""), hero_pass))
            continue;
        g_array_index(tiles, Tile, 0) = (Tile){i % grid->width, i / grid->width};
        place(spawning, layer->element, role_of(class, ""), tiles, false);
    }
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
    for (guint i = 0; i < spawning->map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(spawning->map, i);
        if (layer->objects)
            place_objects(spawning, layer, hero_pass);
        else if (layer->art.cells && tilesets_are_ours(spawning->map->tilesets))
            place_painted(spawning, layer, hero_pass);
    }
}

void spawning_apply(Loading *loading, TiledMap *map, Level *level)
{
    uint8_t *taken = g_new0(uint8_t, (size_t)grid_cell_count(&level->grid));
    g_autoptr(GPtrArray) patrol_elements = g_ptr_array_new();
    Spawning spawning = {loading, map, level, taken, patrol_elements, 0};
    place_all(&spawning, true); // the hero has first choice of tile
    place_all(&spawning, false);
    if (loading_ok(loading))
        finish(&spawning);
    g_free(taken);
}
