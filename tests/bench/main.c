// Runs the sections named on the command line, or all of them, and prints Markdown. Exits with 0 if
// every target is met, 1 if one is missed, and 2 if an answer is wrong or a section cannot run.
#include "bench.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Section {
    const char *name;
    void (*run)(Bench *bench);
} Section;

static const Section sections[] = {
#define SECTION(name) {#name, bench_##name},
#include "sections.inc"
#undef SECTION
};

static const Section *section_named(const char *name)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (g_str_equal(name, sections[i].name))
            return &sections[i];
        g_string_append_printf(names, " %s", sections[i].name);
    }
    bench_fail("usage: tests/bench/run [SECTION...]\nThe sections are:%s", names->str);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static int run_section(const Section *section)
{
    GError *error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("tiptoe-bench-XXXXXX", &error);
    if (!scratch)
        bench_fail("%s", error->message);

    bench_table(section->name);
    pid_t child = fork();
    if (child == 0) {
        const char *maps = g_getenv("TIPTOE_TEST_MAPS");
        Bench bench = {BENCH_GAME, BENCH_SOURCE, BENCH_DATA, maps && *maps ? maps : NULL, scratch,
                       0};
        section->run(&bench);
        exit(bench.missed > 0);
    }
    int status;
    bool exited = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    remove_tree(scratch);
    if (exited && WEXITSTATUS(status) <= 1)
        return WEXITSTATUS(status);
    fprintf(stderr, "The section '%s' failed.\n", section->name);
    return 2;
}

static void print_machine(void)
{
    g_autofree char *about = NULL;
    g_file_get_contents("/proc/cpuinfo", &about, NULL, NULL);
    g_auto(GStrv) around = g_regex_split_simple("model name\\s*: (.*)", about ? about : "", 0, 0);
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    printf("Measured on %u cores of %s, under %s, with compiler version %s.\n",
           g_get_num_processors(), g_strv_length(around) > 1 ? around[1] : "an unknown processor",
           system ? system : "an unknown system", __VERSION__);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        section_named(argv[i]); // so that a wrong name is refused before any wait

    print_machine();
    int worst = 0, count = argc > 1 ? argc - 1 : (int)G_N_ELEMENTS(sections);
    for (int i = 0; i < count; i++) {
        int status = run_section(argc > 1 ? section_named(argv[i + 1]) : &sections[i]);
        worst = MAX(worst, status);
    }
    return worst;
}
