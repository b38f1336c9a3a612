// The parts of the text map format that its reader, its writer and the other formats share.
#pragma once

#include "source.h"
#include "tiptoe/sim/level.h"

// Reads a map that may be only a part of its file, as in a recording. A finished level, or NULL.
Level *text_map_read(const Source *source, Span text);

// A lesson's steps, from the first line that begins "step:" to the end. They are no part of the
// map. If there are none it is empty, at the end of the text.
Span text_map_steps(Span text);

// --- Settings that are given at most once ---

typedef struct Setting {
    const char *key;
    bool (*read)(const Source *source, Span value, Level *level);
    void (*write)(GString *text, const Level *level); // only the value
    bool is_prose;
} Setting;

enum { SETTING_COUNT = 12 };

const Setting *setting_at(int index);

// -1 if there is none.
int setting_by_key(Span key);

// A time of at least one tick, which the file gives in seconds.
bool seconds_read(const Source *source, Span word, int *ticks);
void seconds_write(GString *text, int ticks);

// "greedy" or "astar", as maps and scripts both give it.
bool hero_mode_read(const Source *source, Span word, Algorithm *algorithm);

// --- The setting that gives an enemy its route, such as "guard: 5,1 9,1 bounce" ---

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
