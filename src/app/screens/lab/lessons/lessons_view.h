// The list of the game's lessons, as a view of the lab.
#pragma once

#include "screens/lab/common/lab.h"

View *lessons_view_new(Lab *lab);
