// Levels for tests, drawn or random, and short ways to play them.
#pragma once

#include "support/unit.h"
#include "tiptoe/timeline/game.h"

// -1 if there is none.
int enemy_kind_by_symbol(char symbol);

// Rows of map symbols, separated by '/'. It is not finished, so patrols can be added.
Level *level_drawn(const char *rows);

#define ADD_PATROL(level, name, ...)                                                               \
    level_add_patrol(level, enemy_kind_by_name(name), (Tile[]){__VA_ARGS__},                       \
                     (int)(sizeof((Tile[]){__VA_ARGS__}) / sizeof(Tile)))

// Every terrain, item and enemy, scattered. It is finished.
Level *level_random(Dice *dice);

// Any order, for a tile on the map or just off it.
Command command_random(Dice *dice, const Level *level);

// A level and a game on it.
typedef struct Play {
    Level *level;
    Game *game;
} Play;

// Finishes the level, and takes it over.
Play play_start(Level *level);
void play_end(Play *play);

const World *play_world(const Play *play);
const Enemy *play_enemy(const Play *play, int index);
bool play_order(Play *play, CommandKind kind, int x, int y);
void play_ticks(Play *play, int ticks);

// Plays until an enemy is in the named mode, and fails if that takes more than `limit` ticks.
// Returns the tick.
int play_until_mode(Play *play, int index, const char *mode, int limit);

#define assert_tile(tile, column, row)                                                             \
    do {                                                                                           \
        assert_int_equal((tile).x, column);                                                        \
        assert_int_equal((tile).y, row);                                                           \
    } while (0)

#define assert_stands_at(mover, column, row)                                                       \
    do {                                                                                           \
        assert_false(mover_is_stepping(&(mover)));                                                 \
        assert_tile((mover).to, column, row);                                                      \
    } while (0)

#define assert_mode(enemy, expected) assert_string_equal(enemy_mode(enemy)->name, expected)
