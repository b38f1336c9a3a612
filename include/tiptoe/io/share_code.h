// Share codes: a level, and perhaps a go at it, as one line of letters and digits after "tiptoe:".
// docs/sharing.md has the format.
#pragma once

#include "tiptoe/io/replay.h"

// What messages call a code that came from no file.
#define SHARE_CODE_NAME "the share code"

// `go` may be NULL, and otherwise is on this level and has no edits. Given `lacks_idea`, it leaves
// out the level's idea if that brings the code within 600 characters, and says so there. Release
// with g_free.
char *share_code_format(const Level *level, const Recording *go, bool *lacks_idea);

// Whether a go can be put in a code.
bool share_code_can_hold(const Recording *go);

// Whether the text has what looks like the start of a code.
bool share_code_is_in(const char *text);

// Reads the first code in the text, through any line breaks, spaces and quotes. The replay holds
// the level, and has an end if there is a go. A failure leaves it empty, and says whether the code
// is cut, damaged or newer.
bool share_code_parse(const char *name, const char *text, size_t length, Replay *replay,
                      GError **error);
