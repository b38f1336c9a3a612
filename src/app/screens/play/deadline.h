// A bound on how much of a frame some work may take, so that a crowd never freezes the window.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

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
