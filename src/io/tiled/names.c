#include "names.h"

#include <limits.h>
#include <string.h>

#include "tiptoe/base/spelling.h"
#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/sim/level.h"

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
    static const char *const negations[] = {"no", "non", "not", NULL};
    bool is_negated = false;
    for (char *word = words.text; word;) {
        char *gap = strchr(word, ' ');
        if (gap)
            *gap++ = '\0';
        if (!is_negated && g_strv_contains(list, word))
            return true;
        is_negated = g_strv_contains(negations, word);
        word = gap;
    }
    return false;
}

bool name_has_blocking_word(const char *name)
{
    static const char *const list[] = {
        "collision", "collisions", "collide", "collides", "collider",   "colliders", "obstacle",
        "obstacles", "solid",      "blocked", "blocking", "blockings",  "blocker",   "blockers",
        "boundary",  "boundaries", "barrier", "barriers", "impassable", NULL};
    return has_word(name, list);
}

bool name_has_wall_word(const char *name)
{
    static const char *const list[] = {"wall", "walls", NULL};
    return has_word(name, list);
}

bool name_is_start_layer(const char *name)
{
    static const char *const list[] = {"start",       "start point", "startpoint", "player start",
                                       "playerstart", "spawn point", "spawnpoint", NULL};
    PlainName plain = plain_name(name);
    return g_strv_contains(list, plain.text) ||
           (strstr(plain.text, "player") && strstr(plain.text, "spawn"));
}

static bool name_is_start(const char *name)
{
    PlainName plain = plain_name(name);
    return strcmp(plain.text, "player") == 0 || strcmp(plain.text, "hero") == 0 ||
           name_is_start_layer(name);
}

bool name_covers_actors(const char *name)
{
    static const char *const list[] = {"above",      "aboveplayer", "over", "overhead", "overlay",
                                       "foreground", "fg",          "roof", "roofs",    NULL};
    return has_word(name, list);
}

bool name_is_background(const char *name)
{
    static const char *const list[] = {"background", "backdrop", "bg", "sky", "parallax", NULL};
    return has_word(name, list);
}

bool name_is_floor(const char *name)
{
    static const char *const list[] = {"ground", "floor", "floors", NULL};
    return has_word(name, list);
}

bool name_is_link(const char *name)
{
    return strcmp(plain_name(name).text, "link") == 0;
}

bool name_is_just_collision(const char *name)
{
    return g_ascii_strcasecmp(name, "collision") == 0 ||
           g_ascii_strcasecmp(name, "collisions") == 0;
}

static bool has_part(const char *name, const char *const *parts)
{
    PlainName plain = plain_name(name);
    while (*parts && !strstr(plain.text, *parts))
        parts++;
    return *parts != NULL;
}

bool name_suggests_ground(const char *name)
{
    static const char *const parts[] = {"ground", "floor",  "grass",    "path",  "road",   "bridge",
                                        "deco",   "detail", "shad",     "light", "carpet", "below",
                                        "cloud",  "sky",    "parallax", "spawn", "start",  "no ",
                                        "non",    "not ",   NULL};
    return has_part(name, parts);
}

bool name_suggests_obstacles(const char *name, bool has_tiles)
{
    static const char *const parts[] = {"wall",   "colli",  "block", "obstac",   "solid",  "bound",
                                        "hitbox", "physic", "tree",  "rock",     "cliff",  "fence",
                                        "hedge",  "house",  "build", "mountain", "furnit", "water",
                                        "river",  "pond",   "lake",  "ocean",    "lava",   NULL};
    // On an object layer these are as likely to be spawn points and triggers.
    static const char *const parts_for_tiles[] = {"object", "prop", "world", NULL};
    return has_part(name, parts) || (has_tiles && has_part(name, parts_for_tiles));
}

// A terrain goes by its full name, or by a short one.
bool name_to_terrain(const char *name, Terrain *terrain)
{
    static const struct {
        const char *name;
        Terrain terrain;
    } short_names[] = {{"water", TERRAIN_SHALLOW}, {"shallow", TERRAIN_SHALLOW},
                       {"deep", TERRAIN_DEEP},     {"grass", TERRAIN_GRASS},
                       {"lock", TERRAIN_LOCK},     {"locked", TERRAIN_LOCK}};
    PlainName words = plain_name(name);
    for (*terrain = 0; *terrain < TERRAIN_COUNT; ++*terrain) {
        if (strcmp(words.text, terrain_name(*terrain)) == 0)
            return true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(short_names); i++) {
        *terrain = short_names[i].terrain;
        if (strcmp(words.text, short_names[i].name) == 0)
            return true;
    }
    return false;
}

// Every role in turn, and then ROLE_NONE.
static Role role_at(int index)
{
    if (index < ITEM_KIND_COUNT)
        return (Role){ROLE_ITEM, index};
    index -= ITEM_KIND_COUNT;
    if (index < enemy_kind_count())
        return (Role){ROLE_ENEMY, index};
    return (Role){index == enemy_kind_count() ? ROLE_START : ROLE_NONE, 0};
}

const char *role_name(Role role)
{
    if (role.kind == ROLE_ITEM)
        return item_name((ItemKind)role.which);
    return role.kind == ROLE_ENEMY ? enemy_kind(role.which)->name : "start";
}

Role role_of(const char *class, const char *name)
{
    PlainName plain = plain_name(class);
    for (int i = 0; *plain.text && role_at(i).kind != ROLE_NONE; i++) {
        if (strcmp(plain.text, role_name(role_at(i))) == 0)
            return role_at(i);
    }
    return (Role){name_is_start(class) || name_is_start(name) ? ROLE_START : ROLE_NONE, 0};
}

// A word of three letters is one slip from too many others, such as "bat" from "bar" and "cat", so
// for those only a letter too many, or the same letters in another order, is close.
static bool is_slip(const char *typed, const char *word, int distance)
{
    size_t length = strlen(word);
    if (length > 3)
        return distance <= (length > 6 ? 2 : 1);
    return distance == 1 && strspn(word, typed) == length &&
           (strlen(typed) == length || g_str_has_prefix(typed, word));
}

static void consider(RoleGuess *guess, int *least, const char *text, const char *word,
                     bool is_start)
{
    int distance =
        has_word(text, (const char *const[]){word, NULL}) ? 0 : spelling_distance(text, word);
    if (distance < *least) {
        *guess = (RoleGuess){word, is_start, distance == 0 || is_slip(text, word, distance)};
        *least = distance;
    }
}

RoleGuess role_guess(const char *text)
{
    PlainName plain = plain_name(text);
    RoleGuess guess = {"start", true, false};
    int least = INT_MAX;
    if (!*plain.text)
        return guess;
    for (int i = 0; role_at(i).kind != ROLE_NONE; i++)
        consider(&guess, &least, plain.text, role_name(role_at(i)), role_at(i).kind == ROLE_START);
    consider(&guess, &least, plain.text, "player", true);
    consider(&guess, &least, plain.text, "hero", true);
    return guess;
}
