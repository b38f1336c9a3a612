// Searches between two tiles, recorded and played back in step. It has no picture of its own:
// the Search view shows one search of it, and Compare shows from two to four.
#pragma once

#include "tiptoe/io/lesson.h"
#include "tiptoe/sim/inspect.h"

enum { MAX_COMPARED = LESSON_MAX_SEARCHES, LEAST_COMPARED = 2, COST_UNKNOWN = -1 };

typedef struct Experiment {
    Grid grid;         // its own copy, to which the tapes point: so do not move an Experiment
    SearchQuery query; // the Search view's, whose ends and gait Compare's share
    SearchQuery compared[MAX_COMPARED];
    int compared_count;
    bool compares;                   // so the tapes are of `compared`, and not of `query`
    SearchTape *tapes[MAX_COMPARED]; // experiment_count of them are in use
    Search *reference;               // finds the least cost, unless a tape is sure to

    double at;      // in expansions; INT_MAX stays with the end as it moves
    int lines_left; // of pseudocode, before that expansion is complete
    bool playing;
    int speed;         // a step on the scale of experiment_rate
    bool speed_chosen; // by the player, and not to suit the length
    const char *whose; // the kind of mover whose real search this is, or NULL
} Experiment;

// With A* to show, and the game's three algorithms to compare.
Experiment experiment_new(void);
void experiment_clear(Experiment *experiment);

// Takes a copy of the terrain; the next call must be experiment_ask.
void experiment_set_grid(Experiment *experiment, const Grid *grid);

// Begins recording, and shows the end.
void experiment_ask(Experiment *experiment, SearchQuery query, bool compares);

// From the hero to the exit, or to whatever else is worth walking to.
SearchQuery experiment_default_query(const Sim *sim);

// Records for at most a few milliseconds, and plays on. Returns whether there is more to do.
bool experiment_update(Experiment *experiment, double seconds);

// Records all that is left.
void experiment_finish(Experiment *experiment);

void experiment_play_from_start(Experiment *experiment);
void experiment_stop_at(Experiment *experiment, int at);

int experiment_count(const Experiment *experiment);

// Of the longest tape, and where the playback has got to, in expansions.
int experiment_length(const Experiment *experiment);
int experiment_at(const Experiment *experiment);

// Of a cheapest route; COST_UNKNOWN while that is being worked out, or if there is none.
Cost experiment_least_cost(const Experiment *experiment);

// Of the route that one search has found after `at` expansions, or of the way to its latest tile.
typedef struct Outcome {
    SearchStatus status;
    int expansions, steps;
    Cost cost;
    Cost excess; // over the least cost; COST_UNKNOWN unless it has arrived and that is known
} Outcome;

Outcome experiment_outcome(const Experiment *experiment, int search, int at);

// Expansions a second.
int experiment_rate(const Experiment *experiment);
void experiment_change_speed(Experiment *experiment, int change);
