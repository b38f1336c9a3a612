// The lab's views. Each borrows what it is given.
#pragma once

#include "search/experiment_controls.h"

View *inspect_view_new(Lab *lab);

// Takes the world to a tick, over as many frames as that needs, or with -1 lets it play.
void inspect_view_go_to(View *view, int tick);

View *search_view_new(ExperimentControls *controls);
View *compare_view_new(ExperimentControls *controls);
View *edit_view_new(Lab *lab);
View *lessons_view_new(Lab *lab);
