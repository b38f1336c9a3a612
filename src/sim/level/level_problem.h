// Filling in a LevelProblem.
#pragma once

#include "tiptoe/sim/level.h"

// Writes the problem's text, and returns false so that a check can end with it.
__attribute__((format(printf, 2, 3))) bool level_refuse(LevelProblem *problem, const char *format,
                                                        ...);
