// Playing on in an edited level.
#pragma once

#include "tiptoe/sim/sim.h"

// A new world for `level`, at the tick of `old`, in which all that the edit left alone is as it
// was. What it added, moved or walled in starts afresh.
World *carry_over(const Sim *old, const Level *level, Scratch *scratch);
