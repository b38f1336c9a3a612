// Each edit by example. Runs of random edits are in tests/app/test_lab_edits.c.
#include <string.h>

#include "sim/scenario.h"
#include "tiptoe/editor/editor.h"

static Editor *editor_on(const char *rows)
{
    Play play = play_start(level_drawn(rows));
    Editor *editor = editor_new(play.level);
    play_end(&play);
    return editor;
}

static void assert_looks_like(const Editor *editor, const char *expected)
{
    const Level *level = editor_level(editor);
    char rows[128];
    int length = 0;
    for (Tile tile = {0, 0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++)
            rows[length++] = level_symbol_at(level, tile);
        rows[length++] = '/';
    }
    rows[length - 1] = '\0';
    assert_string_equal(rows, expected);
}

static void a_stroke_has_no_gaps_and_undoes_as_one(void **state)
{
    (void)state;
    Editor *editor = editor_on("..*H/..../Z...");
    assert_true(editor_paint(editor, (Tile){0, 0}, (Tile){2, 2}, 0, TERRAIN_WALL));
    assert_true(editor_paint(editor, (Tile){2, 2}, (Tile){0, 2}, 0, TERRAIN_SHALLOW));
    editor_end_stroke(editor);
    assert_looks_like(editor, "#.*H/##../~~~.");
    editor_paint(editor, (Tile){0, 0}, (Tile){0, 0}, 0, TERRAIN_WALL); // changes nothing
    editor_undo(editor);
    assert_looks_like(editor, "..*H/..../Z...");
    assert_false(editor_can_undo(editor));
    editor_free(editor);
}

static void rectangles_and_fills_spare_the_hero_and_waypoints(void **state)
{
    (void)state;
    Editor *editor = editor_on("...../..*../...../H....");
    assert_true(editor_paint_rectangle(editor, (Tile){3, 2}, (Tile){1, 0}, false, TERRAIN_WALL));
    assert_looks_like(editor, ".###./.#*#./.###./H....");
    assert_true(editor_place_enemy(editor, enemy_kind_by_name("guard"), (Tile){4, 0}));
    assert_true(editor_fill(editor, (Tile){0, 0}, TERRAIN_DEEP));
    assert_looks_like(editor, "=###./=#*#=/=###=/H====");
    assert_true(editor_paint_rectangle(editor, (Tile){0, 1}, (Tile){2, 3}, true, TERRAIN_GRASS));
    assert_looks_like(editor, "=###./%%%#=/%%%#=/H%%==");
    assert_true(editor_fill(editor, (Tile){0, 1}, TERRAIN_GRASS));
    editor_free(editor);
}

static void paint_goes_round_what_cannot_take_it(void **state)
{
    (void)state;
    Editor *editor = editor_on("..H....");
    assert_true(editor_place_enemy(editor, enemy_kind_by_name("guard"), (Tile){5, 0}));
    assert_false(editor_paint(editor, (Tile){0, 0}, (Tile){6, 0}, 0, TERRAIN_WALL));
    assert_looks_like(editor, "##H##.#");
    assert_non_null(strstr(editor_refusal(editor), "waypoint"));
    editor_free(editor);
}

static void things_are_placed_moved_and_removed(void **state)
{
    (void)state;
    Editor *editor = editor_on("H.#.Z");
    assert_true(editor_place_item(editor, ITEM_KEY, (Tile){4, 0}));
    assert_true(editor_place_enemy(editor, enemy_kind_by_name("bat"), (Tile){2, 0}));
    assert_false(editor_place_item(editor, ITEM_GEM, (Tile){0, 0}));
    assert_looks_like(editor, "H.V.K");

    Thing key = level_thing_at(editor_level(editor), (Tile){4, 0});
    assert_false(editor_move(editor, &key, (Tile){2, 0}));
    assert_true(editor_move(editor, &key, (Tile){1, 0}));
    assert_null(editor_refusal(editor));
    assert_true(editor_place_hero(editor, (Tile){3, 0}));
    assert_looks_like(editor, ".KVH.");
    assert_true(editor_remove(editor, key));
    assert_false(editor_remove(editor, level_thing_at(editor_level(editor), (Tile){3, 0})));
    assert_looks_like(editor, "..VH.");
    editor_free(editor);
}

static void a_patrol_grows_and_shrinks_by_waypoints(void **state)
{
    (void)state;
    Editor *editor = editor_on("H....#.");
    editor_place_enemy(editor, enemy_kind_by_name("walker"), (Tile){1, 0});
    assert_true(editor_add_waypoint(editor, 0, (Tile){4, 0}));
    assert_false(editor_add_waypoint(editor, 0, (Tile){6, 0}));
    assert_int_equal(editor_level(editor)->patrols[0].road.count, 4);
    editor_remove(editor, level_thing_at(editor_level(editor), (Tile){1, 0}));
    assert_tile(editor_level(editor)->patrols[0].waypoints[0], 4, 0);
    assert_true(editor_resize(editor, 3, 2));
    assert_int_equal(editor_level(editor)->patrol_count, 0);
    editor_free(editor);
}

static void resizing_keeps_the_top_left(void **state)
{
    (void)state;
    Editor *editor = editor_on("#H*/~Z.");
    assert_false(editor_resize(editor, 1, 2));
    assert_false(editor_resize(editor, GRID_MAX_SIDE + 1, 2));
    assert_true(editor_resize(editor, 2, 3));
    assert_looks_like(editor, "#H/~Z/..");
    editor_free(editor);
}

static void a_walled_room_grows_and_shrinks_as_a_room(void **state)
{
    (void)state;
    Editor *editor = editor_on("####/#H*#/####");
    assert_true(editor_resize(editor, 5, 4));
    assert_looks_like(editor, "#####/#H*.#/#...#/#####");
    assert_true(editor_resize(editor, 3, 4));
    assert_looks_like(editor, "###/#H#/#.#/###");
    assert_false(editor_resize(editor, 2, 4));
    editor_free(editor);
}

static void history_is_bounded_and_still_reaches_the_start(void **state)
{
    (void)state;
    enum { SIDE = 1024, STROKES = 60 };
    Level *room = level_new_room(SIDE, SIDE);
    Editor *editor = editor_new(room);
    for (int i = 1; i <= STROKES; i++) {
        editor_paint(editor, (Tile){i, 1}, (Tile){i, 9}, 0, TERRAIN_DEEP);
        editor_end_stroke(editor);
    }
    assert_true(editor_history_bytes(editor) < (size_t)48 * SIDE * SIDE);
    editor_undo(editor);
    assert_int_equal(grid_at(&editor_level(editor)->grid, (Tile){STROKES, 1}), TERRAIN_FLOOR);
    assert_int_equal(grid_at(&editor_level(editor)->grid, (Tile){STROKES - 1, 1}), TERRAIN_DEEP);
    while (editor_can_undo(editor))
        editor_undo(editor);
    assert_memory_equal(editor_level(editor)->grid.cells, room->grid.cells,
                        (size_t)grid_cell_count(&room->grid));
    editor_free(editor);
    level_free(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_has_no_gaps_and_undoes_as_one),
        cmocka_unit_test(rectangles_and_fills_spare_the_hero_and_waypoints),
        cmocka_unit_test(paint_goes_round_what_cannot_take_it),
        cmocka_unit_test(things_are_placed_moved_and_removed),
        cmocka_unit_test(a_patrol_grows_and_shrinks_by_waypoints),
        cmocka_unit_test(resizing_keeps_the_top_left),
        cmocka_unit_test(a_walled_room_grows_and_shrinks_as_a_room),
        cmocka_unit_test(history_is_bounded_and_still_reaches_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
