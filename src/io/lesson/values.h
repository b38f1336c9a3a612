// The values of a lesson's settings. Each reads all of `value`, or fails with its place.
#pragma once

#include "source.h"
#include "tiptoe/io/lesson.h"

// Takes the next word, which must be one of `names`.
bool value_take_name(const Source *source, Span *rest, const char *const *names, int count,
                     int *chosen);

// From one to `most` tiles of the map.
bool value_read_tiles(const Source *source, Span value, const Grid *grid, int most, TileList *list);

// Such as "bfs, astar euclidean weight 2". It leaves each query's ends and gait alone.
bool value_read_searches(const Source *source, Span value, LessonStep *step);

bool value_read_task(const Source *source, Span value, const Grid *grid, Task *task);
