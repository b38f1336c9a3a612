// Files that people give as a map, but that are something else.
#pragma once

#include "tiptoe/io/files.h"

// For a file that failed to load as a map. If it is of a known kind, `error` is changed to say what
// it is and what to open instead.
void foreign_file_explain(const char *path, GError **error);
