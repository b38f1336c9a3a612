// The reader's limit, and what the atomic writer must leave alone.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for symlink and mkfifo

#include "support/unit.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "tiptoe/io/files.h"

static int enter_empty_folder(void **state)
{
    *state = g_dir_make_tmp("tiptoe-files-XXXXXX", NULL);
    return g_chdir(*state);
}

static int remove_folder(void **state)
{
    g_autofree char *path = *state;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_remove(name);
    return g_chdir("..") || g_rmdir(path);
}

static void assert_holds(const char *path, const char *wanted)
{
    g_autofree char *text = file_read(path, FILE_MAX_BYTES, NULL, NULL);
    assert_non_null(text);
    assert_string_equal(text, wanted);
}

static void reads_up_to_the_limit_and_no_further(void **state G_GNUC_UNUSED)
{
    g_autofree char *bytes = g_strnfill(MEGABYTE + 1, 'x');
    assert_true(file_write("a", bytes, MEGABYTE, NULL));
    size_t length;
    g_autofree char *text = file_read("a", MEGABYTE, &length, NULL);
    assert_int_equal(length, MEGABYTE);
    assert_string_equal(text, bytes + 1);

    assert_true(file_write("a", bytes, MEGABYTE + 1, NULL));
    const char *const too_large[] = {"a", "/dev/zero"};
    for (int i = 0; i < 2; i++) {
        g_autoptr(GError) error = NULL;
        assert_null(file_read_stream(too_large[i], MEGABYTE, NULL, &error));
        assert_true(g_error_matches(error, IO_ERROR, IO_ERROR_LIMIT));
    }
}

static void replaces_the_file_whole_and_keeps_its_mode(void **state G_GNUC_UNUSED)
{
    assert_true(file_write("a", "old", 3, NULL));
    assert_int_equal(g_chmod("a", 0600), 0);
    assert_int_equal(link("a", "witness"), 0);
    assert_true(file_write("a", "new", 3, NULL));
    assert_holds("a", "new");
    assert_holds("witness", "old"); // so the old bytes were never written over
    GStatBuf status;
    assert_int_equal(g_stat("a", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    mode_t mask = umask(077);
    assert_int_equal(g_chmod("a", 0664), 0);
    assert_true(file_write("a", "shared", 6, NULL));
    umask(mask);
    assert_int_equal(g_stat("a", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0664);
}

static void writes_through_links_and_pipes(void **state G_GNUC_UNUSED)
{
    assert_int_equal(symlink("target", "link"), 0);
    assert_true(file_write("link", "one", 3, NULL));
    assert_true(file_write("link", "two", 3, NULL));
    assert_true(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
    assert_holds("target", "two");

    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = g_open("pipe", O_RDONLY | O_NONBLOCK, 0);
    assert_true(file_write("pipe", "abc", 4, NULL));
    char received[4] = "";
    assert_int_equal(read(reader, received, sizeof received), 4);
    assert_string_equal(received, "abc");
    close(reader);
}

static void says_why_it_cannot_write(void **state G_GNUC_UNUSED)
{
    assert_int_equal(symlink("loop", "loop"), 0);
    static const char *const cases[][2] = {{".", "it is a folder"},
                                           {"nowhere/a", "its folder does not exist"},
                                           {"loop", "in a loop"},
                                           {"", "the name is empty"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(file_can_write(cases[i][0], NULL));
        assert_false(file_write(cases[i][0], "x", 1, &error));
        assert_non_null(strstr(error->message, cases[i][1]));
    }
}

static void printable_text_cannot_steer_a_terminal(void **state G_GNUC_UNUSED)
{
    g_autofree char *text = text_printable("é\033[H\n\xff\xc2\x9b\xe2\x80\xa8 100%");
    assert_string_equal(text, "é\uFFFD[H \uFFFD\uFFFD\uFFFD 100%");
}

#define IN_EMPTY_FOLDER(test)                                                                      \
    cmocka_unit_test_setup_teardown(test, enter_empty_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_EMPTY_FOLDER(reads_up_to_the_limit_and_no_further),
        IN_EMPTY_FOLDER(replaces_the_file_whole_and_keeps_its_mode),
        IN_EMPTY_FOLDER(writes_through_links_and_pipes),
        IN_EMPTY_FOLDER(says_why_it_cannot_write),
        cmocka_unit_test(printable_text_cannot_steer_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
