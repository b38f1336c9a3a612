#include "tiptoe/sim/look.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

const char *place_name(Place place)
{
    static const char *const NAMES[PLACE_COUNT] = {"dungeon", "garden", "foundry", "house"};
    return NAMES[place];
}

int place_variant_count(Place place)
{
    return place == PLACE_DUNGEON ? DUNGEON_VARIANTS : PLACE_VARIANTS;
}

static const char *skip_spaces(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

// NULL if the text does not start with the word.
static const char *skip_word(const char *text, const char *word)
{
    for (; *word; word++, text++)
        if (tolower((unsigned char)*text) != *word)
            return NULL;
    return skip_spaces(text);
}

bool look_parse(const char *text, Look *look)
{
    *look = (Look){PLACE_DUNGEON, 0};
    text = skip_spaces(text);
    for (Place place = 0; place < PLACE_COUNT; place++) {
        const char *rest = skip_word(text, place_name(place));
        if (!rest)
            continue;
        char *end = NULL;
        long variant = strtol(rest, &end, 10);
        if (*rest && (variant < 1 || variant > place_variant_count(place) || *skip_spaces(end)))
            return false;
        *look = (Look){place, (int)variant};
        return true;
    }
    return *text == '\0';
}

LookText look_text(Look look)
{
    LookText name;
    if (look.variant > 0)
        snprintf(name.text, sizeof name.text, "%s %d", place_name(look.place), look.variant);
    else
        snprintf(name.text, sizeof name.text, "%s", place_name(look.place));
    return name;
}
