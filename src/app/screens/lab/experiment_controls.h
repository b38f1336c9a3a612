// How the player works an experiment, the same in the Search and Compare views.
#pragma once

#include "experiment.h"
#include "search_card.h"

typedef enum End { END_NONE, END_START, END_GOAL } End;

typedef struct ExperimentControls {
    Lab *lab;
    Experiment experiment;
    End held;
} ExperimentControls;

// On coming into either view. It takes the world as it now is, and the subject's search if that is
// fresh; otherwise it keeps its question.
void controls_enter(ExperimentControls *controls, bool compares);

// A press takes hold of the start if it is near, and otherwise brings the goal to the pointer.
void controls_handle(ExperimentControls *controls, const Camera *camera, const Intent *intent);

// Moves the end that is held. Returns whether the next frame would differ.
bool controls_update(ExperimentControls *controls, const Camera *camera, double seconds);

// The transport and the speed.
void controls_draw_playback(ExperimentControls *controls, SDL_Rect row);

// The kind of mover, and the switch for diagonals.
void controls_draw_gait(ExperimentControls *controls, SDL_Rect movers, SDL_Rect diagonals);

SearchFrame controls_search_frame(const ExperimentControls *controls, const Frame *frame,
                                  Algorithm algorithm);

// Says what the step rule and one algorithm make of a tile, or for NO_TILE, how things stand.
void controls_explain(const ExperimentControls *controls, SDL_Rect box, Algorithm algorithm,
                      Tile tile);
