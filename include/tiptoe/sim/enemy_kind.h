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
    GUIDE_RULE,  // its kind's next_step, asked afresh at each centre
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
    bool tends_lamp;      // its goal is a lamp that it means to light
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
    bool has_cone;          // and needs light; otherwise it sees all round, in the dark too
    bool follows_scent;     // so the hero leaves footprints
    const EnemyMode *modes; // it starts in the first
    int mode_count;

    // Each tick, before plans and moves: changes the mode and the goal. May be NULL.
    void (*think)(Sim *sim, Enemy *enemy, bool sees_hero);
    // A pebble or an alarm within earshot points at `source`. NULL for a kind that is deaf.
    void (*hear)(Sim *sim, Enemy *enemy, Tile source);
    // It has reached the end of a road that does not repeat. May be NULL.
    void (*finish_road)(Sim *sim, Enemy *enemy);
    // Under GUIDE_RULE: its step from the centre that it is at, or DIR_NONE. Each step that it
    // takes adds one to its `road_step`.
    Direction (*next_step)(const Sim *sim, const Enemy *enemy);
    // It is calm, and the nearest to a lamp that is out. NULL for a kind that leaves lamps alone.
    void (*tend_lamp)(Sim *sim, Enemy *enemy, Tile lamp);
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

// The ticks between its plans, in the mode that it is in.
static inline int enemy_repath_period(const Level *level, const Enemy *enemy)
{
    return enemy_mode(enemy)->mood == MOOD_ALERT ? level->repath_alert : level->repath_calm;
}
