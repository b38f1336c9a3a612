// What sets one kind of enemy apart: a table of modes, and the rules for changing between them.
// Each kind is a file in src/sim/enemies/ and a row in kinds.c there. Its art goes by its name.
#pragma once

#include "tiptoe/sim/world.h"

typedef struct Sim Sim;

// What decides the next step.
typedef enum Guide {
    GUIDE_NONE,  // it stays where it is
    GUIDE_ROAD,  // its patrol
    GUIDE_PLAN,  // a search for its goal, made each time that the repath timer fires
    GUIDE_MARKS, // steps fixed in advance and marked on the ground, which nothing can change
} Guide;

// What the player should know of its state of mind.
typedef enum Mood {
    MOOD_CALM,
    MOOD_SEARCHING,
    MOOD_ALERT, // also quickens the repath timer
    MOOD_ASLEEP,
    MOOD_DAZED,
} Mood;

typedef struct EnemyMode {
    const char *name;
    const char *reason; // one plain sentence on why it goes where it does
    Guide guide;
    Mood mood;
    int pace;             // ticks a tile; 0 does not move
    int sight_range;      // in tiles; 0 sees nothing
    int about_turn_ticks; // how long it stands before going back along its road
    int ticks;            // how long the mode lasts, or 0 if that is not fixed
} EnemyMode;

typedef struct EnemyKind {
    const char *name;
    const char *about; // one line for the help screen
    char symbol;       // on the grid, or 0 for a kind that a setting places, with waypoints
    Repeat default_repeat;
    Mobility mobility;
    bool always_diagonal;
    bool chases;            // and so plans, and keeps a tile to itself
    Algorithm algorithm;    // of its plans
    bool has_cone;          // otherwise it sees all round
    const EnemyMode *modes; // it starts in the first
    int mode_count;

    // Each tick, before plans and moves: changes the mode and the goal. May be NULL.
    void (*think)(Sim *sim, Enemy *enemy, bool sees_hero);
    // A pebble or an alarm within earshot points at `source`. NULL for a kind that is deaf.
    void (*hear)(Sim *sim, Enemy *enemy, Tile source);
    // It has reached the end of a road that does not repeat. May be NULL.
    void (*finish_road)(Sim *sim, Enemy *enemy);
} EnemyKind;

extern const EnemyKind *const enemy_kinds[];
int enemy_kind_count(void);

static inline const EnemyKind *enemy_kind(int kind)
{
    return enemy_kinds[kind];
}

// -1 if there is none. Names are in lower case.
int enemy_kind_by_name(const char *name);

static inline Gait enemy_kind_gait(int kind, const Level *level)
{
    return (Gait){enemy_kind(kind)->mobility, enemy_kind(kind)->always_diagonal || level->diagonal};
}

static inline const EnemyMode *enemy_mode(const Enemy *enemy)
{
    return &enemy_kind(enemy->kind)->modes[enemy->mode];
}
