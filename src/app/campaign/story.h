// What the chapters are called, and the few words that open each.
#pragma once

#include "catalogue.h"

typedef struct Chapter {
    const char *name, *short_name;
    const char *words;
    const char *cast[4]; // actors to show beside the hero, ending with NULL
} Chapter;

const Chapter *chapter_info(int chapter);

// Whether the chapter's card comes before this level of the campaign. A new player goes straight
// into level 1, so the premise waits until level 2.
bool story_is_due(int campaign_index, const Progress *progress);
