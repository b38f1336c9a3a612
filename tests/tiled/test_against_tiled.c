// Seeded random maps, drawn by us and by Tiled's own tmxrasterizer, and read again from the JSON
// that Tiled exports.
#include "map_writing.h"
#include "pictures.h"

enum { SIDE = 24, MAP_COUNT = 4 };
enum { SLACK = 1 }; // versions of Qt round differently

static void run(const char *command)
{
    int status = 0;
    g_autofree char *complaints = NULL;
    assert_true(g_spawn_command_line_sync(command, NULL, &complaints, &status, NULL));
    assert_true(g_spawn_check_wait_status(status, NULL));
}

static int between(GRand *dice, int least, int most)
{
    return g_rand_int_range(dice, least, most + 1);
}

static uint32_t any_tile(GRand *dice, int flag_count)
{
    return (uint32_t)between(dice, 1, 8) | (g_rand_int(dice) & ~(UINT32_MAX >> flag_count));
}

static void append_tileset(GString *text, GRand *dice, int first_id)
{
    static const char *const anchors[] = {"unspecified", "topleft", "center", "right", "bottom"};
    g_string_append_printf(text, "<tileset firstgid='%d' name='set' tilewidth='%d' tileheight='%d'",
                           first_id, 2 * between(dice, 4, 12), 2 * between(dice, 4, 12));
    g_string_append_printf(text, " margin='%d' spacing='%d' objectalignment='%s'>",
                           between(dice, 0, 3), between(dice, 0, 3), anchors[between(dice, 0, 4)]);
    g_string_append_printf(text, "<tileoffset x='%d' y='%d'/><image source='sheet.png'/></tileset>",
                           between(dice, -5, 5), between(dice, -5, 5));
}

static void append_tile_layer(GString *text, GRand *dice, const char *attributes)
{
    g_string_append_printf(text, "<layer width='%d' height='%d' %s><data encoding='csv'>", SIDE,
                           SIDE, attributes);
    for (int i = 0; i < SIDE * SIDE; i++)
        g_string_append_printf(text, "%s%u", i ? "," : "",
                               between(dice, 0, 2) ? 0 : any_tile(dice, 3));
    g_string_append(text, "</data></layer>");
}

// Objects stay away from the edge, past which Tiled's picture would grow.
static void append_objects(GString *text, GRand *dice)
{
    g_string_append(text, "<objectgroup>");
    for (int i = 0; i < 20; i++) {
        g_string_append_printf(text, "<object gid='%u' x='%d' y='%d'", any_tile(dice, 2),
                               between(dice, 60, 150), between(dice, 60, 150));
        if (i % 4 == 0)
            g_string_append_printf(text, " width='%d' height='%d'", between(dice, 8, 40),
                                   between(dice, 8, 40));
        g_string_append_printf(text, " rotation='%d'/>", i % 5 ? 0 : 15 * between(dice, 0, 23));
    }
    g_string_append(text, "</objectgroup>");
}

static char *random_map(guint32 seed)
{
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "<map orientation='orthogonal' renderorder='%s' width='%d' height='%d' "
                    "tilewidth='%d' tileheight='%d'>",
                    orders[seed % 4], SIDE, SIDE, between(dice, 10, 16), between(dice, 10, 16));
    append_tileset(text, dice, 1);
    append_tileset(text, dice, 5);
    append_tile_layer(text, dice, "name='solid'");
    g_string_append(text, "<group opacity='0.8' tintcolor='#c0ff80'>");
    append_tile_layer(text, dice, "opacity='0.7'");
    g_string_append(text, "</group>");
    append_objects(text, dice);
    return g_string_free(g_string_append(text, "</map>"), FALSE);
}

static void random_maps_match(G_GNUC_UNUSED void **state)
{
    write_image("sheet.png", 60, 60, 200);
    for (guint32 seed = 0; seed < MAP_COUNT; seed++) {
        g_autofree char *text = random_map(seed);
        g_autoptr(MapFile) map = load(text);
        g_autoptr(SDL_Surface) picture = paint_bare(map);
        run("tmxrasterizer --no-smoothing map.tmx theirs.png");
        assert_true(share_alike(picture, "theirs.png", SLACK) >= 0.99);

        run("tiled --export-map json map.tmx exported.json");
        g_autoptr(MapFile) exported = map_load("exported.json", NULL, NULL);
        assert_non_null(exported);
        assert_int_equal(level_hash(exported->level), level_hash(map->level));
        g_autoptr(SDL_Surface) again = paint_bare(exported);
        run("tmxrasterizer --no-smoothing exported.json theirs.png");
        assert_true(share_alike(again, "theirs.png", SLACK) >= 0.99);
    }
}

int main(void)
{
    g_autofree char *program = g_find_program_in_path("tmxrasterizer");
    if (!program)
        return 77;
    g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
    const struct CMUnitTest tests[] = {
        test_in_folder(random_maps_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
