// A monkey at the editor.
#pragma once

#include "support/unit.h"
#include "tiptoe/editor/editor.h"

// One stroke of any tool, with the pointer as the lab holds it, or one change of size or settings.
void random_stroke(Editor *editor, Dice *dice);

// Field by field, without level_hash, on which the editor itself relies.
void assert_levels_equal(const Level *a, const Level *b);
