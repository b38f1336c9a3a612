// Takes the student through a lesson: sets the lab up for each step, tells it on a card, and checks
// its task.
#pragma once

#include "screens/lab/search/experiment_controls.h"

typedef struct LessonPlayer LessonPlayer;

// For the steps in the file of the lab's session, or NULL if it has none. If they have a mistake
// the player is told. Borrows the controls and their lab.
LessonPlayer *lesson_player_new(ExperimentControls *controls);
void lesson_player_free(LessonPlayer *player);

const LessonStep *lesson_player_step(const LessonPlayer *player);

// Whether the student has asked for another step. Then call the next two, and between them enter
// the view that the first returns. The world is left alone unless `from_start`.
bool lesson_player_has_new_step(const LessonPlayer *player);
ViewId lesson_player_set_up(LessonPlayer *player, bool from_start);
void lesson_player_begin_step(LessonPlayer *player);

// After the student has changed the view. A task that is still to do goes on in its own.
void lesson_player_follow_view(LessonPlayer *player, ViewId view);

// Judges what the student has done so far. Returns whether that has changed the card.
bool lesson_player_check(LessonPlayer *player, ViewId view);

// Cuts a strip off the top of `*area`, and tells the step there.
void lesson_player_draw(LessonPlayer *player, SDL_Rect *area);

// Marks the tile last clicked in answer.
void lesson_player_mark_answer(const LessonPlayer *player, const Camera *camera);

// Appends NAME=VALUE words for the window's trace.
void lesson_player_describe(const LessonPlayer *player, GString *line);
