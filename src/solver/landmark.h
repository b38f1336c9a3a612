// Plays a win to its end, and notes the first place or thing that matters on the way.
#pragma once

#include "attempt.h"
#include "tiptoe/solver/hint.h"

typedef struct LandmarkSearch {
    Attempt *attempt;
    const Win *win;
    int given; // commands
    Landmark found;
} LandmarkSearch;

// Borrows the win, which is from the attempt's start.
LandmarkSearch landmark_search_new(Attempt *attempt, const Win *win);

// Returns whether it has finished.
bool landmark_search_advance(LandmarkSearch *search);
