// The rules: one function steps a world by a tick, for the window, replays, foresight and rewind
// alike. The rest answers questions about a world with the same code that the step uses.
#pragma once

#include "tiptoe/nav/router.h"
#include "tiptoe/sim/command.h"
#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/sim/fixture_kind.h"

// Memory for the searches of one level. Its sims may share it, in any order: it never affects a
// result.
typedef struct Workspace Workspace;

typedef enum EventKind {
    EVENT_TARGET,   // an order to walk was taken
    EVENT_FOOTSTEP, // the hero reached a centre
    EVENT_STUCK,    // he stopped short of his target
    EVENT_GEM,
    EVENT_KEY,
    EVENT_COMPASS,
    EVENT_UNLOCK,
    EVENT_THROW,
    EVENT_PEBBLE, // it landed
    EVENT_HEARD,
    EVENT_ALERT,
    EVENT_WINDUP,
    EVENT_DASH,
    EVENT_CRASH,
    EVENT_GATE,
    EVENT_PLATE,
    EVENT_LEVER,
    EVENT_LAMP_OUT,
    EVENT_LAMP_LIT,
    EVENT_TOY_SET,
    EVENT_TOY_RING,
    EVENT_SCENT, // a hound found his trail
    EVENT_TREASURE,
    EVENT_CAUGHT,
    EVENT_WON,
} EventKind;

// Something to show or sound. The rules never read events.
typedef struct Event {
    EventKind kind;
    Tile tile;
    int enemy; // an id, or -1
} Event;

// A crowd's events past the capacity are dropped, but never the hero's.
enum { MAX_EVENTS = 128 };
typedef struct Events {
    Event items[MAX_EVENTS];
    int count;
} Events;

// What follows from a world and is too large to keep in it, such as the terrain as it is now. Only
// the calls that change the world change it.
typedef struct Derived Derived;

// A world with what it takes to play it. It owns `world` and `derived`, and borrows the rest.
struct Sim {
    const Level *level;
    World *world;
    Derived *derived;
    Workspace *workspace;
    Events *events; // where the step or the command under way reports, or NULL
};

Workspace *workspace_new(const Level *level, RouterSetup setup);
void workspace_free(Workspace *workspace);

// Does the searches' set-up now, so that no later tick waits for it.
void workspace_prepare(Workspace *workspace, const Level *level);

// The level at tick 0.
Sim sim_new(const Level *level, Workspace *workspace);
Sim sim_copy(const Sim *sim);

// Leaves it {0}, which may be freed again. The level and the workspace may be gone already.
void sim_free(Sim *sim);

// Overwrites the world with another of the same level.
void sim_restore(Sim *sim, const World *from);

// To look ahead quickly, these take out of a copy the enemies that are further than `range` from
// the hero, or that walls seal off from him. All stay if there is a fixture that one could work.
void sim_drop_distant_enemies(Sim *sim, int range);
void sim_drop_sealed_off_enemies(Sim *sim);

// Gives any order but an edit, and returns false if it changed nothing, as a click on a wall does.
// This and sim_step append to `events`, which may be NULL.
bool sim_command(Sim *sim, Command command, Events *events);

// One tick: sight, plans, moves, capture, winning, fixtures. A world that is won or lost stays as
// it is.
void sim_step(Sim *sim, Events *events);

// The terrain as the fixtures have left it, and the same for one fixture's tile.
const Grid *sim_grid(const Sim *sim);
Terrain fixture_terrain(const Level *level, const World *world, int fixture);

// Loads that terrain into the workspace's router. Ask again after another sim has used it.
Router *sim_router(const Sim *sim);

static inline Tile hero_tile(const Sim *sim)
{
    return mover_tile(&sim->world->hero.mover);
}

Gait hero_gait(const Sim *sim);

// Whether a click there would be taken. The tile may be off the map.
bool hero_can_stand(const Sim *sim, Tile tile);

// Replaces `route` with what is left of the walk to his target, from the tile that he is entering.
void hero_route(const Sim *sim, Route *route);

// At a centre, drops each stop that he has reached or can get no nearer to.
void hero_drop_spent_stops(Sim *sim);

// NULL if he can throw a pebble there, and otherwise why not, such as "Too far to throw".
const char *hero_throw_refusal(const Sim *sim, Tile tile);

// A tile is dark when a lamp reaches it, and every lamp that does is out.
typedef enum Light { LIGHT_PLAIN, LIGHT_LAMPLIT, LIGHT_DARK } Light;
Light sim_light_at(const Sim *sim, Tile tile);

// Whether the hero would be seen on `tile`. This both detects him and draws the cone.
bool enemy_sees(const Sim *sim, const Enemy *enemy, Tile tile);

// Replace `route` with where an enemy is going, from the tile that it is entering. The first lists
// only its next few steps, needs no search, and under GUIDE_MARKS gives the marked tiles. The
// second goes on to the end of its plan, or to its next waypoint.
void enemy_next_steps(const Sim *sim, const Enemy *enemy, Route *route);
void enemy_route(const Sim *sim, const Enemy *enemy, Route *route);

// The end of enemy_route, without the search. NO_TILE if it is going nowhere.
Tile enemy_target(const Sim *sim, const Enemy *enemy);
