// Playing on in an edited level.
#pragma once

#include "tiptoe/sim/sim.h"

// A new sim for `level`, at the tick of `old`, in which all that the edit left alone is as it
// was. What it added, moved or walled in starts afresh.
Sim carry_over(const Sim *old, const Level *level, Workspace *workspace);
