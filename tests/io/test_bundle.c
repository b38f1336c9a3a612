#include <string.h>

#include "save_folder.h"
#include "tiptoe/io/bundle.h"

static void put(const char *folder, const char *inner, const char *text)
{
    g_autofree char *path = g_build_filename(folder, inner, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void expect_file(const char *folder, const char *inner, const char *text)
{
    g_autofree char *path = g_build_filename(folder, inner, NULL), *found = NULL;
    g_file_get_contents(path, &found, NULL, NULL);
    assert_int_equal(g_strcmp0(found, text), 0);
}

static char *sample_path(void)
{
    g_autofree char *fixtures = fixture_folder();
    return g_strconcat(fixtures, BUNDLE_SUFFIX, NULL);
}

static void format_1_opens(void **state)
{
    g_autofree char *sample = sample_path(), *fixtures = fixture_folder();
    assert_int_equal(bundle_import(*state, sample, NULL), 4);
    expect_file(*state, "maps/café 1.txt", "H.*.T\n");
    g_autofree char *original = g_build_filename(fixtures, "progress/second.win", NULL);
    g_autofree char *win = contents_of(original);
    expect_file(*state, "progress/second.win", win);
}

static void all_but_settings_arrives_and_nothing_is_replaced(void **state)
{
    g_autofree char *from = g_build_filename(*state, "from", NULL);
    g_autofree char *to = g_build_filename(*state, "to", NULL);
    put(from, "settings.ini", "theirs");
    put(from, "progress/a.win", "a win");
    put(from, "maps/pack/[50%] = ok.txt", "odd\r\n\xff");
    put(from, "maps/empty.txt", "");
    put(from, "maps/why?.txt", "not on Windows");
    put(from, "maps/mine.txt", "theirs");
    put(to, "maps/mine.txt", "ours");

    g_autofree char *bundle = bundle_export(from, *state, NULL);
    assert_int_equal(bundle_import(to, bundle, NULL), 5);
    expect_file(to, "settings.ini", NULL);
    expect_file(to, "progress/a.win", "a win");
    expect_file(to, "maps/pack/[50%] = ok.txt", "odd\r\n\xff");
    expect_file(to, "maps/empty.txt", "");
    expect_file(to, "maps/why_.txt", "not on Windows");
    expect_file(to, "maps/mine.txt", "ours");
    expect_file(to, "maps/mine 2.txt", "theirs");
    assert_int_equal(bundle_import(to, bundle, NULL), 0);

    g_autofree char *second = bundle_export(to, *state, NULL);
    assert_string_not_equal(second, bundle);
}

static void a_cut_bundle_is_refused(void **state)
{
    (void)state;
    g_autofree char *sample = sample_path(), *text = contents_of(sample);
    for (size_t length = 0; length < strlen(text) - 1; length++)
        assert_null(bundle_parse(text, length, NULL));
}

static void mail_and_notepad_do_no_harm(void **state)
{
    (void)state;
    g_autofree char *sample = sample_path(), *plain = contents_of(sample);
    g_autoptr(GString) text = g_string_new(plain);
    g_string_replace(text, "\n", " \r\n", 0);
    g_string_prepend(text, "\xef\xbb\xbf");
    g_autoptr(GHashTable) files = bundle_parse(text->str, text->len, NULL);
    assert_non_null(files);
    assert_int_equal(g_hash_table_size(files), 4);
}

static void no_file_lands_outside_the_folders_of_saves(void **state)
{
    (void)state;
    static const char *const keys[] = {"../x",         "maps/../../x", "/tmp/x",    "maps/%2e%2e/x",
                                       "settings.ini", "maps//x",      "maps/a%00b"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *line = g_strdup_printf("%s=eA==\n", keys[i]);
        g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, line, -1);
        g_autofree char *text =
            g_strdup_printf("[tiptoe]\nformat=1\n[files]\n%s[end]\nsha256=%s\n", line, sum);
        g_autoptr(GError) error = NULL;
        assert_null(bundle_parse(text, strlen(text), &error));
        assert_non_null(strstr(error->message, "outside"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SAVE_TEST(format_1_opens),
        SAVE_TEST(all_but_settings_arrives_and_nothing_is_replaced),
        cmocka_unit_test(a_cut_bundle_is_refused),
        cmocka_unit_test(mail_and_notepad_do_no_harm),
        cmocka_unit_test(no_file_lands_outside_the_folders_of_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
