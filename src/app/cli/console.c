#include "console.h"

#include <errno.h>
#include <stdio.h>

#include "options.h"

G_GNUC_PRINTF(3, 0)
static void put_line(FILE *stream, const char *prefix, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *printable = text_printable(text);
    fprintf(stream, "%s%s\n", prefix, printable);
}

void console_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_line(stdout, "", format, arguments);
    va_end(arguments);
}

void console_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_line(stderr, "tiptoe: warning: ", format, arguments);
    va_end(arguments);
}

int console_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_line(stderr, "tiptoe: ", format, arguments);
    va_end(arguments);
    return STATUS_WRONG;
}

int console_error(GError *error)
{
    // An error in a file begins with the file's name, so that an editor can jump to it.
    g_autofree char *printable = text_printable(error->message);
    fprintf(stderr, "%s%s\n", error->domain == IO_ERROR ? "" : "tiptoe: ", printable);
    g_error_free(error);
    return STATUS_WRONG;
}

bool console_is_broken(void)
{
    return ferror(stdout) != 0;
}

int console_finish(int status)
{
    if (fflush(stdout) == 0 && !console_is_broken())
        return status;
    // The failure may be long past, so try once more to learn its cause.
    errno = EIO;
    fputc('\n', stdout);
    fflush(stdout);
    if (errno == EPIPE) // the reader has had all that it wants, as `head` does
        return status;
    return console_fail("cannot write to standard output: %s", g_strerror(errno));
}
