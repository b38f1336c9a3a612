// Every way that Tiled has of writing the same map.
#include <locale.h>
#include <zlib.h>
#include <zstd.h>

#include "map_writing.h"

#define FLAGGED                                                                                    \
    "'tilewidth':8,'tileheight':8,'tiles':[{'id':1,'properties':[{'name':'solid','value':true}]}]"

static char *pack(const char *compression, const void *bytes, size_t length)
{
    uint8_t packed[1024];
    size_t size = ZSTD_compress(packed, sizeof packed, bytes, length, 1);
    if (strcmp(compression, "zstd") != 0) {
        z_stream stream = {.next_in = (Bytef *)bytes,
                           .avail_in = (uInt)length,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 6, Z_DEFLATED, strcmp(compression, "gzip") == 0 ? 31 : 15, 8, 0);
        deflate(&stream, Z_FINISH);
        deflateEnd(&stream);
        size = stream.total_out;
    }
    return *compression ? g_base64_encode(packed, size) : g_base64_encode(bytes, length);
}

static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};

static char *packed_map(const char *compression, bool is_json, size_t cell_count)
{
    static const uint8_t cells[400] = {[0] = 1, [3] = 0x80, [20] = 2};
    g_autofree char *data = pack(compression, cells, 4 * cell_count);
    if (is_json)
        return g_strdup_printf(
            TMJ("'layers':[{'type':'tilelayer','name':'solid','encoding':'base64',"
                "'compression':'%s','data':'%s'}]"),
            compression, data);
    return g_strdup_printf(
        TMX("<layer name='solid'><data encoding='base64' compression='%s'>\n %s\n"
            "</data></layer>"),
        compression, data);
}

static void base64_must_hold_exactly_its_layer(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(compressions); i++) {
        g_autofree char *right = packed_map(compressions[i / 2], i % 2, 6);
        g_autofree char *too_few = packed_map(compressions[i / 2], i % 2, 5);
        g_autofree char *too_many = packed_map(compressions[i / 2], i % 2, 100);
        assert_loads_as(right, "#../..#");
        assert_refused(too_few, "layer 'solid': its data holds 5 tiles");
        assert_refused(too_many, "layer 'solid': its data passes the limit of 6 tiles");
    }
}

static void an_old_map_is_legal(G_GNUC_UNUSED void **state)
{
    assert_loads_as(
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n<!-- old -->" TMX(
            "<layer name='solid'><data>\r\n<tile gid='1'/> <tile/><tile gid='0'/><tile/>"
            "<tile gid='3221225473'></tile><tile/></data></layer>"),
        "#../.#.");
    assert_loads_as(
        TMJ("'tilesets':[{'firstgid':1,'tileproperties':{'1':{'collides':'true'}},"
            "'tiles':{'2':{'objectgroup':{'objects':[{}]}}}}],"
            "'layers':[{'type':'tilelayer','properties':{},'data':[1,2,3,0,0,2147483650]}]"),
        ".##/..#");
}

static void a_list_of_cells_is_read_as_json_would_be(G_GNUC_UNUSED void **state)
{
#define CELLS(list) TMJ("'layers':[{'type':'tilelayer','name':'solid','data'" list "}]")
    assert_loads_as(CELLS("\r\n:\t[ 1 ,\n0,0,0,0,4294967295 ] "), "#../..#");
    assert_loads_as(CELLS(":[1.0,0,0,0,0,1e1]"), "#../..#");
    assert_refused(CELLS(":[1,0,0,0,0,1,]"), "not whole JSON");
    assert_refused(CELLS(":[01,0,0,0,0,1]"), "not whole JSON");
    assert_refused(CELLS(":[1,0,0,0,0,4294967296]"), "from 0 to 4294967295");
    assert_refused(CELLS(":[1,\n0,\n0,0,0,1],\n?"), "map.tmj:4:1:");
    g_autoptr(MapFile) map = load(TMJ("'properties':[{'name':'hint','value':'\\'data\\':[1]'}]"));
    assert_string_equal(map->level->hint, "\"data\":[1]");
}

static void cdata_is_text_and_a_comment_is_not(G_GNUC_UNUSED void **state)
{
    assert_loads_as(TMX(LAYER("name='solid'", "1,<![CDATA[0,0,0,]]><!-- 1,1,1,1,1 -->0,1")),
                    "#../..#");
    assert_refused(TMX(LAYER("", "<![CDATA[\xFF]]>")), "(byte 0xFF)");
    assert_refused("<map/>\n<![CDATA[\xFF]]>text", "map.tmx:2: this is not whole XML");
}

static void tilesets_may_be_in_either_syntax_and_any_order(G_GNUC_UNUSED void **state)
{
    write_text("sets/a.tsj", "{" FLAGGED "}");
    write_text("sets/b.tsx",
               "<tileset><tile id='0'>" PROPERTY("solid", "true") "</tile></tileset>");
    g_autoptr(MapFile) map =
        load(TMX("<tileset firstgid='11' source='sets\\a.tsj'/>"
                 "<tileset firstgid='1' source='sets/b.tsx'/>" LAYER("", "1,2,0,11,12,0")));
    assert_grid(map, "#../.#.");
    assert_int_equal(map->files->len, 3);
    assert_loads_as(
        TMJ("'tilesets':[{'firstgid':1,'source':'sets/b.tsx'},{'firstgid':11," FLAGGED "}],"
            "'layers':[{'type':'group','layers':[{'type':'tilelayer','data':[1,2,0,11,12,0]}]}]"),
        "#../.#.");
}

static void an_infinite_map_is_the_rectangle_round_its_tiles(G_GNUC_UNUSED void **state)
{
    assert_loads_as("<map orientation='orthogonal' infinite='1' width='9000' height='1' "
                    "tilewidth='8' tileheight='8'>"
                    "<layer name='solid'><data encoding='csv'>\n"
                    "<chunk x='-3' y='-2' width='3' height='2'>0,0,0,0,1,0</chunk>"
                    "<chunk x='0' y='0' width='2' height='1'>1,0</chunk></data></layer>"
                    "<layer><data encoding='csv'>\n</data></layer>" OBJECTS(
                        "<object name='hero' x='-12' y='4'/>") "</map>",
                    "#../H.#");
    assert_loads_as(TMJ("'infinite':true,'layers':[{'type':'tilelayer','name':'solid','chunks':["
                        "{'x':-16,'y':7,'width':4,'height':1,'data':[0,1,0,1]}]}]"),
                    "#.#");
}

static void an_object_overrides_its_template(G_GNUC_UNUSED void **state)
{
    write_text("kit/set.tsx",
               "<tileset tilewidth='8' tileheight='8'><tile id='2' type='gem'/></tileset>");
    write_text(
        "kit/gem.tj",
        "{'type':'template','tileset':{'firstgid':5,'source':'set.tsx'},'object':{'gid':7}}");
    write_text("kit/block.tx", "<template><object width='8' height='8'>" PROPERTY(
                                   "solid", "true") "</object></template>");
    assert_loads_as(TMX(OBJECTS("<object template='kit/gem.tj' x='0' y='8'/>"
                                "<object template='kit/gem.tj' x='8' y='8' class='key'/>"
                                "<object template='kit/block.tx' x='0' y='8' width='16'/>"
                                "<object template='kit/block.tx' x='16' y='8'>" PROPERTY(
                                    "solid", "false") "</object>")),
                    "*K./##.");
}

static void coordinates_are_decimals_in_any_locale(G_GNUC_UNUSED void **state)
{
    setlocale(LC_ALL, "de_DE.UTF-8"); // where that is not installed, this checks the decimals alone
    assert_loads_as(
        TMX(OBJECTS(
            "<object name='wall' x='4.25' width='7.9' height='4.5'/>"
            "<object name='wall'><polygon points='4.5,8 12.5,8 12.5,1.6e1 4.5,16'/></object>")),
        ".#./.#.");
    assert_loads_as(
        TMJ("'layers':[{'type':'objectgroup','name':'walls','objects':[{'x':0.25,'polygon':"
            "[{'x':4,'y':0},{'x':11.9,'y':0},{'x':11.9,'y':4.5},{'x':4,'y':4.5}]}]}]"),
        ".#./...");
    setlocale(LC_ALL, "C");
}

static void what_is_optional_or_unknown_is_no_error(G_GNUC_UNUSED void **state)
{
    g_autoptr(MapFile) map = load(TMX("<future opacity='high'/><layer name='bare'/>" LAYER(
        "name='solid' mode='multiply'", "1,0,0,0,0,0")));
    assert_grid(map, "#../...");
    assert_warns(map, "layer 'bare': it has no tile data");
    assert_warns(map, "blend mode 'multiply'");
    assert_loads_as(TMJ("'note':'\\u0000','layers':[{'type':'tilelayer'}]"), ".../...");
}

static void a_shape_overrides_that_of_its_template(G_GNUC_UNUSED void **state)
{
    write_text(
        "round.tx",
        "<template><object name='wall' width='24' height='16'><ellipse/></object></template>");
    assert_loads_as(
        TMX(OBJECTS("<object template='round.tx'><polyline points='1,1 9,1'/></object>")),
        "##./...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(base64_must_hold_exactly_its_layer),
        test_in_folder(an_old_map_is_legal),
        test_in_folder(a_list_of_cells_is_read_as_json_would_be),
        test_in_folder(cdata_is_text_and_a_comment_is_not),
        test_in_folder(tilesets_may_be_in_either_syntax_and_any_order),
        test_in_folder(an_infinite_map_is_the_rectangle_round_its_tiles),
        test_in_folder(an_object_overrides_its_template),
        test_in_folder(coordinates_are_decimals_in_any_locale),
        test_in_folder(what_is_optional_or_unknown_is_no_error),
        test_in_folder(a_shape_overrides_that_of_its_template),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
