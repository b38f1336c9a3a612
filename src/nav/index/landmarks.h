// A better estimate for A*. If a landmark is 100 from the goal and 30 from here, the goal is at
// least 70 away, whatever walls lie between.
#pragma once

#include "corners.h"

enum { LANDMARK_COUNT = 8 };

// Greater costs are stored as this, which only weakens the estimate.
enum { BEARING_LIMIT = 2000 * 1000 * 1000 };

// The cost from one place to each landmark of its area.
typedef struct Bearings {
    int32_t costs[LANDMARK_COUNT];
} Bearings;

// Chooses landmarks far apart in each area, and returns every corner's bearings, to be freed. The
// graph is of SCAN_ALL. Landmarks are promoted, so that a tile beside one takes a true bearing.
Bearings *landmarks_survey(const Graph *graph, Corners *corners);

// Takes account of a way to the landmarks through a place that is one leg away.
static inline void bearings_improve(Bearings *bearings, const Bearings *through, Cost leg)
{
#pragma GCC unroll 1 // left as a loop, it is done with vector instructions
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int32_t cost = through->costs[i] + (int32_t)leg;
        bearings->costs[i] = cost < bearings->costs[i] ? cost : bearings->costs[i];
    }
}

// No route between the two places costs less than this.
static inline int32_t bearings_gap(const Bearings *one, const Bearings *other)
{
    int32_t widest = 0;
#pragma GCC unroll 1
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int32_t gap = one->costs[i] - other->costs[i];
        gap = gap < 0 ? -gap : gap;
        widest = gap > widest ? gap : widest;
    }
    return widest;
}
