// Other people's maps, against the grids and the pictures that Tiled itself gives.
#include <glib/gstdio.h>
#include <string.h>

#include "map_writing.h"
#include "pictures.h"

static int grid_count, picture_count;

static void check_grid(const MapFile *map, const char *path)
{
    g_autofree char *expected = NULL;
    assert_true(g_file_get_contents(path, &expected, NULL, NULL));
    const Grid *grid = &map->level->grid;
    assert_int_equal(strlen(expected), (grid->width + 1) * grid->height);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if ((grid_at(grid, (Tile){x, y}) == TERRAIN_WALL) !=
                (expected[y * (grid->width + 1) + x] == '#'))
                fail_msg("%s differs at %d,%d", path, x, y);
        }
    }
    grid_count++;
}

static void check_picture(const MapFile *map, const char *path)
{
    g_autoptr(SDL_Surface) picture = paint_bare(map);
    double share = share_alike(picture, path, 0);
    print_message("%8.4f%% %s\n", 100 * share, path);
    assert_true(share >= 0.99);
    picture_count++;
}

static void check_map(const char *project, const char *path, const char *name)
{
    int stem = (int)(strrchr(name, '.') - name);
    g_autofree char *grid = g_strdup_printf("expected/%s-%.*s.grid", project, stem, name);
    // A few grids were revised when tile objects came to inherit from their tiles.
    g_autofree char *revised =
        g_strdup_printf("../tiled-revised/%s-%.*s.grid", project, stem, name);
    g_autofree char *picture = g_strdup_printf("expected/%s-%.*s.png", project, stem, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(MapFile) map = map_load(path, NULL, &error);
    if (!map) {
        assert_holds(error->message, "only orthogonal maps");
        assert_false(g_file_test(grid, G_FILE_TEST_EXISTS));
        return;
    }
    check_grid(map, g_file_test(revised, G_FILE_TEST_EXISTS) ? revised : grid);
    if (g_file_test(picture, G_FILE_TEST_EXISTS))
        check_picture(map, picture);
}

static void check_folder(const char *project, const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (map_format_of(name) == MAP_TILED)
            check_map(project, child, name);
        else
            check_folder(project ? project : name, child);
    }
}

static void each_map_matches_tiled(G_GNUC_UNUSED void **state)
{
    check_folder(NULL, ".");
    int expected_count = 0;
    g_autoptr(GDir) expected = g_dir_open("expected", 0, NULL);
    while (g_dir_read_name(expected))
        expected_count++;
    assert_int_equal(grid_count + picture_count, expected_count);
}

int main(void)
{
    const char *maps = g_getenv("TIPTOE_TEST_MAPS");
    if (!maps)
        return 77;
    g_autofree char *folder = g_build_filename(maps, "tiled", NULL);
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_map_matches_tiled)};
    return g_chdir(folder) != 0 ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
}
