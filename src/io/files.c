// For fileno, which strict C17 hides.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): the system's own switch

#include "tiptoe/io/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINKS = 40, FIRST_CHUNK = 4096 };

G_DEFINE_QUARK(tiptoe_io_error, io_error)

static bool fail_to_read(const char *path, int cause, GError **error)
{
    if (cause == ENOENT)
        g_set_error(error, IO_ERROR, IO_ERROR_MISSING,
                    "%s: there is no such file; check the name and the folder", path);
    else
        g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s: cannot read it: %s", path,
                    g_strerror(cause));
    return false;
}

static bool fail_as_too_large(const char *path, size_t limit, GError **error)
{
    g_set_error(error, IO_ERROR, IO_ERROR_LIMIT, "%s: it is larger than the limit of %d MB", path,
                (int)(limit / MEGABYTE));
    return false;
}

bool file_check(const char *path, size_t limit, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return fail_to_read(path, errno, error);
    if (!S_ISREG(status.st_mode)) {
        g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s: it is %s; name a regular file", path,
                    S_ISDIR(status.st_mode) ? "a folder" : "a device or a pipe");
        return false;
    }
    return (guint64)status.st_size <= limit || fail_as_too_large(path, limit, error);
}

// Stops after `most` bytes. Each read doubles the text, so a small file takes little memory.
static GString *read_up_to(FILE *stream, const char *path, size_t most, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < most && !feof(stream) && !ferror(stream)) {
        size_t used = text->len, wanted = MIN(most - used, MAX(used, FIRST_CHUNK));
        g_string_set_size(text, used + wanted);
        g_string_truncate(text, used + fread(text->str + used, 1, wanted, stream));
    }
    if (!ferror(stream))
        return g_steal_pointer(&text);
    fail_to_read(path, errno, error);
    return NULL;
}

static GString *open_and_read(const char *path, size_t most, GError **error)
{
    FILE *stream = g_fopen(path, "rb");
    if (!stream) {
        fail_to_read(path, errno, error);
        return NULL;
    }
    GString *text = read_up_to(stream, path, most, error);
    fclose(stream);
    return text;
}

// The limit holds here too, since a stream has no size and a file may grow while it is read.
static char *take_within(GString *text, const char *path, size_t limit, size_t *length,
                         GError **error)
{
    if (!text)
        return NULL;
    if (length)
        *length = text->len;
    bool fits = text->len <= limit || fail_as_too_large(path, limit, error);
    return g_string_free(text, !fits);
}

char *file_read(const char *path, size_t limit, size_t *length, GError **error)
{
    if (!file_check(path, limit, error))
        return NULL;
    return take_within(open_and_read(path, limit + 1, error), path, limit, length, error);
}

GString *file_read_head(const char *path, size_t length)
{
    return file_check(path, FILE_MAX_BYTES, NULL) ? open_and_read(path, length, NULL) : NULL;
}

static bool is_stream(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) &&
           !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

char *file_read_stream(const char *path, size_t limit, size_t *length, GError **error)
{
    if (strcmp(path, "-") == 0) {
        path = "standard input";
        return take_within(read_up_to(stdin, path, limit + 1, error), path, limit, length, error);
    }
    if (is_stream(path))
        return take_within(open_and_read(path, limit + 1, error), path, limit, length, error);
    return file_read(path, limit, length, error);
}

static bool fail_to_write(const char *path, const char *cause, GError **error)
{
    g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s: cannot write it: %s", path, cause);
    return false;
}

// Where a chain of links ends, whether or not anything is there yet.
static char *follow_links(const char *path)
{
    char *end = g_strdup(path);
    for (int links = 0; links < MAX_LINKS; links++) {
        g_autofree char *target = g_file_read_link(end, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(end);
        g_free(end);
        end = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                         : g_build_filename(folder, target, NULL);
    }
    return end;
}

bool file_can_write(const char *path, GError **error)
{
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    if (*path == '\0')
        return fail_to_write("\"\"", "the name is empty", error);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return fail_to_write(path, "it is a folder; name a file", error);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && g_access(path, W_OK) != 0)
        return fail_to_write(path, "it is read-only; choose another name", error);
    if (is_stream(path))
        return true;
    if (g_file_test(target, G_FILE_TEST_IS_SYMLINK))
        return fail_to_write(path, "its links go round in a loop; choose another name", error);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return fail_to_write(path, "its folder does not exist; make the folder first", error);
    if (g_access(folder, W_OK) != 0)
        return fail_to_write(path, "its folder is read-only; choose another folder", error);
    return true;
}

// True for /dev/stdout, even when the shell has redirected it to a regular file.
static bool is_standard_output(const char *path)
{
    GStatBuf named;
    struct stat output;
    return g_stat(path, &named) == 0 && fstat(fileno(stdout), &output) == 0 && named.st_ino != 0 &&
           named.st_ino == output.st_ino && named.st_dev == output.st_dev;
}

// Windows gives files no numbers, so there only the names can be compared.
bool file_is_same(const char *a, const char *b)
{
    g_autofree char *first_path = g_canonicalize_filename(a, NULL);
    g_autofree char *second_path = g_canonicalize_filename(b, NULL);
    GStatBuf first, second;
    return g_str_equal(first_path, second_path) ||
           (g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_ino != 0 &&
            first.st_ino == second.st_ino && first.st_dev == second.st_dev);
}

bool file_is_stream(const char *path)
{
    return is_stream(path) || is_standard_output(path);
}

static bool write_in_place(const char *path, const void *bytes, size_t length, GError **error)
{
    FILE *stream = is_standard_output(path) ? stdout : g_fopen(path, "wb");
    bool written = stream && fwrite(bytes, 1, length, stream) == length && fflush(stream) == 0;
    int cause = errno;
    if (stream && stream != stdout)
        fclose(stream);
    return written || fail_to_write(path, g_strerror(cause), error);
}

bool file_write(const char *path, const void *bytes, size_t length, GError **error)
{
    if (file_is_stream(path))
        return write_in_place(path, bytes, length, error);
    if (!file_can_write(path, error))
        return false;

    g_autofree char *target = follow_links(path);
    GStatBuf old;
    bool existed = g_stat(target, &old) == 0;
    int mode = existed ? (int)(old.st_mode & 0777) : 0666;
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(target, bytes, (gssize)length,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, &cause))
        return fail_to_write(path, cause->message, error);
    if (existed) // the umask may have taken some permissions away
        (void)g_chmod(target, old.st_mode & 0777);
    return true;
}

// Control characters move the cursor, and the bidirectional ones reorder what follows.
static bool steers_terminal(gunichar letter)
{
    return g_unichar_iscntrl(letter) || (letter >= 0x2028 && letter <= 0x202e) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

char *text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_ascii_isspace(*at) ? ' ' : g_utf8_get_char(at);
        g_string_append_unichar(printable, steers_terminal(letter) ? 0xfffd : letter);
    }
    return g_string_free(printable, FALSE);
}
