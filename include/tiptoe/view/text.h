// UTF-8 text, drawn at the window's real resolution and cached within a few megabytes. Sizes and
// places are in pixels. Any string is safe: NULL, empty, enormous or not UTF-8 at all. Numbers are
// drawn a digit at a time, so labels that change every frame cost no more than still ones.
#pragma once

#include <SDL.h>

typedef enum TextWeight { TEXT_REGULAR, TEXT_HEAVY } TextWeight;
typedef enum TextAlign { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } TextAlign;
typedef enum TextEffect { TEXT_PLAIN, TEXT_SHADOW, TEXT_OUTLINE } TextEffect;

typedef struct TextStyle {
    int size; // of the em
    SDL_Color colour;
    TextWeight weight;
    TextAlign align;
    TextEffect effect;
} TextStyle;

typedef struct Text Text;

// Borrows the renderer, and reads the fonts in `data_folder`/fonts. On failure it returns NULL,
// and SDL_GetError says why.
Text *text_new(SDL_Renderer *renderer, const char *data_folder);
void text_free(Text *text);

// Forgets every texture. Call it on SDL_RENDER_DEVICE_RESET.
void text_reset(Text *text);

// The size for labels on a map, which follows the interface and not the zoom.
int text_label_size(const Text *text);
void text_set_label_size(Text *text, int size);

int text_line_height(TextStyle style);
int text_width(Text *text, TextStyle style, const char *string);

// How far from the left of the line a caret stands, when it is before the byte at `offset`.
int text_caret_x(Text *text, TextStyle style, const char *string, int offset);

// One line. `x` is its left, middle or right, by the style, and `y` is its top.
void text_draw(Text *text, TextStyle style, int x, int y, const char *string);

// One line, halfway down `box`, cut short with an ellipsis if it is too wide.
void text_draw_in(Text *text, TextStyle style, SDL_Rect box, const char *string);

// Lines broken at spaces and newlines, from the top of `box`. The last that fits ends in an
// ellipsis if more would follow. Returns the height used.
int text_draw_wrapped(Text *text, TextStyle style, SDL_Rect box, const char *string);

// The width and height that text_draw_wrapped needs in a box `width` wide.
SDL_Point text_wrapped_size(Text *text, TextStyle style, int width, const char *string);

// A short label, returned by value.
typedef struct Words {
    char text[64];
} Words;

Words format_words(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

// Such as "1.2 s", the same in any locale.
Words seconds_words(double seconds);
