// Where each pixel of a map's art ends up. A pixel's colour says where in its image it came from.
#include "map_writing.h"
#include "pictures.h"
#include "tiptoe/view/terrain.h"

#define SHEET TILESET("<image source='sheet.png'/>")
#define EMBEDDED(png) "<image format='png'><data encoding='base64'>" png "</data></image>"

static SDL_Surface *paint(const char *text)
{
    write_image("sheet.png", 16, 16, 1);
    g_autoptr(MapFile) map = load(text);
    return paint_bare(map);
}

static void the_diagonal_flip_comes_first(G_GNUC_UNUSED void **state)
{
    // Flipped in x, in y and diagonally; turned right, turned left; and with the fourth flag.
    g_autoptr(SDL_Surface) picture = paint(
        TMX(SHEET LAYER("", "2147483649,1073741825,536870913,2684354561,1610612737,268435457")));
    static const uint32_t expected[] = {INK(1, 6, 2), INK(1, 1, 5), INK(1, 2, 1),
                                        INK(1, 2, 6), INK(1, 5, 1), INK(1, 1, 2)};
    for (int i = 0; i < 6; i++)
        assert_int_equal(pixel_at(picture, i % 3 * 8 + 1, i / 3 * 8 + 2), expected[i]);
}

static void a_tile_object_stands_on_its_anchor_and_may_be_flipped(G_GNUC_UNUSED void **state)
{
    g_autoptr(SDL_Surface) picture =
        paint(TMX(SHEET "<tileset firstgid='5' tilewidth='8' tileheight='8' "
                        "objectalignment='top'><image source='sheet.png'/></tileset>" OBJECTS(
                            "<object gid='2147483650' x='0' y='8'/><object gid='5' x='16' y='0' "
                            "width='16' height='16'/>")));
    assert_int_equal(pixel_at(picture, 0, 0), INK(1, 15, 0));
    assert_int_equal(pixel_at(picture, 0, 8), 0);
    assert_int_equal(pixel_at(picture, 8, 0), INK(1, 0, 0));
    assert_int_equal(pixel_at(picture, 23, 15), INK(1, 7, 7));
}

static void paths_are_relative_to_the_file_that_gives_them(G_GNUC_UNUSED void **state)
{
    write_text("sets/a.tsx",
               "<tileset tilewidth='8' tileheight='8'><image source='art.png'/></tileset>");
    write_text(
        "kit/deep/a.tx",
        "<template><tileset firstgid='1' source='../../sets/a.tsx'/><object gid='1'/></template>");
    write_image("sets/art.png", 8, 8, 9);
    g_autoptr(SDL_Surface) picture =
        paint(TMX(SHEET OBJECTS("<object template='kit/deep/a.tx' y='8'/>")));
    assert_int_equal(pixel_at(picture, 3, 4), INK(9, 3, 4));
}

static void margin_and_spacing_count_in_the_columns(G_GNUC_UNUSED void **state)
{
    write_image("spaced.png", 34, 34, 2); // room for four columns without them, and three with
    g_autoptr(SDL_Surface) picture =
        paint(TMX("<tileset firstgid='1' tilewidth='8' tileheight='8' margin='3' spacing='2'>"
                  "<image source='spaced.png'/></tileset>" LAYER("", "3,4,10,0,0,0")));
    assert_int_equal(pixel_at(picture, 0, 0), INK(2, 23, 3));
    assert_int_equal(pixel_at(picture, 8, 0), INK(2, 3, 13));
    assert_int_equal(pixel_at(picture, 16, 0), 0);
}

static void a_collection_has_gaps_parts_and_tiles_fitted_to_the_cell(G_GNUC_UNUSED void **state)
{
    write_image("other.png", 4, 4, 3);
    g_autoptr(SDL_Surface) picture =
        paint(TMX("<tileset firstgid='1' tilerendersize='grid'><tile id='7'><image "
                  "source='other.png'/></tile>"
                  "<tile id='2' x='5' y='6' width='8' height='8'><image "
                  "source='sheet.png'/></tile></tileset>" LAYER("", "8,3,2,0,0,0")));
    assert_int_equal(pixel_at(picture, 7, 2), INK(3, 3, 1));
    assert_int_equal(pixel_at(picture, 8, 0), INK(1, 5, 6));
    assert_int_equal(pixel_at(picture, 16, 0), 0);
}

static void groups_hand_down_offset_opacity_tint_and_visibility(G_GNUC_UNUSED void **state)
{
    write_image("red.png", 8, 8, 0xFF);
    g_autoptr(SDL_Surface) picture = paint(TMX(TILESET(
        "<image source='red.png'/>") "<group offsetx='3' opacity='0.5' "
                                     "tintcolor='#80ffff'>" LAYER(
                                         "offsetx='2' offsety='1' opacity='0.5'",
                                         "1,0,0,0,0,0") "</group>"
                                                        "<group visible='0'>" LAYER(
                                                            "", "1,1,1,1,1,1") "</"
                                                                               "group"
                                                                               ">" LAYER("n"
                                                                                         "a"
                                                                                         "m"
                                                                                         "e"
                                                                                         "="
                                                                                         "'"
                                                                                         "C"
                                                                                         "o"
                                                                                         "l"
                                                                                         "l"
                                                                                         "i"
                                                                                         "s"
                                                                                         "i"
                                                                                         "o"
                                                                                         "n"
                                                                                         "s"
                                                                                         "'",
                                                                                         "1"
                                                                                         ","
                                                                                         "1"
                                                                                         ","
                                                                                         "1"
                                                                                         ","
                                                                                         "1"
                                                                                         ","
                                                                                         "1"
                                                                                         ","
                                                                                         "0")));
    assert_int_equal(pixel_at(picture, 4, 1), 0);
    assert_int_equal(pixel_at(picture, 5, 0), 0);
    assert_in_range(pixel_at(picture, 5, 1) >> 24, 0x3F, 0x40);
    assert_in_range(pixel_at(picture, 5, 1) >> 16 & 0xFF, 0x7D, 0x83);
}

static void an_image_layer_repeats_and_has_a_colour_key(G_GNUC_UNUSED void **state)
{
    g_autoptr(SDL_Surface) picture =
        paint(TMX("<imagelayer offsetx='4' offsety='2' repeatx='1'><image source='sheet.png' "
                  "trans='010100'/></imagelayer>"));
    assert_int_equal(pixel_at(picture, 0, 2), INK(1, 12, 0));
    assert_int_equal(pixel_at(picture, 20, 3), INK(1, 0, 1));
    assert_int_equal(pixel_at(picture, 5, 2), 0);
    assert_int_equal(pixel_at(picture, 0, 1), 0);
}

static void a_missing_or_unknown_image_gets_built_in_art(G_GNUC_UNUSED void **state)
{
    write_text("words.png", "not a picture");
    static const char *const names[] = {"gone.png", "words.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = g_strdup_printf(
            TMX(TILESET("<image source='%s'/>") LAYER("name='solid'", "1,0,0,0,0,0")), names[i]);
        g_autoptr(MapFile) map = load(text);
        assert_warns(map, names[i]);
        TestView shown = test_view_new(map, 1, 1);
        SDL_Color colour = scenery_view_colour(shown.view, (Tile){0, 0});
        SDL_Color wall = terrain_colour(TERRAIN_WALL);
        assert_memory_equal(&colour, &wall, sizeof wall);
        test_view_free(&shown);
        g_autoptr(SDL_Surface) picture = paint_bare(map);
        assert_int_equal(pixel_at(picture, 4, 4) >> 24, 0xFF);
    }
}

// A camera at a zoom of 1, with the map's pixel (x, y) in the top left corner of the screen.
static Camera camera_at(const MapFile *map, const TestView *shown, int x, int y)
{
    const Scenery *art = map->scenery;
    Camera camera = camera_new((SDL_Rect){0, 0, shown->screen->w, shown->screen->h}, art->width,
                               art->height, art->cell_width, art->cell_height);
    camera.zoom = 1;
    camera.centre_x = (x + shown->screen->w / 2.0) / art->cell_width;
    camera.centre_y = (y + shown->screen->h / 2.0) / art->cell_height;
    return camera;
}

static uint32_t draw_below(const TestView *shown, const Camera *camera, uint32_t time)
{
    do
        scenery_view_draw_below(shown->view, camera, time);
    while (scenery_view_is_behind(shown->view));
    SDL_RenderFlush(shown->renderer);
    return pixel_at(shown->screen, 0, 0) | 0xFF000000u;
}

static void a_tall_tile_shows_before_its_cell_does(G_GNUC_UNUSED void **state)
{
    write_image("tall.png", 8, 200, 4);
    g_autoptr(MapFile) map =
        load("<map orientation='orthogonal' width='1' height='3' tilewidth='8' "
             "tileheight='100'>" TILESET("<tile id='0'><image source='tall.png'/></tile>")
                 LAYER("", "0,0,1") "</map>");
    TestView shown = test_view_new(map, 8, 8);
    Camera camera = camera_at(map, &shown, 0, 110);
    assert_int_equal(draw_below(&shown, &camera, 0), INK(4, 0, 10));
    scenery_view_reset(shown.view);
    assert_int_equal(draw_below(&shown, &camera, 0), INK(4, 0, 10));
    test_view_free(&shown);
}

static void tiles_are_animated(G_GNUC_UNUSED void **state)
{
    write_image("sheet.png", 16, 16, 1);
    g_autoptr(MapFile) map = load(TMX(TILESET(
        "<image source='sheet.png'/><tile id='0'><animation><frame tileid='1' duration='100'/>"
        "<frame tileid='2' duration='50'/></animation></tile>") LAYER("", "1,0,0,0,0,0")));
    TestView shown = test_view_new(map, 24, 16);
    Camera camera = camera_at(map, &shown, 0, 0);
    assert_int_equal(draw_below(&shown, &camera, 99), INK(1, 8, 0));
    assert_int_equal(draw_below(&shown, &camera, 100), INK(1, 0, 8));
    assert_int_equal(draw_below(&shown, &camera, 150), INK(1, 8, 0));
    assert_int_equal(draw_below(&shown, &camera, 120), INK(1, 0, 8));
    test_view_free(&shown);
}

static void layers_above_cover_the_actors_who_replace_their_objects(G_GNUC_UNUSED void **state)
{
    write_image("sheet.png", 16, 16, 1);
    g_autoptr(MapFile) map =
        load(TMX(SHEET LAYER("", "1,1,1,1,1,1") LAYER("name='Above Player'", "2,0,0,0,0,0")
                     OBJECTS("<object class='gem' gid='3' x='8' y='8'/>")));
    TestView shown = test_view_new(map, 24, 16);
    Camera camera = camera_at(map, &shown, 0, 0);
    assert_int_equal(draw_below(&shown, &camera, 0), INK(1, 0, 0));
    scenery_view_draw_above(shown.view, &camera);
    SDL_RenderFlush(shown.renderer);
    assert_int_equal(pixel_at(shown.screen, 0, 0), INK(1, 8, 0));
    assert_int_equal(pixel_at(shown.screen, 8, 0), INK(1, 0, 0));
    test_view_free(&shown);
    g_autoptr(SDL_Surface) picture = paint_bare(map);
    assert_int_equal(pixel_at(picture, 8, 0), INK(1, 0, 8));
}

static void a_damaged_image_gets_built_in_art(G_GNUC_UNUSED void **state)
{
    static const char header[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x08\0\0\0\x08";
    assert_true(g_file_set_contents("sheet.png", header, sizeof header, NULL));
    g_autoptr(MapFile) map = load(TMX(SHEET LAYER("", "1,0,0,0,0,0")));
    g_autoptr(SDL_Surface) picture = paint_bare(map);
    assert_int_equal(pixel_at(picture, 4, 4) >> 24, 0xFF);
    assert_int_equal(pixel_at(picture, 12, 4), 0);
}

// Tiles that are all of one colour must leave no seam, however far out the view is.
static void no_zoom_shows_seams(G_GNUC_UNUSED void **state)
{
    write_image("dot.png", 1, 1, 0x80);
    g_autoptr(GString) text = g_string_new(
        "<map orientation='orthogonal' width='90' height='90' tilewidth='31' tileheight='23'>"
        "<tileset firstgid='1' tilerendersize='grid'><tile id='0'><image source='dot.png'/></tile>"
        "</tileset><layer><data encoding='csv'>1");
    for (uint32_t i = 1; i < 90 * 90; i++)
        g_string_append_printf(text, ",%u", (i % 4) << 30 | 1);
    g_autoptr(MapFile) map = load(g_string_append(text, "</data></layer></map>")->str);
    TestView shown = test_view_new(map, 30, 30);
    Camera camera = camera_at(map, &shown, 1300, 1000);
    for (int shrink = 0; shrink <= 6; shrink++) {
        camera.zoom = 1.0 / (1 << shrink);
        draw_below(&shown, &camera, 0);
        for (int i = 0; i < 30 * 30; i++)
            assert_int_equal(pixel_at(shown.screen, i % 30, i / 30), INK(0x80, 0, 0));
    }
    test_view_free(&shown);
}

static void frames_are_stretched_to_their_tile(G_GNUC_UNUSED void **state)
{
    write_image("dot.png", 1, 1, 9);
    g_autoptr(SDL_Surface) picture = paint(
        TMX(TILESET("<tile id='0'><image source='sheet.png'/><animation><frame tileid='1' "
                    "duration='9'/></animation></tile>"
                    "<tile id='1'><image source='dot.png'/></tile>") LAYER("", "0,0,0,1,0,0")));
    assert_int_equal(pixel_at(picture, 15, 0), INK(9, 0, 0));
    assert_int_equal(pixel_at(picture, 16, 0), 0);
}

static void an_object_has_an_opacity_of_its_own(G_GNUC_UNUSED void **state)
{
    g_autoptr(SDL_Surface) picture = paint(TMX(
        SHEET "<objectgroup opacity='0.5'>"
              "<object gid='1' y='8' opacity='0.5'/><object gid='1' x='8' y='8'/></objectgroup>"));
    assert_int_equal(pixel_at(picture, 0, 0) >> 24, 0xFF / 4);
    assert_int_equal(pixel_at(picture, 8, 0) >> 24, 0xFF / 2);
}

static void a_grey_image_may_have_a_transparent_shade(G_GNUC_UNUSED void **state)
{
    // Two pixels, of grey 0x40 and 0x80. The second is the transparent one.
    g_autoptr(SDL_Surface) picture = paint(TMX("<imagelayer>" EMBEDDED(
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAAnRSTlMAgJsrThgA"
        "AAALSURBVHicY3BoAAABAwDB1CHg+gAAAABJRU5ErkJggg==") "</imagelayer>"));
    assert_int_equal(pixel_at(picture, 0, 0), 0xFF404040);
    assert_int_equal(pixel_at(picture, 1, 0), 0);
}

static void a_tint_colours_a_soft_shadow_as_in_tiled(G_GNUC_UNUSED void **state)
{
    // One black pixel, of alpha 0x80.
    g_autoptr(SDL_Surface) picture = paint(TMX("<imagelayer tintcolor='#ff0000'>" EMBEDDED(
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGNgYGBo"
        "AAAAhQCBmpSThwAAAABJRU5ErkJggg==") "</imagelayer>"));
    assert_int_equal(pixel_at(picture, 0, 0) & 0xFF00FFFF, 0x80000000);
    assert_in_range(pixel_at(picture, 0, 0) >> 16 & 0xFF, 0x7E, 0x80);
}

static void the_minimap_shows_objects(G_GNUC_UNUSED void **state)
{
    write_image("sheet.png", 16, 16, 0xC0);
    g_autoptr(MapFile) map = load(TMX(SHEET OBJECTS("<object gid='1' x='16' y='16'/>")));
    TestView shown = test_view_new(map, 24, 16);
    assert_int_equal(scenery_view_colour(shown.view, (Tile){2, 1}).r, 0xC0);
    assert_int_not_equal(scenery_view_colour(shown.view, (Tile){1, 1}).r, 0xC0);
    test_view_free(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(the_diagonal_flip_comes_first),
        test_in_folder(a_tile_object_stands_on_its_anchor_and_may_be_flipped),
        test_in_folder(paths_are_relative_to_the_file_that_gives_them),
        test_in_folder(margin_and_spacing_count_in_the_columns),
        test_in_folder(a_collection_has_gaps_parts_and_tiles_fitted_to_the_cell),
        test_in_folder(groups_hand_down_offset_opacity_tint_and_visibility),
        test_in_folder(an_image_layer_repeats_and_has_a_colour_key),
        test_in_folder(a_missing_or_unknown_image_gets_built_in_art),
        test_in_folder(a_tall_tile_shows_before_its_cell_does),
        test_in_folder(tiles_are_animated),
        test_in_folder(a_damaged_image_gets_built_in_art),
        test_in_folder(no_zoom_shows_seams),
        test_in_folder(layers_above_cover_the_actors_who_replace_their_objects),
        test_in_folder(frames_are_stretched_to_their_tile),
        test_in_folder(an_object_has_an_opacity_of_its_own),
        test_in_folder(a_grey_image_may_have_a_transparent_shade),
        test_in_folder(a_tint_colours_a_soft_shadow_as_in_tiled),
        test_in_folder(the_minimap_shows_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
