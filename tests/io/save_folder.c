#include "save_folder.h"

#include <signal.h>
#include <sys/resource.h>

#include "support/remove_tree.h"

int save_folder_make(void **state)
{
    *state = g_dir_make_tmp("tiptoe-saves-XXXXXX", NULL);
    return *state == NULL;
}

int save_folder_remove(void **state)
{
    remove_tree(*state);
    g_free(*state);
    return 0;
}

char *fixture_folder(void)
{
    return g_build_filename(g_getenv("TIPTOE_SOURCE"), "tests/io/saves/format-1", NULL);
}

char *contents_of(const char *path)
{
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

char *only_file(const char *folder, const char *pattern)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    char *path = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_pattern_match_simple(pattern, name))
            continue;
        assert_null(path);
        path = g_build_filename(folder, name, NULL);
    }
    assert_non_null(path);
    return path;
}

void set_disk_full(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 20 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}
