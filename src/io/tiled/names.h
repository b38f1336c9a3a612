// What map makers mean by the names that they give things. Names are compared in any letter case,
// word by word, a word being a run of letters.
#pragma once

#include "element.h"
#include "tiptoe/nav/grid.h"

typedef struct PlainName {
    char text[128]; // in lower case, with one space between words; cut short if need be
} PlainName;

PlainName plain_name(const char *name);

// These two ignore a word that follows "no", "non" or "not".
bool name_has_blocking_word(const char *name);
bool name_has_wall_word(const char *name);
bool name_covers_actors(const char *name);

// A layer of this name is a mask, which is not drawn.
bool name_is_just_collision(const char *name);

// The names of a start that suit a tile layer. One called "player" is only at the player's depth.
bool name_is_start_layer(const char *name);

bool name_is_background(const char *name);
bool name_is_floor(const char *name);
bool name_is_link(const char *name);

// Looser than the above, for a guess that the player can correct.
bool name_suggests_ground(const char *name);
bool name_suggests_obstacles(const char *name, bool has_tiles);

bool name_to_terrain(const char *name, Terrain *terrain);

// What an object becomes.
typedef enum RoleKind { ROLE_NONE, ROLE_START, ROLE_ITEM, ROLE_ENEMY } RoleKind;

typedef struct Role {
    RoleKind kind;
    int which; // the ItemKind, or the enemy's kind
} Role;

Role role_of(const char *class, const char *name);
const char *role_name(Role role);

// The role whose name is nearest to `text`.
typedef struct RoleGuess {
    const char *name;
    bool is_start;
    bool is_close; // the text is that name, has it as a word, or is a slip away from it
} RoleGuess;

RoleGuess role_guess(const char *text);
