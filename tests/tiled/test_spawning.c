// The start, items, enemies, patrols and settings.
#include "map_writing.h"
#include "tiptoe/sim/enemy_kind.h"

static void the_start_goes_by_name_or_class(G_GNUC_UNUSED void **state)
{
    static const char *const starts[] = {"name='Player'",      "type='hero'",
                                         "class='START'",      "name='player-start'",
                                         "name='Spawn Point'", "name='start point'",
                                         "name='PlayerSpawn'", "type='spawn_of_player 1'"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autofree char *text =
            g_strdup_printf(TMX(OBJECTS("<object name='spawn' x='1' y='1'/>"
                                        "<object %s x='14' y='6' width='8' height='8'/>")),
                            starts[i]);
        assert_loads_as(text, ".../..H");
    }
}

static void a_tile_layer_may_mark_the_start(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(LAYER("name='player spawn' offsetx='8'", "0,0,0,0,1,0")), ".../..H");
    assert_loads_as(TMX(LAYER("name='Start'", "0,0,0,0,1,0") OBJECTS("<object name='hero'/>")),
                    "H../...");
}

static void with_no_start_he_is_on_painted_ground_and_in_view(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(LAYER("", "0,0,0,0,0,1")), ".../..H");
    assert_loads_as(TMX(LAYER("", "0,0,0,0,0,1") LAYER("visible='0'", "1,1,1,1,1,1")), ".../..H");
    assert_loads_as(TMX(LAYER("", "1,1,1,1,1,1") LAYER("name='roof'", "1,1,1,0,1,1")), ".../H..");
    assert_loads_as(TMX(LAYER("", "0,0,0,0,0,1") LAYER("name='roof'", "1,1,1,1,1,1")), ".../..H");
    assert_loads_as(
        TMX(LAYER("name='Background'", "1,1,1,1,1,1") LAYER("name='Floor'", "0,0,0,0,0,1")),
        ".../..H");
    // One tile of 16 x 16 covers four cells.
    assert_loads_as(TMX("<tileset firstgid='1' tilewidth='16' tileheight='16'/>" LAYER(
                        "", "1,1,0,1,1,1") LAYER("name='over'", "0,0,0,1,0,0")),
                    ".../..H");
}

static void what_is_nearly_a_piece_is_warned_of(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map =
        load(TMX(OBJECTS("<object id='7' class='gaurd'><polygon points='0,0 8,0 8,8'/></object>"
                         "<object name='guard'/><object name='guard'/><object class='Gems'/>"
                         "<object class='enemy_zombie'/><object name='plyer'/>")));
    assert_warns(map,
                 "object 7: the class 'gaurd' is unknown, so it is ignored; did you mean 'guard'?");
    assert_warns(
        map, "'guard' alone places nothing; give it the class 'guard' to make it one (and 1 more");
    assert_warns(map, "did you mean 'gem'?");
    assert_warns(map, "did you mean 'zombie'?");
    assert_warns(map, "the class 'player'");

    g_autoptr(MapFile) foreign =
        load(TMX(OBJECTS("<object class='bar' name='cat'/><object class='warp'/>")));
    assert_int_equal(foreign->warnings->len, 0);
    g_autoptr(MapFile) ours =
        load(TMX(TILESET(PROPERTY("tiptoe", "true")) OBJECTS("<object class='gaad'/>")));
    assert_warns(ours, "the nearest that does is 'guard'");
    g_autoptr(MapFile) mixed = load(TMX(TILESET(PROPERTY(
        "tiptoe",
        "true") "<tile id='0' type='gem'/>") "<tileset firstgid='9'/>" LAYER("", "1,1,9,9,9,9")));
    assert_int_equal(mixed->warnings->len, 1);
    assert_warns(mixed, "a painted gem is only a picture");
}

static void every_kind_in_the_table_can_be_placed(G_GNUC_UNUSED void **state)
{
    for (int kind = 0; kind < enemy_kind_count(); kind++) {
        g_autofree char *text = g_strdup_printf(TMX(OBJECTS("<object class='%s' x='20' y='4'/>")),
                                                enemy_kind(kind)->name);
        g_autoptr(MapFile) map = load(text);
        const Level *level = map->level;
        assert_int_equal(level->spawn_count + level->patrol_count, 1);
        assert_int_equal(level->spawn_count ? level->spawns[0].kind : level->patrols[0].kind, kind);
    }
}

static void the_class_is_found_in_any_version_or_on_the_tile(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(TILESET("<tile id='0' class='key'/><tile id='1' type='compass'/>") OBJECTS(
                        "<object type='Gem' x='0' y='0'/><object class='exit' x='8' y='0'/>"
                        "<object name='zombie' x='16' y='0'/>"
                        "<object gid='1' x='0' y='16'/><object gid='2' x='8' y='16'/>")),
                    "*T./KC.");
}

static void a_line_is_a_route(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(OBJECTS("<object class='guard' x='4' y='4'>" PROPERTY(
        "repeat",
        "Bounce") "<polyline points='0,0 1,1 16,0'/></object>"
                  "<object class='walker' x='4' y='12'><polygon points='0,0 8,0 8,-8'/></object>"
                  "<object class='walker' x='4' y='12'>" PROPERTY(
                      "every", "2.5") "<polyline points='0,0 8,0'/></object>"
                                      "<object class='guard' x='12' y='4'>" PROPERTY(
                                          "facing", "left") "</object>")));
    const Patrol *patrols = map->level->patrols;
    assert_int_equal(map->level->patrol_count, 4);
    assert_int_equal(patrols[0].waypoint_count, 2);
    assert_true(tile_equal(patrols[0].waypoints[1], (Tile){2, 0}));
    assert_int_equal(patrols[0].repeat, REPEAT_BOUNCE);
    assert_int_equal(patrols[1].repeat, REPEAT_LOOP);
    assert_int_equal(patrols[2].every, 150);
    assert_int_equal(patrols[3].facing, DIR_LEFT);
    assert_int_equal(map->warnings->len, 0);
}

static void what_has_no_room_is_moved_or_left_out(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(TILESET("") LAYER("name='solid'", "1,0,1,1,1,0") OBJECTS(
        "<object class='gem' x='8' y='0'/><object name='player' x='0' y='0'/>"
        "<object class='key' x='8' y='0'/>"
        "<object class='guard' x='12' y='4'><polyline points='0,0 8,8'/></object>")));
    assert_grid(map, "#H#/##*");
    assert_warns(map, "the start at 0,0 is not on free floor, so it moves to 1,0");
    assert_warns(map, "the key at 1,0 has no free floor near");
    assert_warns(map, "it is left out: the guard has no way");
    assert_refused(TMX(LAYER("name='solid'", "1,1,1,1,1,1")), "no free floor");
}

static void properties_of_the_map_are_its_settings(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(
        "<properties><property name='Name' value='Caf&#233; %s'/><property "
        "name='hint'>Go\nleft</property>"
        "<property name='hero' value='greedy'/><property name='diagonal' type='bool' value='true'/>"
        "<property name='pebbles' value='plenty'/><property name='par' "
        "value='1.5'/></properties>"));
    assert_string_equal(map->level->name, "Café %s");
    assert_string_equal(map->level->hint, "Go left");
    assert_int_equal(map->level->hero, ALGORITHM_GREEDY);
    assert_true(map->level->diagonal);
    assert_int_equal(map->level->par, 90);
    assert_int_equal(map->level->pebbles, LEVEL_DEFAULT_PEBBLES);
    assert_warns(map, "'pebbles' cannot be 'plenty'");
}

static void every_terrain_and_item_in_the_tables_can_be_placed(G_GNUC_UNUSED void **state)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        g_autofree char *text = g_strdup_printf(
            TMX(OBJECTS("<object width='8' height='8'>" PROPERTY("terrain", "%s") "</object>")),
            terrain_name(terrain));
        g_autoptr(MapFile) map = load(text);
        assert_int_equal(grid_at(&map->level->grid, (Tile){0, 0}), terrain);
    }
    for (ItemKind item = 0; item < ITEM_KIND_COUNT; item++) {
        g_autofree char *text =
            g_strdup_printf(TMX(OBJECTS("<object class='%s'/>")), item_name(item));
        g_autoptr(MapFile) map = load(text);
        assert_int_equal(map->level->items[0].kind, item);
    }
}

#define GATES                                                                                      \
    TILESET("<tile id='0'>" PROPERTY("terrain", "gate") "</tile>") LAYER("", "1,1,1,1,1,0")
#define LINK(points) "<object class='link' x='4' y='4'><polyline points='" points "'/></object>"

static void assert_links(const char *text, const char *expected)
{
    g_autoptr(MapFile) map = load(text);
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (int i = 0; i < map->level->fixture_count; i++)
        g_string_append_printf(numbers, "%d", map->level->fixtures[i].link);
    assert_string_equal(numbers->str, expected);
}

static void lines_and_numbers_link_fixtures(G_GNUC_UNUSED void **state)
{
    assert_links(TMX(GATES OBJECTS(LINK("0,0 16,0") LINK("0,8 8,8"))), "10122");
    assert_links(TMX(GATES OBJECTS(LINK("0,0 16,0") LINK("0,8 8,8") LINK("0,0 0,8"))), "10111");
    assert_links(TMX(GATES OBJECTS(LINK("0,0 8,0") "<object gid='1' x='16' y='8'>" PROPERTY(
                     "link", "1") "</object>")),
                 "22100");
    assert_links(TMX(PROPERTY("links", "0,0 1,0 / 2,0") GATES), "11200");
    assert_links(TMX(PROPERTY("links", "0,0 1,0 / oops") GATES), "00000");

    g_autoptr(MapFile) loose = load(TMX(GATES OBJECTS(LINK("0,0 16,8"))));
    assert_warns(loose, "there is no plate, lever or gate at 2,1 to link");
    g_autoptr(MapFile) foreign =
        load(TMX(OBJECTS("<object class='link'>" PROPERTY("link", "cave.tmx") "</object>")));
    assert_int_equal(foreign->warnings->len, 0);
}

static void only_our_tileset_places_by_painting(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(TILESET("<tile id='0' type='gem'/>") LAYER("", "0,0,1,0,0,0")), ".../...");
    assert_loads_as(TMX(TILESET(PROPERTY("tiptoe", "true") "<tile id='0' type='gem'/>")
                            LAYER("", "0,0,1,0,0,0")),
                    "..*/...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(the_start_goes_by_name_or_class),
        test_in_folder(a_tile_layer_may_mark_the_start),
        test_in_folder(with_no_start_he_is_on_painted_ground_and_in_view),
        test_in_folder(what_is_nearly_a_piece_is_warned_of),
        test_in_folder(every_kind_in_the_table_can_be_placed),
        test_in_folder(the_class_is_found_in_any_version_or_on_the_tile),
        test_in_folder(a_line_is_a_route),
        test_in_folder(what_has_no_room_is_moved_or_left_out),
        test_in_folder(properties_of_the_map_are_its_settings),
        test_in_folder(every_terrain_and_item_in_the_tables_can_be_placed),
        test_in_folder(lines_and_numbers_link_fixtures),
        test_in_folder(only_our_tileset_places_by_painting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
