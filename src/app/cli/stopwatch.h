// Timing of work that may take less than a microsecond, which GLib's clock cannot tell.
#pragma once

#include <SDL_timer.h>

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
