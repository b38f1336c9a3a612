// The settings that a text map gives at most once, each with how to read it and how to write it.
#pragma once

#include "source.h"
#include "tiptoe/sim/level.h"

typedef struct Setting {
    const char *key;
    bool (*read)(const Source *source, Span value, Level *level);
    void (*write)(GString *text, const Level *level); // only the value
    bool is_prose;
} Setting;

enum { SETTING_COUNT = 6 };

const Setting *setting_at(int index);

// -1 if there is none.
int setting_by_key(Span key);

// A time of at least one tick, which the file gives in seconds.
bool seconds_read(const Source *source, Span word, int *ticks);
void seconds_write(GString *text, int ticks);

// "greedy" or "astar", as maps and scripts both give it.
bool hero_mode_read(const Source *source, Span word, Algorithm *algorithm);
