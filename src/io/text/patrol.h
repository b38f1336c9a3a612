// The setting that gives an enemy its route, such as "guard: 5,1 9,1 bounce".
#pragma once

#include "source.h"
#include "tiptoe/sim/level.h"

// The kind of enemy that a setting with this key places, or -1.
int patrol_kind_by_key(Span key);

// Adds a patrol to the level.
bool patrol_read(const Source *source, Span value, int kind, Level *level);

// What follows the waypoints, in any order.
bool patrol_read_manner(const Source *source, Span rest, Patrol *patrol);

// Where a waypoint stands in a value that patrol_read has accepted.
const char *patrol_find_waypoint(Span value, int waypoint);

// The same for one of its words, or NULL.
const char *patrol_find_word(Span value, const char *wanted);

// The whole setting, with its key. Release with g_free.
char *patrol_format(const Patrol *patrol);
