// Where the lab saves, what it never writes over, and drafts.

#include <glib/gstdio.h>
#include <string.h>

#include "random_edits.h"
#include "screens/lab/lessons/lessons.h"
#include "session/map_document.h"
#include "support/remove_tree.h"

static const char map_text[] = "; Mine.\nname: ../Odd / name\nH...T\n";

// The test's own folder, which is also the profile's.
static int make_folder(void **state)
{
    *state = g_dir_make_tmp("tiptoe-lab-XXXXXX", NULL);
    return *state ? 0 : -1;
}

static int remove_folder(void **state)
{
    remove_tree(*state);
    g_free(*state);
    return 0;
}

static char *write_file(const char *folder, const char *name, const char *text)
{
    char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void assert_file_holds(const char *path, const char *expected)
{
    g_autofree char *text = file_read(path, FILE_MAX_BYTES, NULL, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
}

static MapDocument *open_map(const char *path, const char *folder)
{
    g_autoptr(MapFile) map = map_load(path, NULL, NULL);
    assert_non_null(map);
    return document_new(map->level, path, map->text, folder);
}

static void paint(MapDocument *document, int x, Terrain terrain)
{
    assert_true(editor_paint(document_editor(document), (Tile){x, 0}, (Tile){x, 0}, 0, terrain));
    editor_end_stroke(document_editor(document));
}

static void assert_saves_elsewhere(MapDocument *document, const char *original, const char *folder,
                                   const char *why)
{
    g_autofree char *before = file_read(original, FILE_MAX_BYTES, NULL, NULL);
    g_autofree char *own_maps = g_build_filename(folder, "maps", NULL);
    const char *why_new, *path = document_save(document, &why_new, NULL);
    assert_non_null(strstr(why_new, why));
    assert_file_holds(original, before);
    g_autofree char *parent = g_path_get_dirname(path);
    assert_string_equal(parent, own_maps);
    g_autoptr(MapFile) saved = map_load(path, NULL, NULL);
    assert_levels_equal(saved->level, editor_level(document_editor(document)));
}

static void an_own_map_is_saved_in_place_again_and_again(void **state)
{
    g_autofree char *path = write_file(*state, "a.txt", map_text);
    MapDocument *document = open_map(path, *state);
    const char *why_new;
    for (int x = 1; x <= 2; x++) {
        paint(document, x, TERRAIN_SHALLOW);
        assert_true(document_is_unsaved(document));
        assert_true(document_keep_draft(document, NULL));
        assert_string_equal(document_save(document, &why_new, NULL), path);
        assert_false(document_is_unsaved(document) || draft_exists(*state, path));
    }
    assert_file_holds(path, "; Mine.\nname: ../Odd / name\nH~~.T\n");
    document_free(document);
}

static void some_files_are_never_written_over(void **state)
{
    g_autofree char *shipped = lesson_path(0);
    g_autofree char *foreign =
        write_file(*state, "b.map", "type octile\nheight 1\nwidth 9\nmap\n.........\n");
    g_autofree char *changed = write_file(*state, "c.txt", map_text);
    const char *paths[] = {shipped, shipped, foreign, changed};
    const char *whys[] = {"came with", "came with", "not a text map", "changed on disk"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        MapDocument *document = open_map(paths[i], *state);
        paint(document, 1, TERRAIN_GRASS);
        if (paths[i] == changed)
            g_free(write_file(*state, "c.txt", "H.T\n"));
        assert_saves_elsewhere(document, paths[i], *state, whys[i]);
        document_free(document);
    }
    g_autofree char *second = g_build_filename(*state, "maps", "where-greedy-stops-2.txt", NULL);
    assert_true(g_file_test(second, G_FILE_TEST_IS_REGULAR));
}

static void a_failed_save_keeps_the_edits(void **state)
{
    g_autofree char *shipped = lesson_path(0);
    g_free(write_file(*state, "maps", "a file where the folder should be"));
    const char *folders[] = {*state, NULL}, *why_new;
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GError) error = NULL;
        MapDocument *document = open_map(shipped, folders[i]);
        paint(document, 1, TERRAIN_GRASS);
        assert_null(document_save(document, &why_new, &error));
        assert_non_null(error);
        assert_true(document_is_unsaved(document));
        document_free(document);
    }
}

static char *leave_a_draft(const char *folder)
{
    char *path = write_file(folder, "a.txt", map_text);
    MapDocument *document = open_map(path, folder);
    paint(document, 2, TERRAIN_WALL);
    assert_true(document_keep_draft(document, NULL));
    document_free(document);
    return path;
}

static void a_draft_comes_back_with_its_comments(void **state)
{
    g_autofree char *path = leave_a_draft(*state);
    MapDocument *document = open_map(path, *state);
    const char *why_new;
    assert_true(document_offers_draft(document));
    assert_true(document_restore_draft(document, NULL));
    assert_string_equal(document_save(document, &why_new, NULL), path);
    assert_file_holds(path, "; Mine.\nname: ../Odd / name\nH.#.T\n");
    assert_false(draft_exists(*state, path));
    document_free(document);
}

static void a_draft_does_not_replace_a_newer_file(void **state)
{
    g_autofree char *path = leave_a_draft(*state);
    g_free(write_file(*state, "a.txt", "H.T\n"));
    MapDocument *document = open_map(path, *state);
    assert_true(document_restore_draft(document, NULL));
    assert_saves_elsewhere(document, path, *state, "changed on disk");
    document_free(document);
}

static void assert_recovered(const char *folder, const char *name, int x, Terrain terrain)
{
    g_autofree char *path = g_build_filename(folder, "maps", name, NULL);
    g_autoptr(MapFile) map = map_load(path, NULL, NULL);
    assert_non_null(map);
    assert_int_equal(grid_at(&map->level->grid, (Tile){x, 0}), terrain);
}

static void new_edits_do_not_replace_an_old_draft(void **state)
{
    g_autofree char *path = leave_a_draft(*state);
    MapDocument *document = open_map(path, *state);
    paint(document, 1, TERRAIN_GRASS);
    assert_true(document_keep_draft(document, NULL));
    assert_recovered(*state, "recovered-odd-name.txt", 2, TERRAIN_WALL);

    editor_undo(document_editor(document));
    assert_true(document_keep_draft(document, NULL));
    assert_false(draft_exists(*state, path));
    document_free(document);
}

static void two_windows_on_one_map_keep_each_other_s_drafts(void **state)
{
    g_autofree char *path = write_file(*state, "a.txt", map_text);
    MapDocument *first = open_map(path, *state), *saver = open_map(path, *state),
                *last = open_map(path, *state);
    paint(first, 1, TERRAIN_GRASS);
    document_free(first);

    const char *why_new;
    paint(saver, 2, TERRAIN_DEEP);
    assert_non_null(document_save(saver, &why_new, NULL));
    document_free(saver);
    assert_true(draft_exists(*state, path));

    paint(last, 3, TERRAIN_DOOR);
    document_free(last);
    assert_true(draft_exists(*state, path));
    assert_recovered(*state, "recovered-odd-name.txt", 1, TERRAIN_GRASS);
}

static void a_draft_that_failed_is_tried_again_at_the_end(void **state)
{
    g_autofree char *path = write_file(*state, "a.txt", map_text);
    g_autofree char *obstacle = write_file(*state, "drafts", "a file where the folder should be");
    MapDocument *document = open_map(path, *state);
    paint(document, 1, TERRAIN_GRASS);
    assert_false(document_keep_draft(document, NULL));
    assert_true(document_is_at_risk(document));
    assert_int_equal(g_remove(obstacle), 0);
    document_free(document);
    assert_true(draft_exists(*state, path));
}

static void a_map_with_no_file_joins_the_player_s_maps(void **state)
{
    g_autoptr(Level) level = level_new_room(6, 6);
    level_set_name(level, "New");
    MapDocument *document = document_new(level, NULL, NULL, *state);
    paint(document, 2, TERRAIN_DOOR);
    document_free(document);
    assert_recovered(*state, "recovered-new.txt", 2, TERRAIN_DOOR);
    assert_false(draft_exists(*state, NULL));
}

static void saving_leaves_out_what_was_not_edited(void **state)
{
    g_autofree char *path = write_file(*state, "plain.txt", "H...T\n");
    g_autoptr(MapFile) own = map_load(path, NULL, NULL);
    MapOptions forced = {.has_hero = true, .hero = ALGORITHM_GREEDY, .diagonal = true};
    g_autoptr(MapFile) played = map_load(path, &forced, NULL);
    MapDocument *document = document_new(played->level, path, played->text, *state);
    document_note_own_rules(document, own->level);
    paint(document, 1, TERRAIN_GRASS);
    const char *why_new;
    document_save(document, &why_new, NULL);
    assert_file_holds(path, "H%..T\n");
    document_free(document);
}

static void discarding_a_draft_can_be_undone(void **state)
{
    g_autofree char *path = leave_a_draft(*state);
    MapDocument *document = open_map(path, *state);
    assert_true(document_discard_draft(document, NULL));
    assert_false(draft_exists(*state, path) || document_offers_draft(document));
    assert_true(document_can_undo_discard(document) && document_undo_discard(document, NULL));
    assert_true(document_restore_draft(document, NULL));
    assert_int_equal(grid_at(&editor_level(document_editor(document))->grid, (Tile){2, 0}),
                     TERRAIN_WALL);
    document_free(document);
}

static void save_as_rename_and_delete_replace_nothing(void **state)
{
    g_autofree char *path = write_file(*state, "a.txt", map_text);
    MapDocument *document = open_map(path, *state);
    assert_false(document_is_own_map(document));
    g_autofree char *first = g_strdup(document_save_as(document, "../First one", NULL));
    assert_true(g_str_has_suffix(first, "/maps/first-one.txt") && document_is_own_map(document));
    paint(document, 1, TERRAIN_GRASS);
    g_autofree char *second = g_strdup(document_save_as(document, "Second", NULL));
    assert_null(document_save_as(document, "First One", NULL));
    assert_null(document_rename(document, "first-one", NULL));
    assert_non_null(document_rename(document, "Third", NULL));
    assert_false(g_file_test(second, G_FILE_TEST_EXISTS));
    assert_recovered(*state, "third.txt", 1, TERRAIN_GRASS);

    paint(document, 2, TERRAIN_WALL);
    assert_true(document_delete(document, NULL));
    document_free(document);
    assert_file_holds(path, map_text);
    assert_file_holds(first, map_text);
    assert_recovered(*state, "../deleted/third.txt", 2, TERRAIN_FLOOR);
    assert_recovered(*state, "../deleted/unsaved-odd-name.txt", 2, TERRAIN_WALL);
}

#define folder_test(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(an_own_map_is_saved_in_place_again_and_again),
        folder_test(some_files_are_never_written_over),
        folder_test(saving_leaves_out_what_was_not_edited),
        folder_test(discarding_a_draft_can_be_undone),
        folder_test(save_as_rename_and_delete_replace_nothing),
        folder_test(a_failed_save_keeps_the_edits),
        folder_test(a_draft_comes_back_with_its_comments),
        folder_test(a_draft_does_not_replace_a_newer_file),
        folder_test(new_edits_do_not_replace_an_old_draft),
        folder_test(two_windows_on_one_map_keep_each_other_s_drafts),
        folder_test(a_draft_that_failed_is_tried_again_at_the_end),
        folder_test(a_map_with_no_file_joins_the_player_s_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
