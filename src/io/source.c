#include "source.h"

#include <string.h>

enum { QUOTE_MAX_LETTERS = 40 };

Span source_body(const char *text, size_t length)
{
    static const char mark[3] = {'\xef', '\xbb', '\xbf'};
    bool is_marked = length >= sizeof mark && memcmp(text, mark, sizeof mark) == 0;
    return (Span){is_marked ? text + sizeof mark : text, text + length};
}

bool source_open(Source *source, const char *file, const char *text, size_t length, GError **error)
{
    *source = (Source){file, source_body(text, length), .error = error};
    const char *bad;
    return g_utf8_validate_len(source->text.at, span_length(source->text), &bad) ||
           source_fail(source, bad,
                       "this is not UTF-8 text (byte 0x%02X); save the file as plain text in UTF-8",
                       (unsigned char)*bad);
}

static int locate(const Source *source, const char *at, int *column)
{
    Span before = {source->text.at, at};
    int number = 1;
    *column = 1;
    for (Span line; span_take_line(&before, &line); number++) {
        if (line.end == at) {
            *column += (int)g_utf8_strlen(line.at, (gssize)span_length(line));
            break;
        }
    }
    return number;
}

int source_line_of(const Source *source, const char *at)
{
    int column;
    return locate(source, at, &column);
}

G_GNUC_PRINTF(3, 0)
static char *format_at(const Source *source, const char *at, const char *format, va_list arguments)
{
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    int column;
    int line = locate(source, at, &column);
    return g_strdup_printf("%s:%d:%d: %s", source->file, line, column, what);
}

G_GNUC_PRINTF(4, 0)
static void set_error(const Source *source, IoError code, const char *at, const char *format,
                      va_list arguments)
{
    g_autofree char *message = format_at(source, at, format, arguments);
    g_set_error_literal(source->error, IO_ERROR, (int)code, message);
}

void source_warn(const Source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (source->warnings)
        g_ptr_array_add(source->warnings, format_at(source, at, format, arguments));
    va_end(arguments);
}

bool source_fail(const Source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error(source, IO_ERROR_FORMAT, at, format, arguments);
    va_end(arguments);
    return false;
}

bool source_fail_limit(const Source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_error(source, IO_ERROR_LIMIT, at, format, arguments);
    va_end(arguments);
    return false;
}

bool source_expected(const Source *source, Span found, const char *wanted)
{
    Span word = span_take_word(&found);
    if (span_is_empty(word))
        return source_fail(source, word.at, "expected %s, but the line ends", wanted);
    return source_fail(source, word.at, "expected %s, but found '%.*s'%s", wanted,
                       source_quote_length(word), word.at,
                       *word.at == '#' ? "; start a comment with ';'" : "");
}

bool source_expect_end(const Source *source, Span rest)
{
    return span_is_empty(span_trim(rest)) || source_expected(source, rest, "the end of the line");
}

int source_quote_length(Span word)
{
    const char *end = word.at;
    for (int letters = 0; letters < QUOTE_MAX_LETTERS && end < word.end; letters++)
        end = g_utf8_next_char(end);
    return (int)(end - word.at);
}
