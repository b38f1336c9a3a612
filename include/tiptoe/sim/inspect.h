// What a mover is up to, in the same terms for the hero and for every kind of enemy.
#pragma once

#include "tiptoe/nav/search_tape.h"
#include "tiptoe/sim/sim.h"

// A subject is an enemy's id, or this.
enum { SUBJECT_HERO = -1 };

// Its strings are static.
typedef struct Inspection {
    int subject;
    const char *kind, *mode;
    const char *reason; // one plain sentence
    const char *method; // how it finds its way just now, such as "A*" or "waypoints"
    Mover mover;
    Tile target, last_known;     // either may be NO_TILE
    int repath_in, repath_every; // in ticks; both 0 while it is not planning by a timer
    int repaths;
    bool has_timer;     // its kind plans, at least in some modes
    SearchQuery search; // its latest; the ends are NO_TILE if it has made none
    SearchQuery
        trial; // the one that an enemy would make for the hero now; NO_TILE for the hero himself
} Inspection;

// An enemy who has left gives way to the hero.
Inspection inspect(const Sim *sim, int subject);

// How many chasers are in a mode in which they search each time that their timer fires.
int inspect_planner_count(const Sim *sim);

// Replaces `route` with the way that the subject is about to walk.
void inspect_route(const Sim *sim, int subject, Route *route);

// Whoever is nearest to a place, and at most `range` tiles from it. False if nobody is.
bool inspect_pick(const Sim *sim, Position place, double range, int *subject);

// The likeliest to be of interest: who caught the hero, or else the enemy nearest to him.
int inspect_first_subject(const Sim *sim);

// The next subject in the world's order, or with a `step` of -1 the one before, round and round.
int inspect_next_subject(const Sim *sim, int subject, int step);
