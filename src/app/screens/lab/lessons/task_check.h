// Whether the student has done what a step's `change` task asks.
#pragma once

#include "screens/lab/search/experiment.h"

typedef struct Attempt {
    const Lesson *lesson;
    const LessonStep *step;
    const Sim *sim;
    const Experiment *experiment; // with the one search, if the step has one
} Attempt;

// A bit for each Change that has been made to what the step set up.
unsigned attempt_changes(Attempt attempt);

// Whatever was changed.
bool attempt_meets_conditions(Attempt attempt);

// Such as "the weight".
const char *change_title(Change change);
