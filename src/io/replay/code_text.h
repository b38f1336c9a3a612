// The outside of a share code, which is the same in every version: bytes as letters and digits,
// with their length and a checksum, so that a cut code can be told from a damaged one.
#pragma once

#include "span.h"
#include "tiptoe/io/files.h"

#define CODE_PREFIX "tiptoe:"

// Release with g_free.
char *code_text_format(const GByteArray *bytes);

// The bytes of the first code in the text, perhaps with zeros after them, or NULL.
GByteArray *code_text_parse(const char *name, Span text, GError **error);

// Sets the error for a code that has been changed, and returns false.
bool code_text_damaged(const char *name, GError **error);
