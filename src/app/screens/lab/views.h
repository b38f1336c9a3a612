// The lab's views, beside those that search/ and lessons/ declare. Each borrows what it is given.
#pragma once

#include "common/lab.h"

View *inspect_view_new(Lab *lab);

// Takes the world to a tick, over as many frames as that needs, or with -1 lets it play.
void inspect_view_go_to(View *view, int tick);

View *edit_view_new(Lab *lab);
