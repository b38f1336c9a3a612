// What the player chooses for a map, the guess that is offered, and how the choice is kept.
#include "map_writing.h"
#include "tiptoe/io/tiled.h"

#define NAMED_TILESET(first, name) "<tileset firstgid='" first "' name='" name "'/>"
#define GROUND LAYER("name='Ground'", "1,1,1,1,1,1")

static void assert_chosen_grid(const MapChoice *choice, const char *expected)
{
    g_autoptr(MapFile) map = map_load("map.tmx", &(MapOptions){.choice = choice}, NULL);
    assert_grid(map, expected);
}

static void switching_one_layer_leaves_the_others(G_GNUC_UNUSED void **state)
{
    write_text("map.tmx", TMX(TILESET("") LAYER("name='Walls'", "1,0,0,0,0,0") LAYER(
                              "name='Trees'", "0,1,0,0,0,0") LAYER("name='Trees'", "0,0,1,0,0,0")));
    g_autoptr(MapChoice) choice = map_choice_new();
    map_choice_set(choice, CHOICE_LAYER, "Trees (2)", CHOSEN_SOLID);
    assert_chosen_grid(choice, "#.#/...");
    map_choice_set(choice, CHOICE_LAYER, "Walls", CHOSEN_OPEN);
    assert_chosen_grid(choice, "..#/...");
    g_autoptr(MapFile) forced =
        map_load("map.tmx", &(MapOptions){.choice = choice, .solid_layers = "walls"}, NULL);
    assert_grid(forced, "#.#/...");
}

static void a_chosen_tile_blocks_anywhere_or_bridges_what_is_under_it(G_GNUC_UNUSED void **state)
{
    write_text("map.tmx",
               TMX(NAMED_TILESET("1", "land") LAYER("", "1,2,1,1,2,1") LAYER("", "0,3,0,0,4,0")));
    g_autoptr(MapChoice) choice = map_choice_new();
    map_choice_set(choice, CHOICE_TILE, "1 of land", CHOSEN_SOLID);
    assert_chosen_grid(choice, ".#./.#.");
    map_choice_set(choice, CHOICE_TILE, "2 of land", CHOSEN_OPEN);
    assert_chosen_grid(choice, ".../.#.");

    // A new tileset renumbers the cells.
    write_text("map.tmx", TMX(NAMED_TILESET("1", "sea") NAMED_TILESET("11", "land")
                                  LAYER("", "2,12,11,11,11,11")));
    assert_chosen_grid(choice, ".#./...");
}

static void a_chosen_start_moves_the_hero(G_GNUC_UNUSED void **state)
{
    write_text("map.tmx", TMX(OBJECTS("<object name='player' x='1' y='1'/>")));
    g_autoptr(MapChoice) choice = map_choice_new();
    choice->start = (Tile){2, 1};
    assert_chosen_grid(choice, ".../..H");
}

static void assert_guess(const char *text, const char *expected)
{
    g_autoptr(MapFile) map = load(text);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < map->tiled->layers->len; i++) {
        const TiledLayerReport *layer = &g_array_index(map->tiled->layers, TiledLayerReport, i);
        g_string_append(names, layer->is_guess ? layer->name : "");
    }
    assert_string_equal(names->str, expected);
}

static void the_guess_goes_by_names_and_then_by_size(G_GNUC_UNUSED void **state)
{
    assert_guess(TMX(GROUND LAYER("name='b'", "1,1,1,0,0,0") LAYER("name='Pond'", "1,0,0,0,0,0")
                         LAYER("name='BigTrees'", "1,0,0,0,0,0")),
                 "PondBigTrees");
    assert_guess(TMX(GROUND LAYER("name='a'", "1,0,0,0,0,0") LAYER("name='b'", "1,1,0,0,0,0")
                         LAYER("name='roof'", "1,1,1,0,0,0") LAYER("name='Decor'", "1,1,1,0,0,0")),
                 "b");
    assert_guess(TMX(LAYER("name='Water'", "1,1,1,1,1,1")), "");
    assert_guess(TMX(LAYER("name='Pond'", "1,0,0,0,0,0") LAYER("name='solid'", "0,1,0,0,0,0")), "");
}

static MapFile *load_as_saved(const char *path)
{
    return map_load(path, &(MapOptions){.save_folder = "saves"}, NULL);
}

static void the_choice_is_kept_for_that_map_alone(G_GNUC_UNUSED void **state)
{
    const char *text = TMX(TILESET("") GROUND LAYER("name=' a;b=[c]\\'", "0,1,0,0,0,0"));
    write_text("map.tmx", text);
    write_text("other/map.tmx", text);
    g_autoptr(MapChoice) choice = map_choice_new();
    map_choice_set(choice, CHOICE_LAYER, " a;b=[c]\\", CHOSEN_SOLID);
    choice->start = (Tile){2, 1};
    assert_true(map_choice_save(choice, "saves", "other/../map.tmx", NULL));
    g_autoptr(MapFile) map = load_as_saved("map.tmx");
    g_autoptr(MapFile) other = load_as_saved("other/map.tmx");
    assert_grid(map, ".#./..H");
    assert_grid(other, ".../...");
    assert_null(other->tiled->choice);

    map_choice_set(choice, CHOICE_LAYER, "Ground", CHOSEN_SOLID);
    assert_true(map_choice_save(choice, "saves", "map.tmx", NULL));
    g_autoptr(MapFile) full = load_as_saved("map.tmx");
    assert_grid(full, ".../...");
    assert_warns(full, "the walls that you chose for this map are not used");
}

static char *only_saved_file(void)
{
    g_autoptr(GDir) folder = g_dir_open("saves/tiled", 0, NULL);
    return g_build_filename("saves/tiled", g_dir_read_name(folder), NULL);
}

static void a_stored_choice_opens_and_a_newer_one_is_left_alone(G_GNUC_UNUSED void **state)
{
    write_text("map.tmx",
               TMX(NAMED_TILESET("1", "land") LAYER("name='Ground'", "1,2,1,1,1,1")
                       LAYER("name='Trees'", "0,0,3,3,0,4") LAYER("name='Walls'", "5,0,0,0,0,0")));
    g_autoptr(MapChoice) empty = map_choice_new();
    assert_true(map_choice_save(empty, "saves", "map.tmx", NULL));
    g_autofree char *path = only_saved_file();
    write_text(path,
               "[tiptoe]\nformat=1\n\n[map]\npath=/home/ann/map.tmx\nopen-layers=Walls;\n"
               "solid-layers=Trees;\nopen-tiles=3 of land;\nsolid-tiles=1 of land;\nstart=1,1\n");
    g_autoptr(MapFile) map = load_as_saved("map.tmx");
    assert_grid(map, ".##/#H.");

    write_text(path, "[tiptoe]\nformat=99\n");
    g_autoptr(MapFile) newer = load_as_saved("map.tmx");
    assert_warns(newer, "newer version");
    assert_false(map_choice_save(empty, "saves", "map.tmx", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(switching_one_layer_leaves_the_others),
        test_in_folder(a_chosen_tile_blocks_anywhere_or_bridges_what_is_under_it),
        test_in_folder(a_chosen_start_moves_the_hero),
        test_in_folder(the_guess_goes_by_names_and_then_by_size),
        test_in_folder(the_choice_is_kept_for_that_map_alone),
        test_in_folder(a_stored_choice_opens_and_a_newer_one_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
