// A save folder's wins and maps as one file, for taking them to another computer or a browser.
// Settings stay behind. docs/saves.md has the format.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define BUNDLE_SUFFIX ".progress"

// Writes the bundle in the folder `into`, under a name that nothing there has, and returns its
// path. Release with g_free. NULL on failure.
char *bundle_export(const char *save_folder, const char *into, GError **error);

// Adds what the save folder lacks, and returns how many files that was, or -1 on failure. It
// replaces nothing: a file that differs from its namesake gets a number. A damaged bundle adds
// none.
int bundle_import(const char *save_folder, const char *path, GError **error);

// The files in a bundle's text, as GBytes by their paths within a save folder. NULL on failure.
GHashTable *bundle_parse(const char *text, size_t length, GError **error);
