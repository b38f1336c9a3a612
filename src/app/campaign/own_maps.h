// The player's own maps: where they are kept, naming their files, and a delete that can be undone.
// Release every path with g_free.
#pragma once

#include "tiptoe/io/files.h"

char *own_maps_folder(const char *profile_folder);
char *deleted_maps_folder(const char *profile_folder);

// A path in `folder` that is made of the letters and digits of `title`, and then `extension`.
char *path_for_title(const char *folder, const char *title, const char *extension);

// The same, with a number if that name is taken.
char *unused_path(const char *folder, const char *title, const char *extension);

// file_write, which first makes the folder if need be.
bool write_in_folder(const char *path, const char *text, GError **error);

// To a path that is not taken. It makes the folder if need be.
bool move_file(const char *path, const char *target, GError **error);

// Moves a file into a folder, under its own name or, if that is taken, a numbered one. Returns its
// new path, or NULL.
char *move_into_folder(const char *path, const char *folder, GError **error);
