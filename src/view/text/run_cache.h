// Runs of text as SDL2_ttf shapes them: measured once, and drawn in white once, to be tinted.
#pragma once

#include "system_fonts.h"
#include "tiptoe/view/text.h"

// Part of a string, with no NUL at its end.
typedef struct Substring {
    const char *start;
    int length;
} Substring;

typedef struct Face {
    int size;
    TextWeight weight;
    int outline; // its thickness in pixels, or 0 for the letters themselves
} Face;

int run_width(Text *text, Face face, Substring span);
int run_caret_x(Text *text, Face face, Substring span, int offset);
void run_draw(Text *text, Face face, Substring span, SDL_Color colour, int x, int y);
