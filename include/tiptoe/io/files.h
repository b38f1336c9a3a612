// The one way to read a file, the one way to write one, and the errors of the whole layer.
// A message is a clause that names the file, the cause and the mend, with no full stop. It may
// quote the user's text, so pass it through text_printable before showing it.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define IO_ERROR (io_error_quark())
GQuark io_error_quark(void);

typedef enum IoError {
    IO_ERROR_MISSING, // there is no such file
    IO_ERROR_ACCESS,  // it cannot be read or written, or is not a regular file
    IO_ERROR_FORMAT,  // what it holds is wrong
    IO_ERROR_LIMIT,   // it, or something that it describes, is too large
} IoError;

enum { MEGABYTE = 1024 * 1024, FILE_MAX_BYTES = 256 * MEGABYTE, JSON_MAX_BYTES = 32 * MEGABYTE };

// Whether `path` leads to a regular file of at most `limit` bytes. It opens nothing, so a device,
// a pipe, a folder or a loop of links is refused at once.
bool file_check(const char *path, size_t limit, GError **error);

// The contents of a file that passes file_check, with a NUL after them. Release with g_free.
// `length` may be NULL.
char *file_read(const char *path, size_t limit, size_t *length, GError **error);

// The same, but it also reads a pipe or a terminal to its end, and standard input for "-".
char *file_read_stream(const char *path, size_t limit, size_t *length, GError **error);

// At most the first `length` bytes. NULL for a file that file_read would refuse.
GString *file_read_head(const char *path, size_t length);

// Replaces a file all at once or not at all, keeping its permissions. A symbolic link stays a link
// to the new contents, and a pipe or a device such as /dev/stdout is written to, not replaced.
bool file_write(const char *path, const void *bytes, size_t length, GError **error);

// Compares the files themselves, since links give one file many names.
bool file_is_same(const char *a, const char *b);

// Whether file_write would write to it, and so replace nothing.
bool file_is_stream(const char *path);

// Whether file_write is likely to work, for asking before the work that is to be saved is done.
bool file_can_write(const char *path, GError **error);

// Valid UTF-8 on one line, with U+FFFD for whatever could steer a terminal. Release with g_free.
char *text_printable(const char *text);
