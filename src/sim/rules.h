// What the files of the rules ask of each other. enemy.h adds what enemies share.
#pragma once

#include "tile_marks.h"
#include "tiptoe/sim/gadget.h"

struct Derived {
    Grid grid;          // the level's own if it has no fixtures, and otherwise a copy
    TileMarks occupied; // where an enemy stands on anything but floor; only with doors or fixtures
};

// sim.c. `enemy` is the one that the event concerns, or NULL.
void sim_emit(Sim *sim, EventKind kind, Tile tile, const Enemy *enemy);
void sim_mark_occupied(Sim *sim);
void fixture_set(Sim *sim, int fixture, bool changed);
void fixtures_update(Sim *sim);

// The kind of the fixture on a tile, or one with no hooks if there is none.
const FixtureKind *fixture_kind_at(const Level *level, Tile tile, int *fixture);

// fixtures/lamp.c. There is a lamp on the tile.
void lamp_light(Sim *sim, Tile tile);

// Sets of items and of fixtures are bits, 32 to a word.
static inline size_t words_for_bits(int bits)
{
    return ((size_t)bits + 31) / 32;
}

// The first bit at or after `from` in which two sets of `count` differ, or `count`.
int bits_next_difference(const uint32_t *a, const uint32_t *b, int from, int count);

// world.c. A new world is zeroed, with room for all that the level can hold.
World *world_allocate(const Level *level);
void world_take_item(World *world, int item);
uint32_t *world_item_bits(const World *world);
uint32_t *world_fixture_bits(const World *world);
Footprint *world_footprints(const World *world); // a ring, by number

// spawn.c: the level at tick 0, and the enemies of `every` patrols coming and going.
World *world_new(const Level *level);
void spawn_due_enemies(const Level *level, World *world);
void remove_finished_enemies(const Level *level, World *world);

// hero.c. Puts a stop at `position` in his list, and drops those after it. Returns false, and
// changes nothing, if he cannot stand there or the list is full.
bool hero_add_stop(Sim *sim, Tile tile, int position);
bool hero_set_algorithm(Hero *hero, Algorithm algorithm); // returns whether that was a change
void hero_plan_from_here(Hero *hero, Mobility mobility);
void hero_notice_gate(Hero *hero); // he plans again at his next centre
void hero_move(Sim *sim);

// far_goal.c. The last gives the tile that a chaser who uses BFS plans to.
void far_goal_begin(const Level *level, World *world);
void far_goal_update(Sim *sim);
Tile far_goal_or_own(const Sim *sim, const Enemy *enemy, Router *router);

// gadgets.c. Returns false, and changes nothing, where hero_gadget_refusal has a reason.
bool gadget_use(Sim *sim, Gadget gadget, Tile tile);
void gadgets_count_down(Sim *sim);
