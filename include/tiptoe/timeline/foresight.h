// What would happen if the player gave an order now: the future, played on a copy of the world by
// the real step function. The work can be spread over frames.
#pragma once

#include "tiptoe/timeline/orders.h"

// Foresight looks this far past the end of the walk, so that a tile shown as safe is not a trap.
enum { FORESIGHT_LINGER_TICKS = 120 };

enum { FORESIGHT_NEAR_TICKS = 2 * TICKS_PER_SECOND };

// The first time that something would happen.
typedef struct Moment {
    int tick;       // counted from the level's start, or -1 if it has not been foreseen
    Tile tile;      // where the hero would be
    int route_step; // that tile's index in the route
    int enemy;      // the id of who would do it, or -1
} Moment;

// An enemy who would come to a pebble or a toy.
typedef struct Lure {
    int enemy; // his id
    Tile goal; // as near to the pebble as he can get
} Lure;

typedef struct Forecast {
    Command order;
    bool finished;  // until then, what has been foreseen is right, but more may follow
    Route route;    // the hero's whole walk, from the tile that he is on
    int known_tick; // the last that has been played
    int known;      // how many of its tiles have been played through
    Moment seen, caught, arrives;
    bool wins;
    bool continues;      // with orders planned for later, which the route includes
    const World *ghosts; // the world when he is caught, or else when he is seen; or NULL
    Lure *lures;         // for a gadget
    int lure_count;
} Forecast;

typedef struct Foresight Foresight;

Foresight *foresight_new(void);
void foresight_free(Foresight *foresight);

// Starts afresh from the world as it is. The level and the workspace are borrowed: begin again
// before advancing if the game has been edited, rewound or freed. Only the order's kind and tile
// matter.
void foresight_begin(Foresight *foresight, const Sim *sim, Command order);

// The same among planned orders. If he is seen it looks further, to tell whether he gets away.
void foresight_begin_in_plan(Foresight *foresight, Situation from, Command order);

// The same in a crowd, quickly: it plays only those near the hero, and so only
// FORESIGHT_NEAR_TICKS. The rest could matter so soon only by jostling each other across more than
// twenty tiles.
void foresight_begin_nearby(Foresight *foresight, Situation from, Command order);

// Plays at most `ticks` more. Returns whether it has played all that it will.
bool foresight_advance(Foresight *foresight, int ticks);

// Lasts until the next call on this foresight.
const Forecast *foresight_forecast(Foresight *foresight);
