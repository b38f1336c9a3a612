// All that changes during play. A world is one block of 32-bit integers with no pointers, so a
// snapshot is a copy and a hash is cheap. Anyone may read it; only sim.h changes it.
#pragma once

#include "tiptoe/sim/level.h"
#include "tiptoe/sim/mover.h"

enum {
    HERO_PACE = 15,
    HERO_MAX_STOPS = 16,
    PEBBLE_RANGE = 6,
    PEBBLE_EARSHOT = 6,
    PEBBLE_FLIGHT_TICKS = 18,
    MAX_PEBBLES_IN_FLIGHT = 4,
    PLAN_MAX_STEPS = 10,
    FAR_STEPS = 100,
    FAR_GOAL_TICKS = 120,
    TOY_TICKS = 240,
    TOY_EARSHOT = 8,
    MAX_TOYS_TICKING = 3,
    SCENT_TICKS = 480,
    MAX_FOOTPRINTS = SCENT_TICKS / HERO_PACE + 2,
    LAMP_REACH = 4,
    SIGHT_IN_THE_DARK = 2,
};

typedef enum WorldState { WORLD_PLAYING, WORLD_WON, WORLD_CAUGHT } WorldState;

typedef struct Hero {
    Mover mover;
    Algorithm algorithm;
    Tile stops[HERO_MAX_STOPS]; // the first is his target
    int32_t stop_count;
    // His route is too long to keep here. It is worked out again from where and how it was planned.
    Tile route_from; // NO_TILE until he plans, at the next centre
    Mobility route_mobility;
    int32_t route_step;
    int32_t setbacks; // how much moving gates have upset his walk to this target
    int32_t gems, keys, treasures, pebbles, toys;
} Hero;

// The ends of a chaser's latest search, and as many of its steps as he can take before the next.
typedef struct Plan {
    Tile from, to;  // NO_TILE before the first
    uint32_t steps; // directions of three bits each, the next one lowest
    int32_t step_count;
} Plan;

typedef struct Enemy {
    int32_t id;         // stays the same as others come and go
    int32_t kind;       // for enemy_kind()
    int32_t mode;       // for enemy_mode()
    int32_t mode_ticks; // since the mode began
    Mover mover;
    Tile home;         // where the level puts it
    Tile goal;         // where its next plan will lead
    Tile last_known;   // where it last sensed the hero, or NO_TILE
    int32_t sees_hero; // in the latest tick
    int32_t patrol;    // in the level, or -1
    int32_t road_step;
    Plan plan;
    int32_t repath_in; // ticks until the timer fires
    int32_t repaths;
    int32_t still_ticks;   // since it last moved or changed mode
    int32_t blocked_ticks; // for which another chaser has stood in its way
    Tile
        obstacle; // where one who cannot give way has barred it, so that it plans round; or NO_TILE
    int32_t shoves;   // times that it has been pushed aside from one destination
    Tile shoved_from; // that destination
} Enemy;

typedef struct Pebble {
    Tile from, to;
    int32_t ticks_left;
} Pebble;

typedef struct Toy {
    Tile tile;
    int32_t ticks_left;
} Toy;

// The hero leaves one at each centre, in a level where anything follows a scent.
typedef struct Footprint {
    Tile tile;    // NO_TILE if it was in water, or has faded
    int32_t tick; // when he was last there
} Footprint;

typedef struct World {
    int32_t tick;
    WorldState state;
    int32_t caught_by;  // an enemy's id, or -1
    int32_t alerts;     // times that an enemy has turned alert
    int32_t alerted_by; // the id of the latest to do so, or -1
    Hero hero;
    Pebble pebbles[MAX_PEBBLES_IN_FLIGHT];
    int32_t pebble_count;
    Toy toys[MAX_TOYS_TICKING];
    int32_t toy_count;
    int32_t footprint_count, footprint_capacity; // ever made; kept, the latest ones
    Tile far_goal,
        next_far_goal; // for zombies over FAR_STEPS away; NO_TILE if the level needs none
    int32_t next_enemy_id;
    int32_t item_count, fixture_count;
    int32_t enemy_count, enemy_capacity;
    Enemy enemies[]; // followed by a bit for each item and fixture, and the footprints
} World;

World *world_copy(const World *world);
void world_free(World *world);

// In bytes.
size_t world_size(const World *world);

// Of the fields by name, and so the same whatever the layout. Recordings keep it.
uint32_t world_hash(const World *world);

// `item` and `fixture` are indexes in the level.
bool world_item_is_taken(const World *world, int item);
bool world_fixture_is_changed(const World *world, int fixture);

// They are numbered from 0. Any number may be asked for.
Footprint world_footprint(const World *world, int number);

// NULL if it has left.
const Enemy *world_enemy_by_id(const World *world, int id);

// "playing", "won" or "caught".
const char *world_state_name(WorldState state);

// Whether he is at a centre with nowhere to go.
static inline bool hero_stands_still(const Hero *hero)
{
    return hero->stop_count == 0 && !mover_is_stepping(&hero->mover);
}
