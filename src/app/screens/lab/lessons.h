// The five lessons: each is a map in maps/lessons, a view to open it in, and a few lines.
#pragma once

#include "lab.h"

enum { LESSON_COUNT = 5 };

typedef struct Lesson {
    const char *file;
    const char *title, *teaser, *story;
    ViewId view;
    Algorithm algorithm; // in the Search view
    const char *script;  // that the hero follows, or NULL
} Lesson;

const Lesson *lesson(int index);

// Release it with g_free.
char *lesson_path(int index);

// The lesson whose map this is, or -1. `path` may be NULL.
int lesson_of_path(const char *path);

// Cuts a strip off the top of `*area`, and tells the lesson there.
void lesson_draw_card(Lab *lab, int index, SDL_Rect *area);
