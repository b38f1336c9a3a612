// Shared by the editor's history and its edits.
#pragma once

#include "tiptoe/editor/editor.h"

// Sets the sentence for editor_refusal. Returns false, for an edit to return.
bool editor_refuse(Editor *editor, const char *why);
