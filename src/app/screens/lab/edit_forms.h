// The pages of the Edit view's side panel.
#pragma once

#include "common/form.h"
#include "common/lab.h"
#include "edit_tool.h"

typedef enum MapField {
    FIELD_NAME,
    FIELD_AUTHOR,
    FIELD_HINT,
    FIELD_IDEA,
    FIELD_PROSE_COUNT,
    FIELD_PAR = FIELD_PROSE_COUNT,
    FIELD_SIZE,
    FIELD_COUNT,
} MapField;

enum { FIELD_BYTES = 1024 };

// What is in the map page's fields. Start from {0}.
typedef struct MapFields {
    char text[FIELD_COUNT][FIELD_BYTES];
    bool typed[FIELD_COUNT];
} MapFields;

// Start from {0}.
typedef struct FilePage {
    char title[256]; // for Save as and Rename
} FilePage;

// editor_commit, undone by itself.
void commit_as_stroke(Editor *editor, Level *changed);

// Every tool. Tiles, items and enemies come from their tables, so a new kind appears by itself.
void palette_draw(Form *form, ToolState *tools, const Level *level);

// For the patrol being drawn.
void patrol_page_draw(Form *form, ToolState *tools, Editor *editor);

void map_page_draw(Form *form, MapFields *fields, Lab *lab);
void file_page_draw(Form *form, FilePage *page, Lab *lab);

// Hands what has been typed to the editor.
void map_fields_commit(MapFields *fields, Lab *lab);
