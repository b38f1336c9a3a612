#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): asks for fork and kill

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "save_folder.h"
#include "tiptoe/io/progress.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)

static Standing win_with(Medal medal, int ticks)
{
    Standing win = {.won = true, .ticks = ticks};
    win.medals[medal] = true;
    return win;
}

static Progress *relaunch(const char *folder)
{
    GError *error = NULL;
    Progress *progress = progress_new(folder);
    progress_refresh(progress, &error);
    assert_null(error);
    return progress;
}

// Saves one win in an empty folder, and returns the path of its file.
static char *save_one(const char *folder)
{
    g_autoptr(Progress) progress = relaunch(folder);
    assert_true(progress_add(progress, "one", win_with(MEDAL_PAR, 100), "0 click 1 1\n", NULL));
    g_autofree char *wins = g_build_filename(folder, "progress", NULL);
    return only_file(wins, "*.win");
}

static void format_1_opens(void **state)
{
    (void)state;
    g_autofree char *fixture = fixture_folder();
    g_autoptr(Progress) progress = relaunch(fixture);
    Standing first = progress_standing(progress, "01-first-steps.txt");
    assert_true(first.won && first.medals[MEDAL_UNSEEN] && first.medals[MEDAL_PAR]);
    assert_false(first.medals[MEDAL_NO_REWIND]);
    assert_int_equal(first.ticks, 1500);
    assert_string_equal(progress_replay(progress, "01-first-steps.txt"), "0 click 8 2\n");
    assert_true(progress_standing(progress, "02-the-toll-road.txt").medals[MEDAL_NO_REWIND]);
    assert_false(progress_standing(progress, "03-night-watch.txt").won);
}

static void format_2_opens(void **state)
{
    (void)state;
    g_autofree char *fixture =
        g_build_filename(g_getenv("TIPTOE_SOURCE"), "tests/io/saves/format-2", NULL);
    g_autoptr(Progress) progress = relaunch(fixture);
    Standing best = progress_standing(progress, "level:0000abcd");
    assert_true(best.ticks == 45 && best.medals[MEDAL_TREASURE] && !best.medals[MEDAL_PAR]);
}

static void medals_add_up_and_the_quickest_replay_is_kept(void **state)
{
    const char *level = " ../é\\[win]\n", *replay = " ; a=b \\n\t\r\n[x]\n";
    g_autoptr(Progress) before = relaunch(*state);
    progress_add(before, level, win_with(MEDAL_UNSEEN, 900), "slow", NULL);
    progress_add(before, level, win_with(MEDAL_UNSEEN, 500), replay, NULL);
    progress_add(before, level, win_with(MEDAL_NO_REWIND, 700), "middling", NULL);
    g_autoptr(Progress) after = relaunch(*state);
    Standing best = progress_standing(after, level);
    assert_true(best.medals[MEDAL_UNSEEN] && best.medals[MEDAL_NO_REWIND]);
    assert_false(best.medals[MEDAL_PAR]);
    assert_int_equal(best.ticks, 500);
    assert_string_equal(progress_replay(after, level), replay);
}

static void a_win_that_adds_nothing_writes_nothing(void **state)
{
    g_autofree char *first = save_one(*state);
    g_autofree char *second = save_one(*state);
    assert_string_equal(first, second);
}

static void no_changed_byte_or_cut_changes_what_is_read(void **state)
{
    g_autofree char *path = save_one(*state);
    g_autofree char *text = contents_of(path);
    size_t length = strlen(text);
    for (size_t at = 0; at < length; at++) {
        g_autoptr(Progress) progress = progress_new(NULL);
        assert_true(!progress_parse(progress, text, at, NULL) || at == length - 1);
        text[at] ^= 1;
        bool is_read = progress_parse(progress, text, length, NULL);
        text[at] ^= 1;
        assert_false(is_read);
    }
}

static void a_damaged_file_is_set_aside_and_the_rest_are_read(void **state)
{
    g_autofree char *path = save_one(*state);
    g_autofree char *wins = g_path_get_dirname(path);
    g_autofree char *broken = g_build_filename(wins, "broken.win", NULL);
    g_file_set_contents(broken, "[tiptoe]\nformat=1\n[win]\nlev", -1, NULL);

    g_autoptr(GError) error = NULL;
    g_autoptr(Progress) progress = progress_new(*state);
    progress_refresh(progress, &error);
    assert_non_null(strstr(error->message, "broken.win is damaged"));
    assert_true(progress_standing(progress, "one").won);
    g_autofree char *aside = only_file(wins, "broken.win.damaged-*");
    g_autofree char *kept = contents_of(aside);
    assert_string_equal(kept, "[tiptoe]\nformat=1\n[win]\nlev");
    progress_free(relaunch(*state));
}

static void a_newer_file_is_left_intact(void **state)
{
    g_autofree char *path = save_one(*state);
    g_file_set_contents(path, "[tiptoe]\nformat=3\n", -1, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Progress) progress = progress_new(*state);
    progress_refresh(progress, &error);
    assert_non_null(strstr(error->message, "newer version"));
    assert_true(progress_add(progress, "one", win_with(MEDAL_PAR, 100), "", NULL));
    g_autofree char *kept = contents_of(path);
    assert_string_equal(kept, "[tiptoe]\nformat=3\n");
}

static void a_win_on_a_full_disk_counts_and_is_saved_later(void **state)
{
    g_autoptr(Progress) progress = relaunch(*state);
    set_disk_full(true);
    bool saved = progress_add(progress, "one", win_with(MEDAL_PAR, 100), "", NULL);
    set_disk_full(false);
    assert_false(saved);
    assert_true(progress_standing(progress, "one").won);
    assert_true(progress_save(progress, NULL));
    g_autoptr(Progress) after = relaunch(*state);
    assert_true(progress_standing(after, "one").medals[MEDAL_PAR]);
}

// Permissions do not stop root, but nobody can make a folder inside a file.
static void a_folder_that_cannot_be_written_does_not_stop_play(void **state)
{
    g_autofree char *file = save_one(*state);
    g_autoptr(Progress) progress = relaunch(file);
    g_autoptr(GError) error = NULL;
    assert_false(progress_add(progress, "two", win_with(MEDAL_PAR, 100), "", &error));
    assert_non_null(error);
    assert_true(progress_standing(progress, "two").won);
}

static void copies_that_save_at_once_lose_no_medal(void **state)
{
    enum { LEVELS = 12 };
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (fork() != 0)
            continue;
        Progress *copy = progress_new(*state);
        for (int level = 0; level < LEVELS; level++)
            progress_add(copy, (char[]){(char)('a' + level), 0}, win_with(medal, 100 + (int)medal),
                         "", NULL);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    g_autoptr(Progress) progress = relaunch(*state);
    for (int level = 0; level < LEVELS; level++) {
        Standing best = progress_standing(progress, (char[]){(char)('a' + level), 0});
        assert_true(best.medals[0] && best.medals[1] && best.medals[2]);
        assert_int_equal(best.ticks, 100);
    }
}

// Beats its own time again and again, and reports each time once it is saved.
static void save_until_killed(const char *folder, int ticks, int report)
{
    Progress *progress = progress_new(folder);
    char *replay = g_strnfill(20000, 'x');
    while (progress_add(progress, "one", win_with(MEDAL_PAR, --ticks), replay, NULL) &&
           write(report, &ticks, sizeof ticks) > 0)
        continue;
    _exit(1);
}

static void being_killed_loses_nothing_saved_before(void **state)
{
    Dice dice = {7};
    int saved = 1000000;
    for (int round = 0; round < 12; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0)
            save_until_killed(*state, saved, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &saved, sizeof saved), sizeof saved);
        g_usleep((gulong)dice_roll(&dice, 2000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &saved, sizeof saved) > 0)
            continue;
        close(ends[0]);

        g_autoptr(Progress) progress = relaunch(*state);
        assert_in_range(progress_standing(progress, "one").ticks, saved - 1, saved);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_opens),
        cmocka_unit_test(format_2_opens),
        SAVE_TEST(medals_add_up_and_the_quickest_replay_is_kept),
        SAVE_TEST(a_win_that_adds_nothing_writes_nothing),
        SAVE_TEST(no_changed_byte_or_cut_changes_what_is_read),
        SAVE_TEST(a_damaged_file_is_set_aside_and_the_rest_are_read),
        SAVE_TEST(a_newer_file_is_left_intact),
        SAVE_TEST(a_win_on_a_full_disk_counts_and_is_saved_later),
        SAVE_TEST(a_folder_that_cannot_be_written_does_not_stop_play),
        SAVE_TEST(copies_that_save_at_once_lose_no_medal),
        SAVE_TEST(being_killed_loses_nothing_saved_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
