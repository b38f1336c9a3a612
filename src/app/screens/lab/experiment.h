// Searches between two tiles, recorded and played back in step. It has no picture of its own:
// the Search view shows one algorithm of it, and Compare shows all three.
#pragma once

#include "tiptoe/sim/inspect.h"

typedef struct Experiment {
    Grid grid; // its own copy
    SearchQuery query;
    bool compares; // every algorithm, and not only the query's
    SearchTape *tapes[GAME_ALGORITHM_COUNT];

    double at; // in expansions; INT_MAX stays with the end as it moves
    bool playing;
    int speed;         // a step on the scale of experiment_rate
    bool speed_chosen; // by the player, and not to suit the length
    const char *whose; // the kind of mover whose real search this is, or NULL
} Experiment;

// Start from {0}. Takes a copy of the terrain; the next call must be experiment_ask.
void experiment_set_grid(Experiment *experiment, const Grid *grid);
void experiment_clear(Experiment *experiment);

// Begins recording, and shows the end.
void experiment_ask(Experiment *experiment, SearchQuery query, bool compares);

// From the hero to the exit, or to whatever else is worth walking to.
SearchQuery experiment_default_query(const Sim *sim);

// Records for at most a few milliseconds, and plays on. Returns whether there is more to do.
bool experiment_update(Experiment *experiment, double seconds);

void experiment_play_from_start(Experiment *experiment);

// Of the longest tape, and where the playback has got to, in expansions.
int experiment_length(const Experiment *experiment);
int experiment_at(const Experiment *experiment);

// Expansions a second.
int experiment_rate(const Experiment *experiment);
void experiment_change_speed(Experiment *experiment, int change);

// How it goes about its work, in one sentence.
const char *algorithm_story(Algorithm algorithm);
