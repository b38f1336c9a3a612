// The maps and queries on which routes are timed.
#pragma once

#include "bench.h"
#include "tiptoe/nav/grid.h"

enum { COURSE_QUERIES = 100 };

typedef struct Trip {
    Tile from, to;
    double published; // the length in eight directions, or -1 for a generated map
} Trip;

// A map of floor and wall, and queries that all have a route.
typedef struct Course {
    char name[64];
    Grid grid;
    Trip trips[COURSE_QUERIES];
} Course;

// Arrays of Course, which free their grids.

// Each Moving AI map that has a scenario, with evenly spaced queries from it.
GArray *public_courses(const Bench *bench);

// A 512 × 512 map of each family, with random queries.
GArray *generated_courses(void);
