// Reading a text map that is only a part of a file, as the edits in a recording are.
#pragma once

#include "source.h"
#include "tiptoe/sim/level.h"

// A finished level, or NULL.
Level *text_map_read(const Source *source, Span text);
