// Searches on a white page for a grey printer, with axes and a legend.
#pragma once

#include "search_picture.h"

typedef enum Sheet {
    SHEET_HANDOUT,
    SHEET_QUESTION, // the bare map, and a table of expansions to fill in
    SHEET_ANSWER,   // the same, filled in
} Sheet;

bool handout_save(SearchPicture picture, Sheet sheet, const char *path, GError **error);
