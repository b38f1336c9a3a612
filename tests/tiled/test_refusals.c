// Files that are missing, broken, or past a limit.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for symlink and mkfifo

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "map_writing.h"
#include "tiptoe/scenery/scenery.h"

static void a_missing_template_skips_its_object(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX(OBJECTS("<object id='4' class='gem' template='gone.tx'/>")));
    assert_grid(map, ".../...");
    assert_warns(map, "layer 'things': object 4: its template");
    assert_warns(map, "/gone.tx is missing");
    assert_holds(map->files->pdata[1], "gone.tx");
}

static void a_missing_tileset_is_refused(G_GNUC_UNUSED void **state)
{
    assert_refused(TMX("\n<tileset firstgid='1' source='sets/gone.tsx'/>"),
                   "map.tmx:2: cannot use the tileset");
    assert_refused(TMJ("'tilesets':[{'firstgid':1,'source':'sets/gone.tsx'}]"),
                   "/sets/gone.tsx: there is no such file");
}

static void other_orientations_are_refused_by_name(G_GNUC_UNUSED void **state)
{
    assert_refused("<map orientation='hexagonal'/>", "the map is hexagonal");
    assert_refused("<map orientation='isometric'/>", "the map is isometric");
    assert_refused("{'orientation':'staggered'}", "the map is staggered");
}

static void links_to_what_is_no_file_are_refused(G_GNUC_UNUSED void **state)
{
    assert_int_equal(mkfifo("pipe", 0600) | g_mkdir("folder", 0700) | symlink("loop", "loop"), 0);
    static const char *const links[] = {"/dev/null", "pipe", "folder", "loop"};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        g_autofree char *tileset = g_strdup_printf(TMX("<tileset source='%s'/>"), links[i]);
        g_autofree char *image = g_strdup_printf(TMX(TILESET("<image source='%s'/>")), links[i]);
        g_autofree char *template =
            g_strdup_printf(TMX(OBJECTS("<object template='%s'/>")), links[i]);
        assert_refused(tileset, "cannot use the tileset");
        assert_refused(image, "cannot use the image");
        assert_refused(template, "cannot use the template");
    }
}

static void links_to_itself_are_refused(G_GNUC_UNUSED void **state)
{
    write_text("self.tsx", "<tileset source='self.tsx'/>");
    write_text("self.tx", "<template><object template='self.tx'/></template>");
    assert_refused(TMX("<tileset source='map.tmx'/>"), "not a Tiled tileset");
    assert_refused(TMX("<tileset source='self.tsx'/>"), "not link to one");
    assert_refused(TMX(OBJECTS("<object template='self.tx'/>")), "link to themselves");
    assert_refused(TMX(TILESET("<image source='map.tmx'/>")), "is the file that names it");
}

static void broken_files_name_the_place_and_the_cause(G_GNUC_UNUSED void **state)
{
    assert_refused("", "map.tmx: it is empty");
    assert_refused("<map>\n\n<layer", "map.tmx:3: this is not whole XML");
    assert_refused("{\n'width': ,", "map.tmj:2:");
    assert_refused("{'name':'a package'}", "not a map from Tiled");
    assert_refused(TMX("\n" LAYER("name='a'", "1,2,x")),
                   "map.tmx:2: layer 'a': its tile data is damaged");
    assert_refused(TMX(LAYER("", "1,2,4294967296,0,0,0")), "damaged");
    assert_refused(TMX("<layer><data encoding='morse'>.</data></layer>"), "'morse' is unknown");
    assert_refused(TMX("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"),
                   "damaged");
    assert_refused(TMX(OBJECTS("<object x='nan'/>")), "'x' is 'nan'");
    assert_refused(TMJ("'layers':[{'type':'tilelayer','name':'a','data':[-1]}]"),
                   "layer 'a': \"data\" must be");
    assert_refused(TMJ("'layers':[{'type':'tilelayer','name':'a','chunks':[{'data':['1']}]}]"),
                   "layer 'a': \"data\" must be");
    assert_refused(TMJ("'layers':7"), "\"layers\" must be a list");
}

static char *nested(const char *start, const char *open, const char *close, const char *end,
                    int depth)
{
    GString *text = g_string_new(start);
    for (int i = 0; i < 2 * depth; i++)
        g_string_append(text, i < depth ? open : close);
    return g_string_free(g_string_append(text, end), FALSE);
}

#define HEADER(size) "<map orientation='orthogonal' tilewidth='8' tileheight='8' " size ">"

static void limits_are_named(G_GNUC_UNUSED void **state)
{
    const char *small = HEADER("width='1' height='1'");
    g_autofree char *deepest = nested(small, "<group>", "</group>", "</map>", 64);
    g_autofree char *too_deep = nested(small, "<group>", "</group>", "</map>", 65);
    g_autofree char *json = nested("{'a':", "[", "]", "}", 64);
    g_autofree char *layers =
        nested(HEADER("width='4096' height='4096'"), "<layer><data/></layer>", "", "</map>", 99);
    g_autofree char *horde = nested(HEADER("width='1' height='1'") "<objectgroup>",
                                    "<object class='bat'/>", "", "</objectgroup></map>", 50001);
    g_autofree char *shapes =
        nested(HEADER("width='512' height='512'") "<objectgroup name='walls'>",
               "<object x='8' width='4096' height='4096'/>", "", "</objectgroup></map>", 6000);
    g_autofree char *wide = nested(HEADER("width='5000' height='1'"), "<a/>", "", "", 20000);
    assert_refused(shapes, "limit of 50000000 steps");
    assert_refused(wide, "'width' is 5000"); // and not for its missing end
    assert_loads_as(deepest, "H");
    assert_refused(too_deep, "limit of 64");
    assert_refused(json, "limit of 64");
    assert_refused(layers, "48 bytes a tile");
    assert_refused(horde, "limit of 50000;");
    assert_refused(HEADER("width='4097' height='1'") "</map>", "limit of 4096");
    assert_refused(HEADER("infinite='1'") "<layer><data encoding='csv'>"
                                          "<chunk x='-4096' width='1' height='1'>1</chunk><chunk "
                                          "width='1' height='1'>1</chunk></data></layer></map>",
                   "4097 x 1, which passes the limit of 4096");
}

static void an_image_is_measured_before_it_is_decoded(G_GNUC_UNUSED void **state)
{
    static const char huge[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x40\x01\0\0\0\x08";
    assert_true(g_file_set_contents("huge.png", huge, sizeof huge, NULL));
    assert_refused(TMX(TILESET("<image source='huge.png' width='8' height='8'/>")),
                   "16385 x 8, which passes the limit of 16384");
}

static void each_kind_of_image_tells_its_size(G_GNUC_UNUSED void **state)
{
    static const char headers[][48] = {"\xFF\xD8\xFF\xE0\0\4..\xFF\xC2\0\x11\x08\0\7\1\x2C",
                                       "GIF89a\1\0\1\0\0\0\0!\xF9\2..\0,\0\0\0\0\x2C\1\7\0",
                                       "BM............\x28\0\0\0\x2C\1\0\0\xF9\xFF\xFF\xFF",
                                       "RIFF....WEBPVP8X........\x2B\1\0\6\0\0",
                                       "RIFF....WEBPVP8L..../\x2B\x81\1\0",
                                       "RIFF....WEBPVP8 ..........\x2C\1\7\0"};
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        ImageSize size;
        assert_true(image_size_read((const uint8_t *)headers[i], sizeof headers[i], &size));
        assert_int_equal(size.width, 300);
        assert_int_equal(size.height, 7);
        assert_false(image_size_read((const uint8_t *)headers[i], 3, &size));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(a_missing_template_skips_its_object),
        test_in_folder(a_missing_tileset_is_refused),
        test_in_folder(other_orientations_are_refused_by_name),
        test_in_folder(links_to_what_is_no_file_are_refused),
        test_in_folder(links_to_itself_are_refused),
        test_in_folder(broken_files_name_the_place_and_the_cause),
        test_in_folder(limits_are_named),
        test_in_folder(an_image_is_measured_before_it_is_decoded),
        test_in_folder(each_kind_of_image_tells_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
