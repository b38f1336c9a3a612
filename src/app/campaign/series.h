// The two series of generated levels: one for each day, and an endless one that grows harder. A
// level is known by its number: GLib's Julian day, or its place from 1.
#pragma once

#include "tiptoe/io/progress.h"
#include "tiptoe/sim/level.h"
#include "tiptoe/solver/generator.h"

typedef enum Series { SERIES_DAILY, SERIES_ENDLESS, SERIES_COUNT } Series;

typedef struct SeriesId {
    char text[32];
} SeriesId;

// What progress knows the level by, such as "daily:2027-01-04" or "endless:7".
SeriesId series_id(Series series, int number);

// The series that such an id is in, or SERIES_COUNT. It may be NULL.
Series series_of_id(const char *id);

Recipe series_recipe(Series series, int number);

// The level as it was when the player won it, or NULL.
Level *series_won_level(const Progress *progress, Series series, int number);

// By the local calendar.
int daily_today(void);

// From text such as "2027-01-04", or 0.
int daily_parse(const char *text);

// The days in a row whose levels are won, up to today, or to yesterday while today's is not.
int daily_streak(const Progress *progress, int today);

// The level after the furthest that is won. One level at a time may be skipped.
int endless_next(const Progress *progress);
