// The parts of one line of a text map, as both the reader and the writer see them.
#pragma once

#include "span.h"

typedef enum LineKind { LINE_BLANK, LINE_ROW, LINE_SETTING } LineKind;

typedef struct Line {
    LineKind kind; // a line with only a comment is blank
    Span whole;
    Span key;   // of a setting
    Span value; // a setting's value or a row's cells, without the comment or the space round it
} Line;

Line line_split(Span whole);

// Appends text as the value of a name or a hint, changed only as it must be to stay on one line and
// not be taken for a comment.
void line_append_prose(GString *text, const char *prose);
