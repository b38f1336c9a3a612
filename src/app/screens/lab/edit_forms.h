// The pages of the Edit view's side panel.
#pragma once

#include "edit_tool.h"
#include "form.h"

// What is in the map page's fields. Start from {0}.
typedef struct MapFields {
    char name[256], hint[1024], size[16];
    bool name_typed, hint_typed, size_typed;
} MapFields;

// Every tool. Tiles, items and enemies come from their tables, so a new kind appears by itself.
void palette_draw(Form *form, ToolState *tools);

// For the patrol being drawn.
void patrol_page_draw(Form *form, ToolState *tools, Editor *editor);

void map_page_draw(Form *form, MapFields *fields, Editor *editor);

// Hands what has been typed to the editor.
void map_fields_commit(MapFields *fields, Editor *editor);
