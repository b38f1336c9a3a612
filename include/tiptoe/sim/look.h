// Where a level is set, which decides its art and music and has no effect on play. A map gives a
// place and perhaps one of its variants: "garden" or "garden 3".
#pragma once

#include <stdbool.h>

typedef enum Place { PLACE_DUNGEON, PLACE_GARDEN, PLACE_FOUNDRY, PLACE_HOUSE, PLACE_COUNT } Place;

enum { DUNGEON_VARIANTS = 12, PLACE_VARIANTS = 6 }; // the second is for each of the other places

typedef struct Look {
    Place place;
    int variant; // from 1, or 0 to let the level's name choose
} Look;

typedef struct LookText {
    char text[16];
} LookText;

// For the message about a look that cannot be read.
#define LOOK_CHOICES                                                                               \
    "dungeon, garden, foundry or house, with or without a number from 1 to 6 (to 12 for dungeon)"

const char *place_name(Place place);
int place_variant_count(Place place);

// Ignores case and spaces. Empty text is the dungeon. False if there is no such look, which leaves
// the dungeon in `look`.
bool look_parse(const char *text, Look *look);
LookText look_text(Look look);
