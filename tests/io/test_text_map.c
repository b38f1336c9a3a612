// Reading text maps: what they mean, what makes no difference, and where errors point.
#include "support/unit.h"

#include <string.h>

#include "tiptoe/io/text_map.h"
#include "tiptoe/sim/enemy_kind.h"

static Level *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    Level *level = text_map_parse("m.txt", text, strlen(text), &error);
    assert_string_equal(error ? error->message : "", "");
    return level;
}

static void reads_every_symbol(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = parse(".#~=%+L\nHT*KCZV\nB......\n");
    const Terrain terrains[] = {TERRAIN_FLOOR, TERRAIN_WALL, TERRAIN_SHALLOW, TERRAIN_DEEP,
                                TERRAIN_GRASS, TERRAIN_DOOR, TERRAIN_LOCK};
    for (int x = 0; x < 7; x++) {
        assert_int_equal(grid_at(&level->grid, (Tile){x, 0}), terrains[x]);
        assert_int_equal(grid_at(&level->grid, (Tile){x, 1}), TERRAIN_FLOOR);
    }
    assert_true(tile_equal(level->start, (Tile){0, 1}));
    const ItemKind items[] = {ITEM_EXIT, ITEM_GEM, ITEM_KEY, ITEM_COMPASS};
    assert_int_equal(level->item_count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(level->items[level_item_at(level, (Tile){i + 1, 1})].kind, items[i]);
    const char *const enemies[] = {"zombie", "bat", "boss"};
    assert_int_equal(level->spawn_count, 3);
    for (int i = 0; i < 3; i++)
        assert_string_equal(enemy_kind(level->spawns[i].kind)->name, enemies[i]);
    assert_int_equal(level->hero, ALGORITHM_ASTAR);
    assert_false(level->diagonal);
}

static void reads_every_setting(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = parse("name: Act 2: Zürich #1\nhint: Wait; then go ; not shown\n"
                                   "hero: greedy\ndiagonal: yes\npebbles: 0\npar: 2.5\n"
                                   "walker: 0,1 3,1 every 0.5\nguard: 1,0 2,0\n"
                                   "author: A. N. Other\nlook: Garden\nidea: Go round\n"
                                   "guard: 3,0 facing left\nwalker: 0,1 1,1 bounce\nH...\n....");
    assert_string_equal(level->name, "Act 2: Zürich #1");
    assert_string_equal(level->hint, "Wait; then go");
    assert_string_equal(level->author, "A. N. Other");
    assert_string_equal(level->look, "Garden");
    assert_string_equal(level->idea, "Go round");
    assert_int_equal(level->hero, ALGORITHM_GREEDY);
    assert_true(level->diagonal);
    assert_int_equal(level->pebbles, 0);
    assert_int_equal(level->par, 150);
    assert_int_equal(level->patrol_count, 4);
    assert_true(tile_equal(level->patrols[0].waypoints[1], (Tile){3, 1}));
    assert_int_equal(level->patrols[0].every, 30);
    assert_int_equal(level->patrols[0].repeat, REPEAT_ONCE);
    assert_int_equal(level->patrols[1].repeat, REPEAT_LOOP);
    assert_int_equal(level->patrols[2].facing, DIR_LEFT);
    assert_int_equal(level->patrols[3].repeat, REPEAT_BOUNCE);
}

static void layout_makes_no_difference(void **state G_GNUC_UNUSED)
{
    static const char *const variants[] = {
        "HERO: Greedy\nGuard: 0,1 2,1 BOUNCE\nhkt\n.l.\nz..\n",
        "hero: greedy\nguard: 0,1 2,1 bounce\nH K\tT\n. L .\nZ . . \n",
        "  hero : greedy\n\n\tguard:0, 1  2, 1 bounce\n\n  HKT\n\n .L.\n   Z..\n\n \n",
        "HKT\n.L.\nZ..\nguard: 0,1 2,1 bounce\nhero: greedy",
        "\xef\xbb\xbfhero: greedy\r\nguard: 0,1 2,1 bounce\r\nHKT\r\n.L.\r\nZ..",
        "hero: greedy\rguard: 0,1 2,1 bounce\rHKT\r.L.\rZ..\r",
        "; name: no\nhero: greedy;x\nguard: 0,1 2,1 bounce ; a: b\nHKT ; row: 0\n;\n.L.\nZ..\n",
        "# my map\n#hero: astar\nhero: greedy\nguard: 0,1 2,1 bounce\nHKT\n## the way in\n.L.\nZ..",
        "hero: greedy\nguard: 0,1 2,1 bounce\nH,K,T\n., L, . ; the lock\n\"Z\",\".\",\".\"\n",
        "hero: greedy,,,\nguard: 0,1 2,1 bounce\n,,,\n,H,K,T,\n,,L,,\n,Z,,,\n,,,\n",
        "hero: greedy;;\nguard: 0,1 2,1 bounce\n; a comment\nH;K;T\n;L;\nZ;;\n;;\n",
        "hero: greedy\nguard: 0,1 2,1 bounce\nH\tK\tT\n\tL\t\nZ\t\t.\n",
    };
    g_autoptr(Level) plain = parse("hero: greedy\nguard: 0,1 2,1 bounce\nHKT\n.L.\nZ..\n");
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autoptr(Level) level = parse(variants[i]);
        assert_int_equal(level_hash(level), level_hash(plain));
    }
}

static void errors_point_at_the_cause(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"", "1:1: the map is empty"},
        {"name: x\n", "1:1: the map has no grid"},
        {"H..\n . ? .\n", "2:4: unknown symbol '?'"},
        {"\xef\xbb\xbfH?", "1:2: unknown symbol '?'"},
        {"H..\r\n\r\n.é.\r\n", "3:2: unknown symbol 'é'"},
        {"H\xc2\xa0.", "1:2: unknown symbol U+00A0"},
        {"H..\n#:#\n", "2:2: unknown symbol ':'"},
        {"name: é\xe9\nH", "1:8: this is not UTF-8"},
        {"H..\n..\n", "2:3: this row is 2 wide"},
        {"H..\n. . . . .\n", "2:7: this row is 5 wide"},
        {"...\nH...\n....\n", "1:4: this row is 3 wide, but the one on line 3 is 4 wide"},
        {"#####\n# H#\n#   #\n#####",
         "2:5: this row is 4 wide, but the one on line 1 is 5 wide, with"},
        {"H,.,.\n.,.\n.,.,.", "2:4: this row is 2 wide"},
        {"H,.,.\n.,..,.", "2:3: this cell has several symbols"},
        {"####\n#H?.\n####", "2:3: unknown symbol '?'"},
        {"#####\n#Hqq#\n#####", "2:3: unknown symbol 'q'"},
        {"pebbles: 2 # two\nH",
         "1:12: expected the end of the line, but found '#'; start a comment"},
        {"\n.H.\n..h\n", "3:3: a second hero; keep either this one or the one on line 2"},
        {"###\n", "1:1: there is no free floor"},
        {"H\n  colour: red", "2:3: unknown setting 'colour'"},
        {"zombie: 1,0\nH.", "1:1: a zombie takes no route; put 'Z'"},
        {"hero greedy\nH", "1:5: a setting needs a colon"},
        {"pebbles=2\nH", "1:8: a setting needs a colon"},
        {"name: a\nH\nNAME: b", "3:1: 'name' is already set on line 1"},
        {"hero: bfs\nH", "1:7: expected greedy or astar, but found 'bfs'"},
        {"hero: astar now\nH", "1:13: expected the end of the line"},
        {"diagonal:\nH", "1:10: expected yes or no, but the line ends"},
        {"pebbles: 1000\nH", "1:10: expected a whole number from 0 to 999"},
        {"look: swamp\nH", "1:7: expected "},
        {"par: 2,5\nH", "1:6: expected seconds"},
        {"guard: loop\nH.", "1:8: expected a waypoint"},
        {"guard: 1,0 1;\nH.", "1:12: expected waypoints"},
        {"guard: 1,0 loop once\nH.", "1:17: 'once' clashes"},
        {"guard: 1,0 facing north\nH.", "1:19: expected up, down, left or right"},
        {"guard: 1,0 2,0 facing up\nH..", "1:16: 'facing' turns only a guard"},
        {"walker: 1,0 Facing up\nH..", "1:13: 'facing' turns only a guard"},
        {"walker: 1,0 2,0 every 1 loop\nH..", "1:17: with \"loop\""},
        {"guard: 1,0 2,0 every 1\nH..", "1:16: \"every\" cannot"},
        {"walker: 1,0 every 0\nH.", "1:19: expected seconds"},
        {"walker: 1,0 every nan\nH.", "1:19: expected seconds"},
        {"guard: 1,0\nH..#\nguard: 2, 0  3,0", "3:14: waypoint 3,0 is on a tile of wall"},
        {"walker: 1,0 -1,0\nH.", "1:13: waypoint -1,0 is off the map"},
        {"walker: 1,0 3,0\nH.#.", "1:13: the walker has no way to waypoint 3,0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(text_map_parse("m.txt", cases[i][0], strlen(cases[i][0]), &error));
        g_autofree char *wanted = g_strconcat("m.txt:", cases[i][1], NULL);
        g_autofree char *start = g_strndup(error->message, strlen(wanted));
        assert_string_equal(start, wanted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_symbol),
        cmocka_unit_test(reads_every_setting),
        cmocka_unit_test(layout_makes_no_difference),
        cmocka_unit_test(errors_point_at_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
