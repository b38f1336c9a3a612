// Real time: turned into ticks, used to bound a frame's work, and measured.
#pragma once

#include <SDL_timer.h>
#include <glib.h>

#include "tiptoe/sim/level.h"

// Turns the uneven time between frames into whole ticks. Start from {0}.
typedef struct Ticker {
    double ahead; // the fraction of the next tick that has passed
} Ticker;

// How many ticks fall due in `seconds` of the game's time.
static inline int ticker_advance(Ticker *ticker, double seconds)
{
    ticker->ahead += seconds * TICKS_PER_SECOND;
    int due = (int)ticker->ahead;
    ticker->ahead -= due;
    return due;
}

// A bound on how much of a frame some work may take, so that a crowd never freezes the window.
typedef struct Deadline {
    int64_t microseconds;
} Deadline;

#define NO_DEADLINE ((Deadline){INT64_MAX})

static inline Deadline deadline_in(int milliseconds)
{
    return (Deadline){g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND};
}

static inline bool deadline_has_passed(Deadline deadline)
{
    return g_get_monotonic_time() >= deadline.microseconds;
}

// For work that may take less than a microsecond, which GLib's clock cannot tell.
typedef struct Stopwatch {
    Uint64 started;
} Stopwatch;

static inline Stopwatch stopwatch_start(void)
{
    return (Stopwatch){SDL_GetPerformanceCounter()};
}

static inline double stopwatch_us(Stopwatch stopwatch)
{
    Uint64 counts = SDL_GetPerformanceCounter() - stopwatch.started;
    return (double)counts * 1e6 / (double)SDL_GetPerformanceFrequency();
}
