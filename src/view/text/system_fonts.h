// Text that the game's own font cannot draw, such as Chinese or Arabic. fontconfig finds a font for
// each character, FriBidi puts right-to-left text in order, and SDL2_ttf shapes it. A build without
// them has only the game's font.
#pragma once

#include <SDL_ttf.h>
#include <stdbool.h>

// Longer lines are cut. It is more than fits across any window in a legible size.
enum { RUN_MAX_BYTES = 400 };

// Part of a line that has one font, one script and one direction.
typedef struct Segment {
    TTF_Font *font;
    int start, length; // in bytes
    int level;         // of bidirectional nesting: odd runs from right to left
    char script[5];    // its ISO 15924 code, or empty if the game's font will do
} Segment;

typedef struct SystemFonts SystemFonts;

// Returns how many segments the string has, and lists them from left to right. `*fonts` starts as
// NULL, and is made only when `own` first lacks a character, since that is slow.
int system_fonts_split(SystemFonts **fonts, TTF_Font *own, const char *string,
                       Segment segments[RUN_MAX_BYTES]);

// Sets the segment's font to shape its script, in its direction.
void segment_prepare_font(const Segment *segment);

void system_fonts_free(SystemFonts *fonts);
