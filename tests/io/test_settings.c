#include <stdio.h>
#include <string.h>

#include "save_folder.h"
#include "tiptoe/io/settings.h"

static char *write_settings(const char *folder, const char *text)
{
    char *path = g_build_filename(folder, "settings.ini", NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void assert_is_the_fixture(const char *folder)
{
    GError *error = NULL;
    Settings settings = settings_load(folder, &error);
    assert_null(error);
    assert_int_equal(settings.volume, 35);
    assert_int_equal(settings.speed, 75);
    assert_true(settings.muted && settings.reduced_motion);
    assert_false(settings.full_screen || settings.foresight);
    assert_string_equal(settings_key(&settings, "rewind"), "X");
    assert_string_equal(settings_key(&settings, "pause"), "Keypad 0");
    assert_null(settings_key(&settings, "restart"));
}

static void format_1_opens_and_survives_saving(void **state)
{
    g_autofree char *fixture = fixture_folder();
    assert_is_the_fixture(fixture);
    Settings settings = settings_load(fixture, NULL);
    assert_true(settings_save(&settings, NULL, *state, NULL));
    assert_is_the_fixture(*state);
}

static void it_is_read_as_an_editor_leaves_it(void **state)
{
    g_free(write_settings(*state,
                          "\xef\xbb\xbf[tiptoe] \r\nformat = 1 \r\n[settings]\nvolume=35\t\n"
                          "speed=75\nmuted=True \nforesight=FALSE\nreduced-motion=1\n"
                          "[keys]\nrewind=X \npause = Keypad 0 "));
    assert_is_the_fixture(*state);
}

static void keys_that_mean_something_in_a_key_file_are_kept(void **state)
{
    static const char *const keys[] = {"\\", "=", "#", "[", ";", "É"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        Settings settings = settings_default();
        settings_bind(&settings, "pause", "P");
        settings_bind(&settings, "pause", keys[i]);
        assert_true(settings_save(&settings, NULL, *state, NULL));
        settings = settings_load(*state, NULL);
        assert_int_equal(settings.binding_count, 1);
        assert_string_equal(settings_key(&settings, "pause"), keys[i]);
    }
}

static void what_is_missing_is_default_and_numbers_are_kept_in_range(void **state)
{
    GError *error = NULL;
    assert_true(settings_load(*state, &error).foresight);
    g_free(write_settings(*state, "[tiptoe]\nformat=1\n[settings]\nvolume=900\nspeed=-4\n"));
    Settings settings = settings_load(*state, &error);
    assert_null(error);
    assert_true(settings.foresight);
    assert_int_equal(settings.volume, 100);
    assert_int_equal(settings.speed, SETTINGS_MIN_SPEED);
}

static void a_damaged_file_is_set_aside_and_the_player_told(void **state)
{
    static const char *const cases[][2] = {
        {"", "should begin with"},
        {"\xff\xfe", "not UTF-8"},
        {"[settings]\nvolume=3\n", "should begin with"},
        {"[tiptoe]\nformat=1\n[settings]\nvolume 3\n", "a line is not"},
        {"[tiptoe]\nformat=1\n[settings]\nvolume=3%\n", "volume should be a whole number"},
        {"[tiptoe]\nformat=1\n[settings]\nvolume=3\nmuted=perhaps", "muted should be true or"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(write_settings(*state, cases[i][0]));
        g_autoptr(GError) error = NULL;
        Settings settings = settings_load(*state, &error);
        assert_int_equal(settings.volume, settings_default().volume);
        assert_non_null(strstr(error->message, cases[i][1]));
        assert_non_null(strstr(error->message, "set aside as settings.ini.damaged-"));
        assert_true(settings_save(&settings, NULL, *state, NULL));

        g_autofree char *aside = only_file(*state, "*.damaged-*");
        g_autofree char *kept = contents_of(aside);
        assert_string_equal(kept, cases[i][0]);
        remove(aside);
    }
}

static void damage_done_during_play_is_not_overwritten(void **state)
{
    Settings settings = settings_load(*state, NULL);
    settings.volume = 12;
    settings.music_volume = 34;
    g_free(write_settings(*state, "half an edit"));
    assert_false(settings_save(&settings, NULL, *state, NULL));
    g_autofree char *aside = only_file(*state, "*.damaged-*");
    g_autofree char *kept = contents_of(aside);
    assert_string_equal(kept, "half an edit");
    assert_int_equal(settings_load(*state, NULL).volume, 12);
    assert_int_equal(settings_load(*state, NULL).music_volume, 34);
}

static void a_newer_file_is_left_intact(void **state)
{
    const char *newer = "[tiptoe]\nformat=2\nsyntax that is yet to be invented\n";
    g_autofree char *path = write_settings(*state, newer);
    g_autoptr(GError) error = NULL;
    Settings settings = settings_load(*state, &error);
    assert_non_null(strstr(error->message, "newer version"));
    assert_false(settings_save(&settings, NULL, *state, NULL));
    g_autofree char *kept = contents_of(path);
    assert_string_equal(kept, newer);
}

static void a_full_disk_keeps_the_old_settings(void **state)
{
    Settings settings = settings_default();
    settings.volume = 5;
    assert_true(settings_save(&settings, NULL, *state, NULL));
    settings.volume = 6;
    set_disk_full(true);
    bool saved = settings_save(&settings, NULL, *state, NULL);
    set_disk_full(false);
    assert_false(saved);
    assert_int_equal(settings_load(*state, NULL).volume, 5);
}

static void two_copies_keep_each_other_s_changes(void **state)
{
    Settings before = settings_default();
    settings_bind(&before, "lab", "L");
    assert_true(settings_save(&before, NULL, *state, NULL));
    Settings one = before, other = before;
    one.volume = 10;
    settings_bind(&one, "pause", "P");
    other.muted = true;
    other.binding_count = 0;
    assert_true(settings_save(&one, &before, *state, NULL));
    assert_true(settings_save(&other, &before, *state, NULL));
    Settings both = settings_load(*state, NULL);
    assert_true(both.volume == 10 && both.muted);
    assert_string_equal(settings_key(&both, "pause"), "P");
    assert_null(settings_key(&both, "lab"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SAVE_TEST(two_copies_keep_each_other_s_changes),
        SAVE_TEST(format_1_opens_and_survives_saving),
        SAVE_TEST(it_is_read_as_an_editor_leaves_it),
        SAVE_TEST(keys_that_mean_something_in_a_key_file_are_kept),
        SAVE_TEST(what_is_missing_is_default_and_numbers_are_kept_in_range),
        SAVE_TEST(a_damaged_file_is_set_aside_and_the_player_told),
        SAVE_TEST(damage_done_during_play_is_not_overwritten),
        SAVE_TEST(a_newer_file_is_left_intact),
        SAVE_TEST(a_full_disk_keeps_the_old_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
