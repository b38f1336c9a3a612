// Writing text maps: the level comes back the same, and the author's text is disturbed no more
// than it must be.
#include "support/unit.h"

#include <string.h>

#include "tiptoe/io/text_map.h"
#include "tiptoe/sim/enemy_kind.h"

static const char original[] = "\xef\xbb\xbf; My map\r\n"
                               "NAME:  Old   ; the title\r\n"
                               "guard: 1, 0  2, 0 LOOP ; first\r\n"
                               "walker: 0,1 2,1 ; second\r\n"
                               "guard: 0,1 ; third\r\n"
                               "\r\n"
                               "  h . .  ; top\r\n"
                               "  . . t  ; bottom\r\n"
                               "pebbles: 3\r\n"
                               "; The end\r\n";

static Level *parse(const char *text)
{
    Level *level = text_map_parse("m.txt", text, strlen(text), NULL);
    assert_non_null(level);
    return level;
}

static char *save(Level *level, const char *text)
{
    LevelProblem problem;
    assert_true(level_finish(level, &problem));
    return text_map_format(level, text);
}

static void an_unchanged_level_keeps_every_byte(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = parse(original);
    g_autofree char *text = save(level, original);
    assert_string_equal(text, original);
}

static void edits_touch_only_their_own_lines(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = parse(original);
    level_set_name(level, "New");
    level->diagonal = true;
    level_add_item(level, ITEM_GEM, (Tile){1, 1});
    level_remove_patrol(level, 1);
    level_add_patrol(level, enemy_kind_by_name("walker"), &(Tile){2, 0}, 1);
    g_autofree char *text = save(level, original);
    assert_string_equal(text, "\xef\xbb\xbf; My map\r\n"
                              "name: New   ; the title\r\n"
                              "guard: 1, 0  2, 0 LOOP ; first\r\n"
                              "; second\r\n"
                              "guard: 0,1 ; third\r\n"
                              "\r\n"
                              "  h . .  ; top\r\n"
                              "  . * t  ; bottom\r\n"
                              "pebbles: 3\r\n"
                              "diagonal: yes\r\n"
                              "walker: 2,0\r\n"
                              "; The end\r\n");
}

static void a_fresh_file_has_only_what_is_not_a_default(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = parse(original);
    g_autofree char *text = save(level, NULL);
    assert_string_equal(text,
                        "name: Old\nguard: 1,0 2,0\nwalker: 0,1 2,1\nguard: 0,1\n\nH..\n..T\n");
}

static void a_name_cannot_break_out_of_its_line(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = parse("H.");
    level_set_name(level, " ; a\n##\r\nhero: greedy ; b");
    g_autofree char *text = save(level, NULL);
    g_autoptr(Level) again = parse(text);
    assert_int_equal(level_hash(again), level_hash(level));
    assert_string_equal(again->name, "a ##  hero: greedy; b");
}

static void add_random_patrol(Level *level, Dice *dice)
{
    Tile waypoints[3];
    for (int i = 0; i < 3; i++)
        waypoints[i] = (Tile){dice_roll(dice, level->grid.width), 0};
    bool is_walker = dice_roll(dice, 2);
    Patrol *patrol = level_add_patrol(level, enemy_kind_by_name(is_walker ? "walker" : "guard"),
                                      waypoints, 1 + dice_roll(dice, 3));
    patrol->repeat = (Repeat)dice_roll(dice, 3);
    if (is_walker && patrol->repeat == REPEAT_ONCE)
        patrol->every = dice_roll(dice, 500);
    if (!is_walker && patrol->waypoint_count == 1 && dice_roll(dice, 2))
        patrol->facing = (Direction)dice_roll(dice, 4);
}

// The top row is left open for the patrols. It may still be unplayable.
static Level *random_level(Dice *dice)
{
    Level *level = level_new(1 + dice_roll(dice, 4), 2 + dice_roll(dice, 4));
    for (Tile tile = {0, 1}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            int kind = dice_roll(dice, 3 * enemy_kind_count());
            if (kind < enemy_kind_count() && enemy_kind(kind)->symbol)
                level_add_spawn(level, kind, tile);
            else if (dice_roll(dice, 4) == 0)
                level_add_item(level, (ItemKind)dice_roll(dice, ITEM_KIND_COUNT), tile);
            else
                grid_set(&level->grid, tile, (Terrain)dice_roll(dice, TERRAIN_COUNT));
        }
    }
    for (int count = dice_roll(dice, 5); count > 0; count--)
        add_random_patrol(level, dice);
    level_set_name(level, dice_roll(dice, 2) ? "" : "One; two: three");
    level->hero = dice_roll(dice, 2) ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
    level->diagonal = dice_roll(dice, 2);
    level->pebbles = dice_roll(dice, 5);
    level->par = dice_roll(dice, 2) * dice_roll(dice, 100000);
    return level;
}

// Each level is saved over the last one's text, as if it were the result of editing that.
static void saving_and_loading_gives_the_same_level(void **state G_GNUC_UNUSED)
{
    Dice dice = {1};
    g_autofree char *text = g_strdup(original);
    for (int saved = 0; saved < 2000;) {
        g_autoptr(Level) level = random_level(&dice);
        LevelProblem problem;
        if (!level_finish(level, &problem))
            continue;
        g_autofree char *fresh = text_map_format(level, NULL);
        g_autofree char *before = text;
        text = text_map_format(level, before);
        for (int i = 0; i < 2; i++) {
            g_autoptr(Level) again = parse(i ? fresh : text);
            assert_int_equal(level_hash(again), level_hash(level));
            assert_string_equal(again->name, level->name);
            assert_int_equal(again->par, level->par);
        }
        saved++;
    }
    const char *const comments[] = {"; My map", "; the title", "; first",  "; second",
                                    "; third",  "; top",       "; bottom", "; The end"};
    for (size_t i = 0; i < G_N_ELEMENTS(comments); i++)
        assert_non_null(strstr(text, comments[i]));
}

static void any_layout_survives_an_edit(void **state G_GNUC_UNUSED)
{
    static const char *const layouts[] = {
        "  #####\n  #H  # ; hall\n  #   #\n       \n  #####\n",
        "name: Sheet,,\n,,\n,H,,#\n,,,\n,#,,T\n",
        "# by the door\n;H;;#;\n;;;;\n;#;;T;\n",
        "H\t\t#\n#\t#\t#\n",
    };
    Dice dice = {2};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autoptr(Level) unchanged = parse(layouts[i]);
        g_autofree char *same = save(unchanged, layouts[i]);
        assert_string_equal(same, layouts[i]);
        for (int round = 0; round < 200; round++) {
            g_autoptr(Level) level = random_level(&dice);
            if (level->grid.width == 1 || !level_finish(level, &(LevelProblem){0}))
                continue;
            g_autofree char *text = text_map_format(level, layouts[i]);
            g_autoptr(Level) again = parse(text);
            assert_int_equal(level_hash(again), level_hash(level));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_level_keeps_every_byte),
        cmocka_unit_test(edits_touch_only_their_own_lines),
        cmocka_unit_test(a_fresh_file_has_only_what_is_not_a_default),
        cmocka_unit_test(a_name_cannot_break_out_of_its_line),
        cmocka_unit_test(any_layout_survives_an_edit),
        cmocka_unit_test(saving_and_loading_gives_the_same_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
