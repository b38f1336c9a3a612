#include "names.h"

#include <string.h>

PlainName plain_name(const char *name)
{
    PlainName words = {""};
    size_t length = 0;
    bool after_gap = false;
    for (size_t i = 0; name[i] && i < sizeof words.text - 1; i++) {
        // Whatever is beyond ASCII counts as a letter, so that an accent does not split a word.
        bool is_letter = g_ascii_isalpha(name[i]) || (unsigned char)name[i] >= 0x80;
        if (is_letter && after_gap && length > 0)
            words.text[length++] = ' ';
        if (is_letter)
            words.text[length++] = g_ascii_tolower(name[i]);
        after_gap = !is_letter;
    }
    return words;
}

static bool has_word(const char *name, const char *const *list)
{
    PlainName words = plain_name(name);
    for (char *word = words.text; word;) {
        char *gap = strchr(word, ' ');
        if (gap)
            *gap++ = '\0';
        if (g_strv_contains(list, word))
            return true;
        word = gap;
    }
    return false;
}

bool name_has_blocking_word(const char *name)
{
    static const char *const list[] = {"collision", "collisions", "collide",  "collides",
                                       "collider",  "colliders",  "obstacle", "obstacles",
                                       "solid",     "blocked",    NULL};
    return has_word(name, list);
}

bool name_has_wall_word(const char *name)
{
    static const char *const list[] = {"wall", "walls", NULL};
    return has_word(name, list);
}

bool name_is_start(const char *name)
{
    static const char *const list[] = {"player",      "hero",        "start",      "player start",
                                       "playerstart", "spawn point", "spawnpoint", NULL};
    PlainName words = plain_name(name);
    return g_strv_contains(list, words.text);
}

bool name_covers_actors(const char *name)
{
    static const char *const list[] = {"above",      "aboveplayer", "over", "overhead", "overlay",
                                       "foreground", "fg",          "roof", "roofs",    NULL};
    return has_word(name, list);
}

bool name_is_just_collision(const char *name)
{
    return g_ascii_strcasecmp(name, "collision") == 0 ||
           g_ascii_strcasecmp(name, "collisions") == 0;
}

bool has_blocking_flag(const Element *element)
{
    static const char *const flags[] = {"collides", "collide", "collision",
                                        "solid",    "blocked", "ge_collide"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        const char *value = element_property(element, flags[i]);
        if (value && g_ascii_strcasecmp(value, "true") == 0)
            return true;
    }
    return false;
}
