// The lessons that come with the game: the files of maps/lessons, in the order of their numbers.
#pragma once

#include <glib.h>

// The path of a lesson, counting from 0, or NULL past the last. Release with g_free.
char *lesson_path(int index);

// The lesson whose file this is, or -1. `path` may be NULL.
int lesson_of_path(const char *path);

// The path of the lesson with this number or name, such as "4" or "cost", or else of the file so
// named. It fails unless that holds a lesson with no mistake in it. Release with g_free.
char *lesson_find(const char *name, GError **error);
