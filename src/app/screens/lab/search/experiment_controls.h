// How the player works an experiment, the same in the Search and Compare views.
#pragma once

#include "experiment.h"
#include "search_card.h"

typedef enum End { END_NONE, END_START, END_GOAL } End;

// While it is on, a click names the tile to be expanded next, and the search goes on if it is
// right.
typedef struct Guesses {
    bool is_on;
    int right, wrong;
    char *verdict; // on the latest, or NULL
    Tile missed;   // the latest, if it was wrong; otherwise NO_TILE
    int at;        // the expansions that the two above belong to
} Guesses;

typedef struct ExperimentControls {
    Lab *lab;
    Experiment experiment;
    End held;
    Guesses guesses;
    bool shows_machinery; // and not the settings, where the Search view has room for only one
} ExperimentControls;

void controls_clear(ExperimentControls *controls);

// On coming into either view. It takes the world as it now is, and the subject's search if that is
// fresh; otherwise it keeps its question.
void controls_enter(ExperimentControls *controls, bool compares);

// Another question, in the same view. It plays from the start, or else shows the end.
void controls_ask(ExperimentControls *controls, SearchQuery query, bool plays);

void controls_set_guessing(ExperimentControls *controls, bool is_on);

// A press takes hold of the start if it is near, and otherwise brings the goal to the pointer.
void controls_handle(ExperimentControls *controls, const Camera *camera, const Intent *intent);

// Moves the end that is held. Returns whether the next frame would differ.
bool controls_update(ExperimentControls *controls, const Camera *camera, double seconds);

// The transport, the speed and the buttons that export a picture.
void controls_draw_playback(ExperimentControls *controls, SDL_Rect row);

// The kind of mover, and the switch for diagonals.
void controls_draw_gait(ExperimentControls *controls, SDL_Rect movers, SDL_Rect diagonals);

SearchFrame controls_search_frame(const ExperimentControls *controls, const Frame *frame,
                                  int search);

// Says what the step rule and one of the searches make of a tile, or for NO_TILE, how things stand.
void controls_explain(const ExperimentControls *controls, SDL_Rect box, int search, Tile tile);

// The two views. Each borrows the controls.
View *search_view_new(ExperimentControls *controls);
View *compare_view_new(ExperimentControls *controls);
