// A lesson for the path lab: a text map, and below it steps that each say something and set the
// lab up to show it. docs/lessons.md describes the format.
#pragma once

#include "tiptoe/io/map_file.h"

enum {
    LESSON_MAX_STEPS = 100,
    LESSON_MAX_SEARCHES = 4,
    LESSON_MAX_TILES = 16, // in one list
    LESSON_MAX_CONDITIONS = 4,
};

typedef struct TileList {
    Tile tiles[LESSON_MAX_TILES];
    int count;
} TileList;

// What a task lets the student change. Each is a bit.
typedef enum Change {
    CHANGE_SEARCH,
    CHANGE_HEURISTIC,
    CHANGE_WEIGHT,
    CHANGE_MOVER,
    CHANGE_DIAGONAL,
    CHANGE_FROM,
    CHANGE_TO,
    CHANGE_MAP,
    CHANGE_REPATH,
    CHANGE_COUNT,
} Change;

typedef enum Measure {
    MEASURE_COST,
    MEASURE_STEPS,
    MEASURE_EXPANSIONS,
    MEASURE_EXCESS,  // of the cost over the cheapest route's
    MEASURE_ARRIVES, // from here on they are true or false, and take no number
    MEASURE_FAILS,
    MEASURE_CAUGHT, // these two are about the world, and the rest about a search
    MEASURE_ESCAPES,
    MEASURE_COUNT,
} Measure;

typedef struct Condition {
    Measure measure;
    bool below, equal, above; // how it may stand to `value`
    double value;
} Condition;

typedef enum TaskKind { TASK_NONE, TASK_CLICK, TASK_GUESS, TASK_CHANGE } TaskKind;

typedef struct Task {
    TaskKind kind;
    TileList answers; // click: any one is right
    int guesses;      // guess: how many expansions to name
    unsigned changes; // change: what may be changed, until all the conditions hold
    Condition conditions[LESSON_MAX_CONDITIONS];
    int condition_count;
} Task;

// Values of a step's `at`, beside a count of expansions or of ticks.
enum { STEP_PLAYS = -1, STEP_AT_END = INT32_MAX };

// All of it is filled in: a step keeps from the one before whatever it does not set.
typedef struct LessonStep {
    char *text;
    char *clue, *answer; // for after a wrong try and a right one; NULL if not given
    Task task;

    // With no search the step shows the world, with one the search, and with more a comparison.
    SearchQuery searches[LESSON_MAX_SEARCHES];
    int search_count;
    int at;
    bool shows_machinery;
    Tile subject;  // where the mover to inspect starts
    TileList walk; // the hero's stops
    int walk_tick;
} LessonStep;

typedef struct Lesson {
    Level *level;
    LessonStep *steps;
    int step_count; // at least 1
} Lesson;

// Whether the text of a map goes on with steps. `text` may be NULL.
bool lesson_is_in(const char *text);
bool file_is_lesson(const char *path);

// NULL and an error of the form "FILE:LINE:COLUMN: what, and how to mend it".
Lesson *lesson_parse(const char *file, const char *text, size_t length, GError **error);
Lesson *lesson_load(const char *path, GError **error);
void lesson_free(Lesson *lesson);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)
