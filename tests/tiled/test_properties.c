// Properties that come from a template, a tile or a class, and the project that holds the classes.
#include "map_writing.h"

#define CLASS(name, members) "{'type':'class','name':'" name "','members':[" members "]}"
#define MEMBER(name, value) "{'name':'" name "','value':" value "}"
#define PART(name, class, value)                                                                   \
    "{'name':'" name "','type':'class','propertyType':'" class "','value':{" value "}}"
#define PROJECT(classes) "{'propertyTypes':[" classes "]}"

// Each of the four sources is absent, or says left or right, in every combination.
static void the_object_then_its_template_its_tile_and_its_class_count(G_GNUC_UNUSED void **state)
{
    static const char *const properties[] = {"", PROPERTY("facing", "left"),
                                             PROPERTY("facing", "right")};
    static const char *const members[] = {"", MEMBER("facing", "'left'"),
                                          MEMBER("facing", "'right'")};
    static const Direction facings[] = {DIR_NONE, DIR_LEFT, DIR_RIGHT};
    for (int i = 0; i < 81; i++) {
        int own = i % 3, template = i / 3 % 3, tile = i / 9 % 3, class = i / 27;
        g_autofree char *project = g_strdup_printf(PROJECT(CLASS("guard", "%s")), members[class]);
        g_autofree char *base =
            g_strdup_printf("<template><object>%s</object></template>", properties[template]);
        g_autofree char *text =
            g_strdup_printf(TMX(TILESET("<tile id='0' type='guard'>%s</tile>")
                                    OBJECTS("<object template='a.tx' gid='1' y='8'>%s</object>")),
                            properties[tile], properties[own]);
        write_text("a.tiled-project", project);
        write_text("a.tx", base);
        g_autoptr(MapFile) map = load(text);
        int first = own ? own : template ? template : tile ? tile : class;
        assert_int_equal(map->level->patrols[0].facing, facings[first]);
    }
}

static void a_class_serves_layers_tiles_objects_and_the_map(G_GNUC_UNUSED void **state)
{
    write_text(
        "a.tiled-project",
        PROJECT(CLASS("Hard", MEMBER("solid", "true")) "," CLASS(
            "Wet", MEMBER("terrain", "'water'")) "," CLASS("Level", MEMBER("pebbles", "7"))));
    g_autoptr(MapFile) map = load(
        TMJ("'class':'Level','tilesets':[{'firstgid':1,'tiles':[{'id':1,'type':'Wet'}]}],'layers':["
            "{'type':'tilelayer','class':'Hard','data':[1,0,0,0,0,0]},"
            "{'type':'tilelayer','data':[0,2,0,0,0,0]},{'type':'objectgroup','objects':["
            "{'type':'Hard','y':8,'width':8,'height':8},{'type':'Wet','y':8,'width':16,'height':8}]"
            "}]"));
    assert_grid(map, "#~H/#~.");
    assert_int_equal(map->level->pebbles, 7);
    assert_holds(map->files->pdata[1], "a.tiled-project"); // so that saving it reloads the map
}

static void the_members_of_a_class_value_count(G_GNUC_UNUSED void **state)
{
    assert_loads_as(
        TMX(TILESET("<tile id='0'><properties><property name='body' type='class'>" PROPERTY(
            "solid", "true") "</property></properties></tile>") LAYER("", "1,2,0,0,0,0")),
        "#../...");
    write_text("a.tiled-project",
               PROJECT(CLASS("Body", MEMBER("solid", "true")) "," CLASS(
                   "Prop", PART("body", "Body", "")) "," CLASS("Rug", PART("body", "Body",
                                                                           "'solid':false"))));
    assert_loads_as(
        TMJ("'tilesets':[{'firstgid':1,'tiles':[{'id':0,'type':'Prop'},"
            "{'id':1,'type':'Rug'},{'id':2,'properties':[" PART(
                "p", "Prop",
                "") "]},"
                    "{'id':3,'properties':[" PART(
                        "p", "Prop",
                        "'body':{'solid':false}") "]},"
                                                  "{'id':4,'properties':[" PART(
                                                      "p", "Rug",
                                                      "'body':{'solid':true}") "]}]}],"
                                                                               "'layers':[{'type':'"
                                                                               "tilelayer','data':["
                                                                               "1,2,3,4,5,0]}]"),
        "#.#/.#.");
}

static void the_nearest_project_is_used(G_GNUC_UNUSED void **state)
{
    write_text("far.tiled-project", PROJECT(CLASS("Rock", MEMBER("solid", "true"))));
    write_text("a/b/map.tmx", TMX(LAYER("class='Rock'", "1,0,0,0,0,0")));
    g_autoptr(MapFile) far = map_load("a/b/map.tmx", NULL, NULL);
    assert_grid(far, "#../...");
    write_text("a/near.tiled-project", PROJECT(""));
    g_autoptr(MapFile) near = map_load("a/b/map.tmx", NULL, NULL);
    assert_grid(near, ".../...");
}

static void a_class_that_contains_itself_is_refused(G_GNUC_UNUSED void **state)
{
    write_text("a.tiled-project", PROJECT(CLASS("Box", PART("inner", "Box", ""))));
    assert_refused(TMX(LAYER("class='Box'", "1,0,0,0,0,0")), "the class 'Box' contains itself");
    write_text("a.tiled-project", PROJECT(CLASS("Hen", PART("egg", "Egg", "")) "," CLASS(
                                      "Egg", PART("hen", "Hen", ""))));
    assert_refused(TMX(""), "a.tiled-project: the class 'Hen' contains itself");
}

static void write_doubling_classes(int count)
{
    g_autoptr(GString) text = g_string_new("{'propertyTypes':[" CLASS("0", ""));
    for (int i = 1; i < count; i++)
        g_string_append_printf(text, "," CLASS("%d", PART("a", "%d", "") "," PART("b", "%d", "")),
                               i, i - 1, i - 1);
    write_text("a.tiled-project", g_string_append(text, "]}")->str);
}

// Walked member by member, the last of these classes would take 2 to the power of 60 steps.
static void deep_classes_are_quick_or_refused(G_GNUC_UNUSED void **state)
{
    write_doubling_classes(61);
    assert_loads_as(TMX(LAYER("class='60'", "1,0,0,0,0,0")), ".../...");
    write_doubling_classes(200);
    assert_refused(TMX(""), "the nesting of classes passes the limit of 64");
}

static void a_damaged_project_is_passed_over_with_a_warning(G_GNUC_UNUSED void **state)
{
    write_text("a.tiled-project", "{'propertyTypes':");
    g_autoptr(MapFile) map = load(TMX(""));
    assert_warns(map, "the map is read without the project's classes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_folder(the_object_then_its_template_its_tile_and_its_class_count),
        test_in_folder(a_class_serves_layers_tiles_objects_and_the_map),
        test_in_folder(the_members_of_a_class_value_count),
        test_in_folder(the_nearest_project_is_used),
        test_in_folder(a_class_that_contains_itself_is_refused),
        test_in_folder(deep_classes_are_quick_or_refused),
        test_in_folder(a_damaged_project_is_passed_over_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
