// A level: terrain, what stands on it, and its settings. A reader or the editor fills one in and
// calls level_finish. It does not change during play.
#pragma once

#include <stddef.h>

#include "tiptoe/nav/search.h"

enum {
    LEVEL_MAX_ENEMIES = 50000,
    LEVEL_MAX_PEBBLES = 999,
    LEVEL_MAX_ROAD_TILES = 4 * 1024 * 1024, // of all patrols together
    LEVEL_MAX_ACTIVE_FIXTURES = 50000,
    LEVEL_MAX_LINKED_TILES = 2000,
    LEVEL_MAX_LINK = 6,
    LEVEL_DEFAULT_PEBBLES = 3,
    TICKS_PER_SECOND = 60,
    REPATH_TICKS = 72, // the defaults
    REPATH_TICKS_ALERT = 21,
};

typedef enum ItemKind {
    ITEM_EXIT,
    ITEM_GEM,
    ITEM_KEY,
    ITEM_COMPASS,
    ITEM_TREASURE,
    ITEM_KIND_COUNT
} ItemKind;

typedef struct Item {
    Tile tile;
    ItemKind kind;
} Item;

// An enemy that stands on the grid. `kind` is a number for enemy_kind().
typedef struct Spawn {
    Tile tile;
    int kind;
} Spawn;

// A tile that changes during play. `kind` is a number for fixture_kind().
typedef struct Fixture {
    Tile tile;
    int16_t kind;
    int16_t link;
} Fixture;

// Plates and levers work the gates that have their number, from 1 to LEVEL_MAX_LINK. All that are
// given none have 0.
typedef struct Link {
    Tile tile;
    int number;
} Link;

typedef enum Repeat { REPEAT_ONCE, REPEAT_LOOP, REPEAT_BOUNCE } Repeat;

// An enemy that comes with waypoints.
typedef struct Patrol {
    int kind;
    Tile *waypoints;
    int waypoint_count;
    Repeat repeat;
    int every;        // ticks between one being sent out and the next, or 0 for just the one
    Direction facing; // with a single waypoint; DIR_NONE if not given
    // From level_finish: each tile in walking order. For a loop or a bounce that is one whole
    // round, and the first tile follows the last.
    Route road;
    int first_step; // where on the road it starts: 0, unless another chaser starts there
} Patrol;

// Which release's rules a level is played by. Only an old recording asks for old rules.
typedef enum RulesVersion { RULES_1 = 1, RULES_2, RULES_CURRENT = RULES_2 } RulesVersion;

typedef struct Level {
    Grid grid;
    Tile start; // NO_TILE lets level_finish choose
    RulesVersion rules;
    // UTF-8, never NULL. `hint` is shown from the start, and `idea` only when asked for.
    char *name, *hint, *idea, *author, *look;
    Algorithm hero; // greedy or A*
    bool diagonal;
    int pebbles, toys;
    int repath_calm, repath_alert; // ticks between a chaser's plans
    int par;                       // ticks that earn the medal for speed, or 0

    // The start, items and spawns stand on floor, each on a tile of its own. level_finish puts
    // items and spawns in reading order.
    Item *items;
    int item_count, item_capacity;
    Spawn *spawns;
    int spawn_count, spawn_capacity;
    Patrol *patrols;
    int patrol_count, patrol_capacity;
    Link *links;
    int link_count, link_capacity;

    // From level_finish.
    Fixture *fixtures; // in reading order
    int fixture_count;
    int *active; // the indexes of those that act at every tick
    int active_count;
    int lock_count;
    int gem_count, exit_count, treasure_count;
    bool has_doors;   // locked or not
    int most_enemies; // at any one time
} Level;

// Why a level cannot be played, and where, so that a reader can point into its file.
typedef struct LevelProblem {
    int patrol, waypoint; // -1 if it concerns none
    Tile tile;            // NO_TILE if it concerns none
    char text[200];       // what is wrong and how to mend it, starting in lower case
} LevelProblem;

// All floor, with default settings and no start.
Level *level_new(int width, int height);
Level *level_copy(const Level *level);
void level_free(Level *level);

void level_set_name(Level *level, const char *name);
void level_set_hint(Level *level, const char *hint);
void level_set_idea(Level *level, const char *idea);
void level_set_author(Level *level, const char *author);
void level_set_look(Level *level, const char *look);
void level_add_item(Level *level, ItemKind kind, Tile tile);
void level_add_spawn(Level *level, int kind, Tile tile);

// Copies the waypoints, and gives the patrol its kind's default repeat. The pointer lasts until the
// next patrol is added or removed.
Patrol *level_add_patrol(Level *level, int kind, const Tile *waypoints, int waypoint_count);
void level_remove_patrol(Level *level, int index);

// Only a plate, a lever or a gate can be linked. A `link` of 0 clears the tile's number.
bool level_can_link(const Level *level, Tile tile);
void level_set_link(Level *level, Tile tile, int link);

// Checks the level and works out the rest of it. Call it again after any change.
bool level_finish(Level *level, LevelProblem *problem);

// The calls below need a finished level.

// The index of the first item at or after `tile` in reading order, for visiting a row's items.
int level_first_item_from(const Level *level, Tile tile);
int level_first_fixture_from(const Level *level, Tile tile);

// A copy of the terrain in which every gate that can ever open is open.
Grid level_grid_with_gates_open(const Level *level);

// A gate that no plate or lever works, or NO_TILE.
Tile level_unworked_gate(const Level *level);

// The index of the item, spawn or fixture on a tile, or -1.
int level_item_at(const Level *level, Tile tile);
int level_spawn_at(const Level *level, Tile tile);
int level_fixture_at(const Level *level, Tile tile);

// The tile's symbol in a text map, with what stands on it.
char level_symbol_at(const Level *level, Tile tile);

// Covers all that affects play but the rules, and so no text and not the par.
uint32_t level_hash(const Level *level);

// 'T' and "exit", for example.
char item_symbol(ItemKind kind);
const char *item_name(ItemKind kind);

// A sentence for the player.
const char *item_about(ItemKind kind);

// "once", "loop" or "bounce".
const char *repeat_name(Repeat repeat);

enum { HERO_SYMBOL = 'H' };
