// The two syntaxes of Tiled's files. Each parses a file's text into a child of `file`.
#pragma once

#include "element.h"

bool xml_parse(ElementPool *pool, Element *file, const char *text, size_t length, GError **error);

// JSON does not always say what a file holds, so the caller names the root: "map", for example.
bool json_parse(ElementPool *pool, Element *file, const char *root_name, const char *text,
                size_t length, GError **error);
