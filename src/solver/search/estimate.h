// Roughly how many steps are left to a win, enemies aside: to a place that he must visit and can
// get to now, and on through the others, each time to the nearest.
#pragma once

#include "attempt.h"

typedef struct Estimate Estimate;

// On a map too large to measure quickly, every estimate is 0.
Estimate *estimate_new(Attempt *attempt);
void estimate_free(Estimate *estimate);

// For the attempt's world, whose lasting key is `stage`.
int estimate_steps(Estimate *estimate, uint64_t stage);
