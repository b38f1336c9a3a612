// A text file that is being parsed, and errors that point into it as FILE:LINE:COLUMN. Lines and
// columns count from 1, and a column is a character, not a byte.
#pragma once

#include "span.h"
#include "tiptoe/io/files.h"

typedef struct Source {
    const char *file;
    Span text; // after any byte order mark
    GError **error;
    GPtrArray *warnings; // of char *; NULL if nobody wants them
} Source;

// All of a text but its byte order mark.
Span source_body(const char *text, size_t length);

// Fails unless the text is UTF-8. The source borrows everything.
bool source_open(Source *source, const char *file, const char *text, size_t length, GError **error);

int source_line_of(const Source *source, const char *at);

// These set the error, and return false.
bool source_fail(const Source *source, const char *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool source_fail_limit(const Source *source, const char *at, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void source_warn(const Source *source, const char *at, const char *format, ...) G_GNUC_PRINTF(3, 4);

// "expected WANTED, but found ...", quoting the first word of `found`.
bool source_expected(const Source *source, Span found, const char *wanted);

// Fails unless `rest` is blank.
bool source_expect_end(const Source *source, Span rest);

// As much of a word as belongs in a message, for "%.*s".
int source_quote_length(Span word);
