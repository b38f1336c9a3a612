#include "span.h"

#include <math.h>
#include <string.h>

// No number that we take is longer.
enum { NUMBER_MAX_LENGTH = 40 };

enum { LINE_STRETCH = 1024 };

Span span_trim(Span span)
{
    while (span.at < span.end && g_ascii_isspace(*span.at))
        span.at++;
    while (span.at < span.end && g_ascii_isspace(span.end[-1]))
        span.end--;
    return span;
}

Span span_before(Span span, char mark)
{
    const char *found = memchr(span.at, mark, span_length(span));
    return (Span){span.at, found ? found : span.end};
}

bool span_is(Span span, const char *word)
{
    return span_length(span) == strlen(word) &&
           g_ascii_strncasecmp(span.at, word, span_length(span)) == 0;
}

bool span_take_line(Span *rest, Span *line)
{
    if (span_is_empty(*rest))
        return false;
    // In stretches, or a file with only one kind of line end would be searched whole for the other.
    const char *at = rest->at;
    for (const char *limit = at; at == limit && at < rest->end;) {
        limit = at + MIN(rest->end - at, LINE_STRETCH);
        at = span_before(span_before((Span){at, limit}, '\n'), '\r').end;
    }
    *line = (Span){rest->at, at};
    if (at < rest->end && *at == '\r')
        at++;
    if (at < rest->end && *at == '\n')
        at++;
    rest->at = at;
    return true;
}

static Span take_until_space_or(Span *rest, char mark)
{
    *rest = span_trim(*rest);
    const char *start = rest->at;
    while (rest->at < rest->end && !g_ascii_isspace(*rest->at) && *rest->at != mark)
        rest->at++;
    return (Span){start, rest->at};
}

Span span_take_word(Span *rest)
{
    return take_until_space_or(rest, ' ');
}

Span span_take_last_word(Span *rest)
{
    *rest = span_trim(*rest);
    const char *end = rest->end;
    while (rest->at < rest->end && !g_ascii_isspace(rest->end[-1]))
        rest->end--;
    return (Span){rest->end, end};
}

static bool copy_number(Span word, char copy[static NUMBER_MAX_LENGTH + 1])
{
    size_t length = span_length(word);
    if (length == 0 || length > NUMBER_MAX_LENGTH)
        return false;
    memcpy(copy, word.at, length);
    copy[length] = '\0';
    return true;
}

bool span_to_int(Span word, int least, int most, int *number)
{
    char copy[NUMBER_MAX_LENGTH + 1];
    gint64 value;
    if (!copy_number(word, copy) || !g_ascii_string_to_signed(copy, 10, least, most, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

bool span_to_decimal(Span word, double *number)
{
    char copy[NUMBER_MAX_LENGTH + 1];
    if (!copy_number(word, copy))
        return false;
    char *end;
    *number = g_ascii_strtod(copy, &end);
    return *end == '\0' && isfinite(*number) && *number >= 0;
}

bool span_take_pair(Span *rest, bool needs_comma, int *x, int *y)
{
    Span left = *rest;
    if (!span_to_int(take_until_space_or(&left, ','), G_MININT, G_MAXINT, x))
        return false;
    left = span_trim(left);
    if (!span_is_empty(left) && *left.at == ',')
        left.at++;
    else if (needs_comma)
        return false;
    if (!span_to_int(span_take_word(&left), G_MININT, G_MAXINT, y))
        return false;
    *rest = left;
    return true;
}
