// Stretches of a text, and taking lines, words and numbers off the front of them. A span points
// into the text, so whatever is found wrong can be traced to its line and column (source.h).
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Span {
    const char *at, *end;
} Span;

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.at);
}

static inline bool span_is_empty(Span span)
{
    return span.at == span.end;
}

// Release with g_free.
static inline char *span_copy(Span span)
{
    return g_strndup(span.at, span_length(span));
}

static inline void span_append(GString *text, Span span)
{
    g_string_append_len(text, span.at, (gssize)span_length(span));
}

Span span_trim(Span span);

// Up to the first `mark`, or all of it.
Span span_before(Span span, char mark);

// In any letter case.
bool span_is(Span span, const char *word);

// The next line, without its LF, CRLF or CR. False at the end of the text.
bool span_take_line(Span *rest, Span *line);

// The next run of anything but white space. It is empty at the end.
Span span_take_word(Span *rest);
Span span_take_last_word(Span *rest);

// Whether all of the word is a whole number from `least` to `most`.
bool span_to_int(Span word, int least, int most, int *number);

// The same for a finite decimal that is not negative, with a point in every locale.
bool span_to_decimal(Span word, double *number);

// Takes "3,1", "3, 1" or "3 1"; the last only if the comma is optional. Leaves `rest` on failure.
bool span_take_pair(Span *rest, bool needs_comma, int *x, int *y);
