// Puts into words which rules made a map block, and guesses at the layers that they missed.
#pragma once

#include "steps.h"

typedef enum Rule {
    RULE_SOLID_FLAG,
    RULE_CHOSEN_LAYER,
    RULE_CHOSEN_TILE,
    RULE_BLOCKING_LAYER,
    RULE_TILE_FLAG,
    RULE_TILE_SHAPE,
    RULE_OBJECT,
    RULE_WALLS_LAYER,
    RULE_TERRAIN, // which blocks nothing, but shows that the map was made for this game
    RULE_COUNT,
} Rule;

// A set of rules has a bit for each.
#define RULE_BIT(rule) (1u << (rule))
#define RULES_THAT_BLOCK (RULE_BIT(RULE_TERRAIN) - 1)

// Lists the layers with what the rules made of each, as their `rules` now say.
TiledReport *report_new(const TiledMap *map);

// These two follow once the layers' `rules` take in the player's choice. The sentence says which
// rules applied; release it with g_free.
void report_finish(TiledReport *report, const TiledMap *map, const MapChoice *choice);
char *report_describe(const TiledMap *map, const MapChoice *choice);

// The quoted names of the layers with tiles or objects, for a message. Release with g_free.
char *report_list_layers(const TiledMap *map);
