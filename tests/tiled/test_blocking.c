// The rules on what blocks, and on terrain.
#include <math.h>

#include "map_writing.h"

#define WALLS LAYER("name='Walls'", "0,0,0,0,0,1")

static void a_layer_blocks_by_a_word_of_its_name(G_GNUC_UNUSED void **state)
{
    static const char *const blocking[] = {
        "Collision", "collisions", "COLLIDE2",      "tree_colliders", "obstacles",
        "Solid 1",   "is-blocked", "pond_blocking", "Blockers",       "boundaries",
        "Barrier",   "impassable", "no fade solid"};
    static const char *const harmless[] = {"solidarity",   "unblocked",    "ground",    "blocks",
                                           "non-blocking", "No Collision", "not_solid", "no walls"};
    for (size_t i = 0; i < G_N_ELEMENTS(blocking) + G_N_ELEMENTS(harmless); i++) {
        bool blocks = i < G_N_ELEMENTS(blocking);
        g_autofree char *text =
            g_strdup_printf(TMX(TILESET("") LAYER("name='%s'", "1,0,0,0,0,2")),
                            blocks ? blocking[i] : harmless[i - G_N_ELEMENTS(blocking)]);
        assert_loads_as(text, blocks ? "#../..#" : ".../...");
    }
}

static void the_class_of_a_layer_counts_as_its_name(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(LAYER("name='a' class='Obstacle'", "1,0,0,0,0,0")), "#../...");
    assert_loads_as(TMJ("'layers':[{'type':'tilelayer','class':'walls','data':[0,1,0,0,0,0]}]"),
                    ".#./...");
}

static void a_layer_blocks_by_a_flag_or_its_group_even_if_hidden(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX("<layer visible='0'>" PROPERTY(
                        "GE_collide", "True") "<data encoding='csv'>1,0,0,0,0,0</data></layer>"),
                    "#../...");
    assert_loads_as(
        TMX("<group name='obstacles'><group>" LAYER("", "0,1,0,0,0,0") "</group></group>"),
        ".#./...");
    assert_loads_as(TMX("<group>" PROPERTY("solid", "false") LAYER("", "0,1,0,0,0,0") "</group>"),
                    ".../...");
}

static void a_tile_blocks_by_a_flag_or_a_shape(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(TILESET("<tile id='0'>" PROPERTY(
        "collides",
        "true") "</tile>"
                "<tile id='1'><objectgroup><object width='1' height='1'/></objectgroup></tile>"
                "<tile id='2'><objectgroup/></tile>")
                                          LAYER("name='ground'", "2147483649,2,3,4,0,0")));
    assert_grid(map, "##./...");
    assert_holds(map->note, "tiles with a blocking flag ('ground'); tiles with a collision shape");
}

static void an_object_blocks_the_centres_inside_it(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(OBJECTS("<object name='north wall' x='3' y='0' width='10' height='5'/>")),
                    "##./...");
    assert_loads_as(TMX(OBJECTS("<object class='Solid' x='5' y='0' width='10' height='16'/>")),
                    ".#./.#.");
    assert_loads_as(
        TMX(OBJECTS("<object x='24' y='0' width='16' height='8' rotation='90'>" PROPERTY(
            "blocked", "true") "</object>")),
        "..#/..#");
    assert_loads_as(TMX("<objectgroup name='walls' offsetx='8'><object width='8' height='8'/>"
                        "<object x='4' y='12'><point/></object></objectgroup>"),
                    ".#./...");
    assert_loads_as(TMX(OBJECTS("<object name='sign' width='24' height='16'/>")), ".../...");
}

static void polygons_are_filled_and_polylines_traced(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(OBJECTS("<object type='wall'><polygon points='0,0 20,0 0,20'/></object>")),
                    "##./#..");
    assert_loads_as(TMX(OBJECTS("<object type='wall' x='1' y='1'>"
                                "<polyline points='0,0 8,0 22,12'/></object>")),
                    "###/..#");
    assert_loads_as(TMX(OBJECTS("<object type='wall' x='2' y='2' width='20' height='12'>"
                                "<ellipse/></object>")),
                    ".#./.#.");
}

// The ellipse is tested point by point here, and filled row by row in the game.
static void turned_ellipses_agree_with_their_equation(G_GNUC_UNUSED void **state)
{
    for (int degrees = 5; degrees < 360; degrees += 37) {
        g_autofree char *text = g_strdup_printf(
            "<map orientation='orthogonal' width='40' height='40' tilewidth='8' "
            "tileheight='6'>" OBJECTS(
                "<object type='wall' x='161' y='119' width='130' height='50' rotation='%d'>"
                "<ellipse/></object>") "</map>",
            degrees);
        g_autoptr(MapFile) map = load(text);
        double cosine = cos(degrees * G_PI / 180), sine = sin(degrees * G_PI / 180);
        for (int i = 0; i < 40 * 40; i++) {
            Tile tile = {i % 40, i / 40};
            double x = tile.x * 8 + 4 - 161, y = tile.y * 6 + 3 - 119;
            bool inside =
                hypot((x * cosine + y * sine) / 65 - 1, (y * cosine - x * sine) / 25 - 1) < 1;
            assert_int_equal(grid_at(&map->level->grid, tile) == TERRAIN_WALL, inside);
        }
    }
}

static void a_tile_object_has_the_flag_of_its_tile(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(TILESET("<tile id='0'>" PROPERTY("solid", "true") "</tile>") OBJECTS(
                        "<object gid='1' x='0' y='8' width='16'/>"
                        "<object gid='1' x='16' y='8'>" PROPERTY(
                            "solid", "false") "</object>"
                                              "<object gid='2' name='wall' x='8' y='16'/>"
                                              "<object gid='1' name='player' x='16' y='16'/>")),
                    "##./.#H");
}

#define LEFT_THIRD "<tile id='0'><objectgroup><object width='3' height='8'/></objectgroup></tile>"

static void a_tile_object_blocks_under_the_shapes_of_its_tile(G_GNUC_UNUSED void **state)
{
    assert_loads_as(
        TMX(TILESET(LEFT_THIRD) OBJECTS("<object gid='1' y='8' width='24'/>"
                                        "<object gid='2147483649' y='16' width='24'/>")),
        "#../..#");
}

#define HUT(shapes)                                                                                \
    "<tileset firstgid='1' tilewidth='24' tileheight='16'><tile id='0'><objectgroup>" shapes       \
    "</objectgroup></tile></tileset>"

static void a_tile_blocks_where_it_is_drawn(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(TILESET(LEFT_THIRD) LAYER("offsetx='7' offsety='3'", "1,0,1,0,0,0")),
                    ".#./...");
    assert_loads_as(TMX("<group offsety='-8'>" LAYER("name='solid'", "1,0,0,0,0,1") "</group>"),
                    "..#/...");
    assert_loads_as(TMX(HUT("<object x='8' width='16' height='8'/>") LAYER("", "0,0,0,1,0,0")),
                    ".##/...");
    assert_loads_as(
        TMX(HUT("<object x='8' width='16' height='8'/>") LAYER("", "0,0,0,3221225473,0,0")),
        ".../##.");
    // A trunk too thin to hold any centre still blocks.
    assert_loads_as(
        TMX(HUT("<object x='9' y='13' width='2' height='2'/>") LAYER("", "0,0,0,1,0,0")),
        ".../.#.");
}

static void a_large_tile_blocks_as_the_same_object_would(G_GNUC_UNUSED void **state)
{
#define MAP(body)                                                                                  \
    "<map orientation='orthogonal' width='6' height='4' tilewidth='4' tileheight='4'>" HUT(        \
        "<object x='1' y='1'><polygon points='0,0 22,3 5,14'/></object>") body "</map>"
    for (int i = 0; i < 24; i++) {
        uint32_t cell = (uint32_t)(i % 4) << 30 | 1;
        g_autoptr(GString) cells = g_string_new(NULL);
        for (int j = 0; j < 24; j++)
            g_string_append_printf(cells, "%u,", j == 18 + i / 4 ? cell : 0);
        g_autofree char *painted = g_strdup_printf(MAP(LAYER("offsetx='-13.3'", "%s")), cells->str);
        g_autofree char *placed = g_strdup_printf(
            MAP("<objectgroup offsetx='-13.3'><object gid='%u' x='%d' y='16'/></objectgroup>"),
            cell, i / 4 * 4);
        g_autoptr(MapFile) a = load(painted);
        g_autoptr(MapFile) b = load(placed);
        assert_holds(a->note, "collision shape");
        assert_memory_equal(a->level->grid.cells, b->level->grid.cells,
                            grid_cell_count(&a->level->grid));
    }
}

static void a_layer_of_walls_is_the_last_resort(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(WALLS LAYER("name='collision'", "0,0,0,0,0,0")));
    assert_grid(map, ".../..#");
    assert_holds(map->note, "named as walls");
    assert_loads_as(TMX(WALLS LAYER("name='collision'", "1,0,0,0,0,0")), "#../...");
}

static void with_nothing_marked_the_user_can_pick_a_layer(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map =
        load(TMX(LAYER("name='Grass'", "1,1,1,1,1,1") LAYER("name='Trees'", "0,1,0,0,0,0")));
    assert_holds(map->note, "everything is walkable");
    assert_holds(map->note, "--solid LAYER: 'Grass', 'Trees'");

    g_autoptr(MapFile) picked = map_load("map.tmx", &(MapOptions){.solid_layers = "trees"}, NULL);
    assert_grid(picked, ".#./...");
    g_autoptr(GError) error = NULL;
    assert_null(map_load("map.tmx", &(MapOptions){.solid_layers = "Rocks"}, &error));
    assert_holds(error->message, "no layer 'Rocks' for --solid; its layers are: 'Grass', 'Trees'");
}

#define TERRAIN(id, name) "<tile id='" id "'>" PROPERTY("terrain", name) "</tile>"

static void the_topmost_terrain_counts(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(TILESET(
        TERRAIN("0", "Water") TERRAIN("1", "deep_water") TERRAIN("2", "grass") TERRAIN("3", "door")
            TERRAIN("4", "locked door") TERRAIN("5", "floor") TERRAIN("6", "lava"))
                                          LAYER("", "1,2,3,4,5,2") LAYER("", "7,0,0,0,0,6")));
    assert_grid(map, "~=%/+L.");
    assert_warns(map, "'lava'");
}

static void capsules_hold_what_is_near_their_spine(G_GNUC_UNUSED void **state)
{
    for (int degrees = 5; degrees < 360; degrees += 37) {
        int width = degrees % 2 ? 130 : 50, height = 180 - width;
        g_autofree char *text = g_strdup_printf(
            "{'orientation':'orthogonal','width':40,'height':40,'tilewidth':8,'tileheight':6,"
            "'layers':[{'type':'objectgroup','name':'walls','objects':[{'capsule':true,"
            "'x':161,'y':119,'width':%d,'height':%d,'rotation':%d}]}]}",
            width, height, degrees);
        g_autoptr(MapFile) map = load(text);
        double cosine = cos(degrees * G_PI / 180), sine = sin(degrees * G_PI / 180);
        for (int i = 0; i < 40 * 40; i++) {
            Tile tile = {i % 40, i / 40};
            double x = tile.x * 8 + 4 - 161, y = tile.y * 6 + 3 - 119;
            double across = x * cosine + y * sine, down = y * cosine - x * sine;
            bool inside = hypot(across - CLAMP(across, 25, width - 25),
                                down - CLAMP(down, 25, height - 25)) < 25;
            assert_int_equal(grid_at(&map->level->grid, tile) == TERRAIN_WALL, inside);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(a_layer_blocks_by_a_word_of_its_name),
        test_in_folder(the_class_of_a_layer_counts_as_its_name),
        test_in_folder(a_layer_blocks_by_a_flag_or_its_group_even_if_hidden),
        test_in_folder(a_tile_blocks_by_a_flag_or_a_shape),
        test_in_folder(an_object_blocks_the_centres_inside_it),
        test_in_folder(polygons_are_filled_and_polylines_traced),
        test_in_folder(turned_ellipses_agree_with_their_equation),
        test_in_folder(a_tile_object_has_the_flag_of_its_tile),
        test_in_folder(a_tile_object_blocks_under_the_shapes_of_its_tile),
        test_in_folder(a_tile_blocks_where_it_is_drawn),
        test_in_folder(a_large_tile_blocks_as_the_same_object_would),
        test_in_folder(a_layer_of_walls_is_the_last_resort),
        test_in_folder(with_nothing_marked_the_user_can_pick_a_layer),
        test_in_folder(the_topmost_terrain_counts),
        test_in_folder(capsules_hold_what_is_near_their_spine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
