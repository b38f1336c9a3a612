// The lab's views. Each borrows what it is given.
#pragma once

#include "experiment_controls.h"

View *inspect_view_new(Lab *lab);
View *search_view_new(ExperimentControls *controls);
View *compare_view_new(ExperimentControls *controls);
View *edit_view_new(Lab *lab);
View *lessons_view_new(Lab *lab);
