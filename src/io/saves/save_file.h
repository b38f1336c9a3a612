// What settings and progress have in common: a key file that states its format, is set aside when
// damaged, and is left alone when a newer version wrote it.
#pragma once

#include "tiptoe/io/files.h"

// A win holds its level, so the limit has room for the largest.
enum { SAVE_FORMAT = 1, SAVE_MAX_BYTES = 64 * MEGABYTE };

// Empty but for its format.
GKeyFile *save_file_new(void);

// Fails with IO_ERROR_FORMAT if the text is damaged, and IO_ERROR_LIMIT if its format is newer.
GKeyFile *save_file_parse(const char *text, size_t length, GError **error);

// The same for a kind of file whose formats go up to `newest`.
GKeyFile *save_file_parse_up_to(int newest, const char *text, size_t length, GError **error);

// Takes in a file's text, or fails as save_file_parse does.
typedef bool SaveReader(void *into, const char *text, size_t length, GError **error);

// Gives a file to `reader`. If that finds it damaged, the file is renamed, and the error says so.
bool save_file_read(const char *path, SaveReader *reader, void *into, GError **error);

// Atomic. It makes the folder if need be.
bool save_file_write(GKeyFile *file, const char *path, GError **error);

// Without the spaces that an editor may leave after it, or NULL. Release it with g_free.
char *save_file_value(GKeyFile *file, const char *group, const char *name);

// Sets the error for a damaged file, with its cause, and returns false.
bool save_file_damaged(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
