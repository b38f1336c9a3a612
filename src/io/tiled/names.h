// What map makers mean by the names that they give things. Names are compared in any letter case,
// word by word, a word being a run of letters.
#pragma once

#include "element.h"

typedef struct PlainName {
    char text[128]; // in lower case, with one space between words; cut short if need be
} PlainName;

PlainName plain_name(const char *name);

bool name_has_blocking_word(const char *name);
bool name_has_wall_word(const char *name);
bool name_is_start(const char *name);
bool name_covers_actors(const char *name);

// A layer of this name is a mask, which is not drawn.
bool name_is_just_collision(const char *name);

// Whether a layer, tile or object has a true property that says that it blocks.
bool has_blocking_flag(const Element *element);
