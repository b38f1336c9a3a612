// A scratch folder for each test of settings and progress.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "support/unit.h"

// The test's state is the folder's path.
int save_folder_make(void **state);
int save_folder_remove(void **state);
#define SAVE_TEST(name) cmocka_unit_test_setup_teardown(name, save_folder_make, save_folder_remove)

// Release each with g_free.
char *fixture_folder(void);
char *contents_of(const char *path);

// The path of the one file in the folder whose name matches, such as "*.win".
char *only_file(const char *folder, const char *pattern);

// While the disk is full, no file can grow past a few bytes.
void set_disk_full(bool full);
